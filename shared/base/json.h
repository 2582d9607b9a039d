// JSON as people write it by hand. For source files only: nlohmann/json is slow to compile.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace playheat {

using Json = nlohmann::json;

/// An object, which may hold comments. Throws for bad syntax, with its line, and for nesting past limits::kNesting.
Json parse_settings(std::string_view json);

/// `key` in lower case with only its letters and digits, so that crouch_height and "Crouch Height" are one.
std::string plain_key(std::string_view key);

/// Such as "_note" or "//", which people use for comments.
bool is_comment_key(std::string_view key);

/// The member that has this plain key and is not null, or nullptr.
const Json* member(const Json& object, std::string_view key);

/// A finite number, also when it is written as a string.
std::optional<double> number_in(const Json& value);

/// `value` as JSON, cut to fit in a message.
std::string excerpt(const Json& value);

/// Letters added, dropped or changed.
size_t edit_distance(std::string_view a, std::string_view b);

}  // namespace playheat
