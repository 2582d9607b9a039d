#pragma once

#include <string>

#include "base/vec.h"
#include "level/marker_kinds.h"

namespace playheat {

/// In the level file's own coordinates, so that it outlives a change of units or a new export.
struct Marker {
  MarkerKind kind = MarkerKind::spawn;
  Vec3d at;
  Vec3d to;  ///< A link's other end, the top of a jump pad's arc, or a box's opposite corner.
  std::string name;
  std::string team;
  PLAYHEAT_FIELDS(kind, at, to, name, team)

  bool operator==(const Marker&) const = default;
};

}  // namespace playheat
