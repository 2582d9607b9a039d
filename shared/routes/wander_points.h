#pragma once

#include "floor/site.h"

namespace playheat {

/// Those of `points` that a player with no goal would wander to. That is all of them, unless the level stands on a
/// plain much larger than itself: then it is those near a marker or near something that rises from the ground.
std::vector<uint32_t> wander_points(const Site& site, std::vector<uint32_t> points);

}  // namespace playheat
