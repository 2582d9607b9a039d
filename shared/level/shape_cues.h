// What a level's shape says of its up axis and unit. All are medians or capped sums, which a few stray or huge
// triangles leave alone.
#pragma once

#include <optional>
#include <span>

#include "geometry/ray_caster.h"
#include "level/frame.h"

namespace playheat {

/// Lengths are in the file's units, and measured as if one given axis were up.
struct ShapeCues {
  double width = 0;        ///< Of the bulk of the sample.
  double whole_width = 0;  ///< More than that where the sample is only the middle of the level.
  double flatness = 1;     ///< How many times wider than high it is, in its narrower direction.
  double level_share = 0;  ///< Of the surface.
  /// Of the surface, how much is off the axes and yet a wall or a gentle slope.
  double slanted_share = 0;
  /// Of the surface, how much is level with nothing facing the other way, as ground has no underside.
  double one_sided_share = 0;
  std::optional<double> headroom;  ///< From floor to ceiling, or through a solid.
  std::optional<double> ceiling;   ///< The same, but only where the space is wider than high.
  std::optional<double> low_wall;  ///< The lower quartile of the heights of vertical faces.
  double binary_share = 0;         ///< Of those heights, the multiples of 8 but not of 5, as in a brush editor.
  double decimal_share = 0;        ///< And the multiples of 10 but not of 16.
  size_t treads = 0;
  std::optional<double> riser;
  std::optional<double> spawn_drop;  ///< From a spawn to what is below it.
};

/// A multiple of 8 but not of 5.
bool is_brush_size(double size);

class ShapeSample {
 public:
  /// The triangles are finite, and there is at least one.
  ShapeSample(std::span<const Vec3d> vertices, std::span<const uint32_t> indices);

  ShapeCues cues(Up up, std::span<const Vec3d> spawns) const;

 private:
  double extent(int axis) const;
  void measure_walls(int axis, ShapeCues& cues) const;
  void measure_floors(int axis, ShapeCues& cues) const;

  Vec3d middle_;
  Vec3d spread_;                     ///< The size of the bulk of the whole level, if the sample is less.
  std::vector<Triangle> triangles_;  ///< Those nearest the middle, and measured from it.
  std::vector<double> weights_;      ///< Their capped areas, which add up to 1.
  RayCaster caster_;
};

}  // namespace playheat
