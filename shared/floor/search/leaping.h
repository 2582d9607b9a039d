#pragma once

#include "floor/graph.h"
#include "floor/search/ground.h"

namespace playheat {

/// Appends the jumps, drops and swims from a spot to `edges`, which holds its walks. It looks only in directions where
/// walking stops, and as far as a tile is wide. Returns how far from the spot it looked.
float add_leaps(NearbyFaces& nearby, const Ground& ground, uint32_t from, std::vector<Edge>& edges);

}  // namespace playheat
