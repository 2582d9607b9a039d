#include "import/words.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "table/cells.h"

namespace playheat {

std::string_view take_word(std::string_view& rest) {
  const auto is_blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  const auto begin = std::ranges::find_if_not(rest, is_blank), end = std::find_if(begin, rest.end(), is_blank);
  rest = {end, rest.end()};
  return {begin, end};
}

std::string_view take_line(std::string_view& rest) {
  const std::string_view line(rest.begin(), std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
  rest.remove_prefix(line.size());
  if (!rest.empty()) rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::optional<double> coordinate_in(std::string_view word) {
  if (const std::optional<double> number = parse_number(word)) return number;
  const std::string lower = lower_case(word);
  for (const std::string_view mark : {"nan", "inf", "#ind"}) {
    if (lower.find(mark) != std::string::npos) return std::nan("");
  }
  return std::nullopt;
}

std::optional<Vec3d> take_point(std::string_view& rest) {
  const auto x = coordinate_in(take_word(rest)), y = coordinate_in(take_word(rest)), z = coordinate_in(take_word(rest));
  return x && y && z ? std::optional(Vec3d{*x, *y, *z}) : std::nullopt;
}

}  // namespace playheat
