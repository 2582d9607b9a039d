#pragma once

#include <optional>

#include "geometry/ray_caster.h"
#include "level/level.h"

namespace playheat {

/// A link is entered from floor this near, in metres.
inline constexpr float kLinkReach = 2;

/// Whether the straight line between two places touches `box`.
bool crosses(const Box& box, Vec3 from, Vec3 to);

/// The level's box markers. They follow the file's axes, which the level's frame may be turned against.
class Zones {
 public:
  explicit Zones(const Level& level);

  /// From the level's frame into that of the boxes, and back.
  Vec3 aligned(Vec3 p) const { return {cos_ * p.x - sin_ * p.z, p.y, sin_ * p.x + cos_ * p.z}; }
  Vec3 unaligned(Vec3 p) const { return {cos_ * p.x + sin_ * p.z, p.y, cos_ * p.z - sin_ * p.x}; }
  /// A box marker, in the frame of the boxes.
  Box box_of(const Frame& frame, const Marker& marker) const;

  /// Whether going straight from `from` to `to` enters a hazard.
  bool harms(Vec3 from, Vec3 to) const;
  bool hazard_near(Vec3 place, float sideways, float vertically) const;
  /// Whether `feet` is by a link that starts inside a hazard, such as a teleporter that rescues falling players.
  bool rescues(Vec3 feet) const;
  /// Seen from above.
  bool by_lift_or_ladder(Vec3 feet) const;
  /// The height of the surface, if `place` is under water.
  std::optional<float> water_surface(Vec3 place) const;
  const std::vector<Box>& doors() const { return doors_; }

 private:
  std::vector<uint32_t> hazards_in(const Box& box) const;

  float cos_, sin_;
  std::vector<Box> hazards_, waters_, doors_;
  Box all_hazards_;
  RayCaster hazard_index_;  ///< A triangle along each hazard's diagonal has the hazard as its bounds.
  std::vector<Vec3> rescues_, climbs_;
};

}  // namespace playheat
