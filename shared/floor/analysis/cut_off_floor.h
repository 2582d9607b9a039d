#pragma once

#include "floor/search/ground.h"
#include "floor/site.h"

namespace playheat {

/// Fills in the site's `unreachable`, largest first, and `sealed_rooms`. Unreachable floor must be seen by players or
/// have a marker on it, which leaves out the insides of solid things. `marker_spots` has kNoPoint for markers without
/// floor.
void find_unreachable(Site& site, const Ground& ground, std::span<const uint32_t> reached,
                      std::span<const uint32_t> marker_spots);

}  // namespace playheat
