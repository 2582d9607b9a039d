#pragma once

#include "floor/search/standing.h"

namespace playheat {

/// The box that holds all that `can_walk` may look at.
Box walking_box(const Body& body, const Spot& a, const Spot& b);

/// Whether the walk is so plain that it needs no test.
inline bool plainly_walkable(const Body& body, const Spot& a, const Spot& b) {
  return a.open && b.open && std::abs(a.feet.y - b.feet.y) <= body.step;
}

/// Whether they are too far apart in height for any stairs or ramp.
inline bool too_steep(const Body& body, const Spot& a, const Spot& b) {
  const float rise = std::abs(a.feet.y - b.feet.y);
  return rise > body.step && rise > body.step + ground_distance(a.feet, b.feet) * body.max_gradient;
}

/// Whether the body can walk between the spots. The answer is the same both ways.
bool can_walk(NearbyFaces& nearby, const Spot& a, const Spot& b);

float walking_seconds(const Body& body, const Spot& a, const Spot& b);

}  // namespace playheat
