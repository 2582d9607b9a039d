#pragma once

#include "floor/search/standing.h"

namespace playheat {

/// The box that holds all that `can_walk` may look at, between `spot` and a spot of a touching cell.
Box walking_box(const Body& body, const Spot& spot);

/// Whether the walk is so plain that it needs no test.
bool plainly_walkable(const Body& body, const Spot& a, const Spot& b);
/// Whether they are too far apart in height for any stairs or ramp.
bool too_steep(const Body& body, const Spot& a, const Spot& b);

/// Whether the body can walk between the spots. The answer is the same both ways.
bool can_walk(NearbyFaces& nearby, const Spot& a, const Spot& b);

float walking_seconds(const Body& body, const Spot& a, const Spot& b);

}  // namespace playheat
