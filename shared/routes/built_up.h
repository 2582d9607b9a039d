#pragma once

#include "floor/floor_index.h"
#include "geometry/ray_caster.h"

namespace playheat {

/// Those of `points` that are the level itself, where players wander and which pictures show. That is all of them,
/// unless the level stands on a plain much larger than itself: then it is those near one of `marker_points`, or near
/// something that rises from the ground.
std::vector<uint32_t> built_up_points(std::vector<uint32_t> points, const FloorPlan& floor, const FloorIndex& index,
                                      const RayCaster& sight, std::span<const uint32_t> marker_points,
                                      float player_height);

}  // namespace playheat
