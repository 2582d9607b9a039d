// The words of a text mesh file.
#pragma once

#include <optional>
#include <string_view>

#include "base/vec.h"

namespace playheat {

/// Takes the first word off `rest`. Empty if there is none.
std::string_view take_word(std::string_view& rest);

/// Takes the first line off `rest`, and its ending.
std::string_view take_line(std::string_view& rest);

/// Exporters write commas in some locales, and spell NaN in many ways.
std::optional<double> coordinate_in(std::string_view word);

/// Takes three coordinates off `rest`.
std::optional<Vec3d> take_point(std::string_view& rest);

}  // namespace playheat
