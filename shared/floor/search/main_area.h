#pragma once

#include "floor/search/explorer.h"

namespace playheat {

/// For a level without spawns: a spot of the area that it was built around, or kNoPoint if there is no floor. Size
/// alone would often pick the roof, the ground outside or the inside of a thick slab, so an area also scores by how
/// enclosed it is and how much of the level it sees. If there are `marked` spots, only their areas compete.
uint32_t main_area(Ground& ground, Explorer& explorer, std::span<const uint32_t> marked);

}  // namespace playheat
