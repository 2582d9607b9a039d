#pragma once

#include "base/record.h"
#include "base/vec.h"
#include "import/up.h"

namespace playheat {

/// Joins a file's coordinates to the level's frame: metres, y up, turned and moved to suit the level's own walls.
struct Frame {
  Up up = Up::y;
  double metres_per_unit = 1;
  double heading = 0;  ///< Radians about y: the level's x axis is (cos, 0, sin) in upright coordinates.
  Vec3d origin;        ///< Of the level's frame, in upright coordinates.
  EditorAxes editor;   ///< Only for exports that must line up with the level there.
  PLAYHEAT_FIELDS(up, metres_per_unit, heading, origin, editor)

  /// Metres with y up, but neither turned nor moved.
  Vec3d upright(Vec3d file) const { return (up == Up::z ? Vec3d{file.x, file.z, -file.y} : file) * metres_per_unit; }

  Vec3 to_level(Vec3d file) const {
    const Vec3d p = upright(file) - origin;
    const double c = std::cos(heading), s = std::sin(heading);
    return {static_cast<float>(c * p.x + s * p.z), static_cast<float>(p.y), static_cast<float>(c * p.z - s * p.x)};
  }

  Vec3d to_file(Vec3 level) const {
    const double c = std::cos(heading), s = std::sin(heading);
    const Vec3d p = (Vec3d{c * level.x - s * level.z, level.y, s * level.x + c * level.z} + origin) / metres_per_unit;
    return up == Up::z ? Vec3d{p.x, -p.z, p.y} : p;
  }
};

}  // namespace playheat
