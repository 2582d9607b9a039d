#include "telemetry/read/clock_time.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include "base/text.h"

namespace playheat {
namespace {

/// A run of digits.
struct Digits {
  int64_t value = 0;
  int length = 0;
  char before = 0;
};

struct Spelling {
  std::array<Digits, 9> numbers;
  size_t count = 0;
  int named_month = 0;
  bool morning = false, afternoon = false;
};

bool read_word(std::string_view word, Spelling& spelling) {
  constexpr std::string_view kMonths = "janfebmaraprmayjunjulaugsepoctnovdec", kDays = "mon tue wed thu fri sat sun";
  const std::string start = lower_case(word.substr(0, 3));
  spelling.morning |= start == "am";
  spelling.afternoon |= start == "pm";
  if (start == "t" || start == "z" || start == "utc" || start == "gmt" || start == "am" || start == "pm") return true;
  if (start.size() < 3) return false;
  const size_t month = kMonths.find(start);
  if (month == std::string_view::npos || month % 3 != 0) return kDays.find(start) != std::string_view::npos;
  spelling.named_month = static_cast<int>(month / 3) + 1;
  return true;
}

std::optional<Spelling> spelling_of(std::string_view cell) {
  const auto is_digit = [&](size_t at) { return at < cell.size() && cell[at] >= '0' && cell[at] <= '9'; };
  const auto is_letter = [&](size_t at) {
    return at < cell.size() && (cell[at] | 32) >= 'a' && (cell[at] | 32) <= 'z';
  };
  Spelling spelling;
  for (size_t at = 0; at < cell.size();) {
    const size_t start = at;
    if (is_digit(at)) {
      Digits digits{.before = at > 0 ? cell[at - 1] : '\0'};
      for (; is_digit(at) && digits.length < 12; ++at, ++digits.length)
        digits.value = 10 * digits.value + cell[at] - '0';
      if (is_digit(at) || spelling.count == spelling.numbers.size()) return std::nullopt;
      spelling.numbers[spelling.count++] = digits;
    } else if (is_letter(at)) {
      while (is_letter(at)) ++at;
      if (!read_word(cell.substr(start, at - start), spelling)) return std::nullopt;
    } else {
      ++at;
    }
  }
  return spelling;
}

std::optional<int64_t> days_since_1970(int64_t year, int64_t month, int64_t day) {
  if (month < 1 || month > 12 || day < 1 || day > 31 || year > 9999) return std::nullopt;
  if (year < 100) year += 2000;
  // Years that start in March end with their leap day.
  const int64_t years = year - (month < 3 ? 1 : 0), months = (month + 9) % 12;
  return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day - 719'469;
}

std::optional<int64_t> date_of(const Spelling& spelling) {
  const Digits &first = spelling.numbers[0], &second = spelling.numbers[1], &third = spelling.numbers[2];
  if (spelling.named_month != 0) {
    return first.length == 4 ? days_since_1970(first.value, spelling.named_month, second.value)
                             : days_since_1970(second.value, spelling.named_month, first.value);
  }
  if (first.length == 4) return days_since_1970(first.value, second.value, third.value);
  const bool american = second.before == '/' && (spelling.morning || spelling.afternoon);
  return second.value > 12 || (american && first.value <= 12) ? days_since_1970(third.value, first.value, second.value)
                                                              : days_since_1970(third.value, second.value, first.value);
}

double fraction_of(const Digits& digits) { return static_cast<double>(digits.value) / std::pow(10.0, digits.length); }

/// Hours, minutes, seconds, their fraction and the zone, from the number at `at`.
std::optional<double> time_of(const Spelling& spelling, size_t at, bool dated) {
  const auto next_after = [&](std::string_view marks) -> const Digits* {
    const bool follows = at < spelling.count && marks.find(spelling.numbers[at].before) != std::string_view::npos;
    return follows ? &spelling.numbers[at++] : nullptr;
  };
  if (at >= spelling.count) return std::nullopt;
  int64_t hours = spelling.numbers[at++].value;
  const Digits* minutes = next_after(dated ? ":." : ":");
  if (!minutes || minutes->value > 59) return std::nullopt;
  const Digits* seconds = next_after(dated ? ":." : ":");
  if (seconds && seconds->value > 60) return std::nullopt;
  const bool halves = spelling.morning || spelling.afternoon;
  if (halves) hours = hours % 12 + (spelling.afternoon ? 12 : 0);
  int64_t whole = 60 * hours + minutes->value;
  if (seconds || dated || halves) whole = 60 * whole + (seconds ? seconds->value : 0);
  const Digits* fraction = next_after(".,:");
  if (const Digits* zone = next_after("+-")) {
    const Digits* rest = next_after(":");
    const int64_t ahead =
        zone->length > 2 ? zone->value / 100 * 60 + zone->value % 100 : 60 * zone->value + (rest ? rest->value : 0);
    whole -= (zone->before == '+' ? 60 : -60) * ahead;
  }
  if (at < spelling.count) return std::nullopt;
  return static_cast<double>(whole) + (fraction ? fraction_of(*fraction) : 0);
}

}  // namespace

std::optional<double> parse_clock_time(std::string_view cell) {
  const auto spelling = spelling_of(cell);
  if (!spelling || spelling->count < 2) return std::nullopt;
  if (spelling->numbers[1].before == ':') return time_of(*spelling, 0, false);
  const auto days = date_of(*spelling);
  const auto time = time_of(*spelling, spelling->named_month != 0 ? 2 : 3, true);
  return days && time ? std::optional(86'400 * static_cast<double>(*days) + *time) : std::nullopt;
}

double seconds_by_size(double time) {
  // 10^11 seconds is three thousand years, and 10^11 milliseconds is 1973.
  for (const auto& [from, per_second] : {std::pair{1e17, 1e9}, {1e14, 1e6}, {1e11, 1e3}}) {
    if (std::abs(time) >= from) return time / per_second;
  }
  return time;
}

}  // namespace playheat
