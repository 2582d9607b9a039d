#include "base/json.h"

#include <numeric>

#include "base/error.h"
#include "base/limits.h"

namespace playheat {
namespace {

/// Before parsing, because copying or printing a value recurses.
void check_nesting(std::string_view json) {
  uint64_t depth = 0;
  for (size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (c == '"') {
      for (++at; at < json.size() && json[at] != '"'; ++at) at += json[at] == '\\' ? 1 : 0;
    } else if (c == '/') {
      const bool block = json.substr(at).starts_with("/*");
      at = std::min(block ? json.find("*/", at + 2) : json.find_first_of("\r\n", at), json.size()) + (block ? 1 : 0);
    } else if ((c == '[' || c == '{') && ++depth > limits::kNesting) {
      fail(Fault::too_large, "the JSON is nested deeper than the limit of ", limits::kNesting, " levels.");
    } else if ((c == ']' || c == '}') && depth > 0) {
      --depth;
    }
  }
}

}  // namespace

Json parse_settings(std::string_view json) {
  check_nesting(json);
  try {
    Json settings = Json::parse(json, nullptr, true, true);
    if (!settings.is_object()) fail(Fault::bad_input, "the JSON must be an object, between { and }.");
    return settings;
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    fail(Fault::bad_input, "this is not valid JSON: ", cause.substr(cause.find("] ") + 2, 200));
  }
}

std::string plain_key(std::string_view key) {
  std::string plain = lower_case(key);
  std::erase_if(plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return plain;
}

bool is_comment_key(std::string_view key) {
  return key.find_first_of("_/$#") == 0 || plain_key(key) == "comment" || plain_key(key) == "note";
}

const Json* member(const Json& object, std::string_view key) {
  if (!object.is_object()) return nullptr;
  const std::string wanted = plain_key(key);
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    if (!entry->is_null() && plain_key(entry.key()) == wanted) return &*entry;
  }
  return nullptr;
}

std::optional<double> number_in(const Json& value) {
  if (value.is_number()) return value.get<double>();
  if (!value.is_string()) return std::nullopt;
  std::string digits = value.get<std::string>();
  std::ranges::replace(digits, ',', '.');
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  const bool whole = end != digits.c_str() && digits.find_first_not_of(' ', end - digits.c_str()) == std::string::npos;
  return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string excerpt(const Json& value) {
  constexpr size_t kLongest = 60;
  const std::string written = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  return written.size() <= kLongest ? written : written.substr(0, kLongest) + "...";
}

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({changed, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace playheat
