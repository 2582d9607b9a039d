// What the text of one cell means, and how to write one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace playheat {

std::string_view trimmed(std::string_view cell);

/// A name without regard to the case of its letters, in any script, or to the spaces around it.
std::string folded(std::string_view name);

/// A column's name without regard to case or spacing: "To X" and "to-x" both give "to_x".
std::string column_key(std::string_view name);

/// Empty, or one of the ways that exporters say so: NA, n/a, null, NaN, None, a dash.
bool is_missing(std::string_view cell);

/// A finite number with a decimal point or comma, and perhaps an exponent.
std::optional<double> parse_number(std::string_view cell);

/// A name or number that identifies something, without the ".0" that exporters put after whole numbers.
std::string_view plain_id(std::string_view cell);

/// Such as 7.65612E+16 or 76561198012345600: a spreadsheet keeps 15 digits of a number, and may save only six.
bool is_rounded_id(std::string_view cell);
inline constexpr std::string_view kRoundedIds =
    "A spreadsheet seems to have rounded the ids, so that several share one. Use the original export, or import that "
    "column as text.";

/// true, yes, 1 and the like.
std::optional<bool> parse_truth(std::string_view cell);

/// Users' text as a CSV cell: quoted where needed, and behind an apostrophe if a spreadsheet would run it as a formula.
std::string text_cell(std::string_view words);
/// Undoes that apostrophe.
std::string_view unguarded(std::string_view cell);

/// Digits that read back as the same number.
std::string number_cell(double value);

}  // namespace playheat
