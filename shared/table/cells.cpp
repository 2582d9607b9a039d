#include "table/cells.h"

#include <algorithm>
#include <array>
#include <clocale>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cwctype>

#include "base/text.h"

namespace playheat {
namespace {

bool starts_formula(std::string_view words) {
  const size_t first = words.find_first_not_of("' ");
  return first != std::string_view::npos && std::string_view("=+-@\t\r").find(words[first]) != std::string_view::npos;
}

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, lower_case(cell)) != words.end();
}

/// Up to 15 digits and a power of ten are both exact, so one division rounds correctly. WebAssembly's strtod is slow.
std::optional<double> plain_decimal(std::string_view cell) {
  const bool negative = cell.starts_with('-');
  if (negative) cell.remove_prefix(1);
  if (cell.size() > 15) return std::nullopt;
  uint64_t digits = 0, divisor = 1;
  bool marked = false, any = false;
  for (const char c : cell) {
    if (c >= '0' && c <= '9') {
      digits = 10 * digits + static_cast<uint64_t>(c - '0');
      divisor *= marked ? 10 : 1;
      any = true;
    } else if ((c == '.' || c == ',') && !marked) {
      marked = true;
    } else {
      return std::nullopt;
    }
  }
  if (!any) return std::nullopt;
  const double size = static_cast<double>(digits) / static_cast<double>(divisor);
  return negative ? -size : size;
}

}  // namespace

std::string_view trimmed(std::string_view cell) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!cell.empty() && is_space(cell.front())) cell.remove_prefix(1);
  while (!cell.empty() && is_space(cell.back())) cell.remove_suffix(1);
  return cell;
}

std::string_view plain_id(std::string_view cell) {
  const bool whole = cell.size() > 2 && (cell.ends_with(".0") || cell.ends_with(",0")) &&
                     cell.find_first_not_of("-0123456789") == cell.size() - 2;
  return whole ? cell.substr(0, cell.size() - 2) : cell;
}

bool is_rounded_id(std::string_view cell) {
  const size_t other = cell.find_first_not_of("0123456789");
  if (other == std::string_view::npos) return cell.size() > 15 && cell.find_last_not_of('0') < 15;
  return other == 1 && cell.find_first_of("eE") != std::string_view::npos && parse_number(cell) >= 1e11;
}

std::string folded(std::string_view name) {
  std::string plain = lower_case(trimmed(name));
  if (std::ranges::all_of(plain, [](unsigned char c) { return c < 0x80; })) return plain;
  static auto* const kUnicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const usual = uselocale(kUnicode);
  std::wstring letters(plain.size(), 0);
  if (std::mbstowcs(letters.data(), plain.c_str(), letters.size()) != static_cast<size_t>(-1)) {
    // By way of the capital, since Greek has two small sigmas.
    for (wchar_t& letter : letters) letter = static_cast<wchar_t>(std::towlower(std::towupper(letter)));
    plain.resize(4 * letters.size());
    plain.resize(std::wcstombs(plain.data(), letters.c_str(), plain.size()));
  }
  uselocale(usual);
  return plain;
}

std::string column_key(std::string_view name) {
  std::string key = folded(name);
  std::ranges::replace_if(key, [](char c) { return c == ' ' || c == '-'; }, '_');
  return key;
}

bool is_missing(std::string_view cell) {
  return cell.size() <= 4 && is_one_of(cell, {"", "na", "n/a", "#n/a", "null", "\\n", "nan", "none", "-"});
}

std::optional<double> parse_number(std::string_view cell) {
  if (const auto plain = plain_decimal(cell)) return plain;
  // .NET writes a true minus sign in Swedish and other locales.
  constexpr std::string_view kMinusSign = "\u2212";
  std::string digits = cell.starts_with(kMinusSign) ? text('-', cell.substr(kMinusSign.size())) : std::string(cell);
  if (digits.empty() || digits.find_first_not_of("0123456789+-.,eE") != std::string::npos) return std::nullopt;
  std::ranges::replace(digits, ',', '.');
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<bool> parse_truth(std::string_view cell) {
  if (const auto number = parse_number(cell); number == 0.0 || number == 1.0) return number == 1.0;
  if (is_one_of(cell, {"true", "t", "yes", "y"})) return true;
  if (is_one_of(cell, {"false", "f", "no", "n"})) return false;
  return std::nullopt;
}

std::string text_cell(std::string_view words) {
  std::string cell = text(starts_formula(words) ? "'" : "", words);
  if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && starts_formula(cell) ? cell.substr(1) : cell;
}

std::string number_cell(double value) {
  std::array<char, 32> digits{};
  for (int precision = 15; precision <= 17; ++precision) {
    std::snprintf(digits.data(), digits.size(), "%.*g", precision, value + 0.0);
    if (parse_number(digits.data()) == value) break;
  }
  return digits.data();
}

}  // namespace playheat
