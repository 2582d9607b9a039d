#pragma once

#include <optional>

#include "base/vec.h"
#include "level/names.h"

namespace playheat {

/// What a designer, or the reader of a game's own format, wrote in a node's custom properties.
struct Extras {
  Meaning meaning;
  std::string why;
  std::string name;
  std::string team;
  std::string target;
  std::string target_name;
  std::optional<Vec3d> to;
  bool teamless = false;  ///< Its team is given as none, whatever its names suggest.
};

Extras read_extras(const std::string& json);

}  // namespace playheat
