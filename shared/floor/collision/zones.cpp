#include "floor/collision/zones.h"

#include <utility>

namespace playheat {
namespace {

/// A kill plane may be drawn far wider than the ray caster's range.
Vec3 castable(Vec3 p) {
  for (int axis = 0; axis < 3; ++axis) p[axis] = std::clamp(p[axis], -1e10F, 1e10F);
  return p;
}

}  // namespace

bool crosses(const Box& box, Vec3 from, Vec3 to) {
  float enter = 0, leave = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const float span = to[axis] - from[axis], low = box.low[axis] - from[axis], high = box.high[axis] - from[axis];
    if (span == 0) {
      if (low > 0 || high < 0) return false;
    } else {
      enter = std::max(enter, std::min(low / span, high / span));
      leave = std::min(leave, std::max(low / span, high / span));
    }
  }
  return enter <= leave;
}

Zones::Zones(const Level& level)
    : cos_(static_cast<float>(std::cos(level.frame.heading))), sin_(static_cast<float>(std::sin(level.frame.heading))) {
  for (const Marker& marker : level.markers) {
    if (!is_box(marker.kind)) continue;
    Box box = box_of(level.frame, marker);
    // A hazard drawn flat on the floor has to reach the legs.
    constexpr float kThinnestHazard = 0.1F;
    if (marker.kind == MarkerKind::hazard && box.size().y < kThinnestHazard) box.high.y += kThinnestHazard;
    if (marker.kind == MarkerKind::hazard) hazards_.push_back(box);
    if (marker.kind == MarkerKind::water) waters_.push_back(box);
    if (marker.kind == MarkerKind::door || marker.kind == MarkerKind::lock) doors_.push_back(box);
  }
  std::vector<Triangle> diagonals;
  diagonals.reserve(hazards_.size());
  for (const Box& box : hazards_) diagonals.push_back({castable(box.low), castable(box.low), castable(box.high)});
  for (const Box& box : hazards_) all_hazards_.add(box);
  hazard_index_ = RayCaster(diagonals);
  for (const Marker& marker : level.markers) {
    const Vec3 entrance = level.frame.to_level(marker.at);
    if (is_link(marker.kind) && harms(entrance, entrance)) rescues_.push_back(entrance);
    if (marker.kind == MarkerKind::lift || marker.kind == MarkerKind::ladder)
      climbs_.push_back(level.frame.to_level(marker.to));
  }
}

Box Zones::box_of(const Frame& frame, const Marker& marker) const {
  Box box;
  box.add(aligned(frame.to_level(marker.at)));
  box.add(aligned(frame.to_level(marker.to)));
  return box;
}

std::vector<uint32_t> Zones::hazards_in(const Box& box) const {
  std::vector<uint32_t> found;
  if (all_hazards_.overlaps(box)) hazard_index_.overlapping(box, found);
  return found;
}

bool Zones::harms(Vec3 from, Vec3 to) const {
  const Vec3 a = aligned(from), b = aligned(to);
  Box reach{a, a};
  reach.add(b);
  return std::ranges::any_of(hazards_in(reach), [&](uint32_t i) { return crosses(hazards_[i], a, b); });
}

bool Zones::hazard_near(Vec3 place, float sideways, float vertically) const {
  const Vec3 reach{sideways, vertically, sideways};
  return !hazards_in({aligned(place) - reach, aligned(place) + reach}).empty();
}

bool Zones::rescues(Vec3 feet) const {
  return std::ranges::any_of(rescues_, [&](Vec3 entrance) {
    return ground_distance(feet, entrance) <= kLinkReach && std::abs(entrance.y - feet.y) <= 2 * kLinkReach;
  });
}

bool Zones::by_lift_or_ladder(Vec3 feet) const {
  return std::ranges::any_of(climbs_, [&](Vec3 top) { return ground_distance(feet, top) <= kLinkReach; });
}

std::optional<float> Zones::water_surface(Vec3 place) const {
  std::optional<float> surface;
  // Deep water may be a stack of boxes.
  for (bool rose = true; std::exchange(rose, false);) {
    for (const Box& box : waters_) {
      if (box.high.y <= surface.value_or(-kInfinity) || !box.contains(aligned(place))) continue;
      surface = box.high.y;
      rose = true;
    }
    if (rose) place.y = *surface + 0.01F;
  }
  return surface;
}

}  // namespace playheat
