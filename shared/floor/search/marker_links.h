#pragma once

#include "floor/graph.h"
#include "floor/search/ground.h"

namespace playheat {

/// The level's markers, set down on the ground.
struct PlacedMarkers {
  std::vector<uint32_t> spots;  ///< One a marker; kNoPoint for a box, or a marker with no floor at either end.
  std::vector<Link> links;      ///< Between spots, by teleporters, jump pads, ladders and lifts.
};

PlacedMarkers place_markers(Ground& ground, const Level& level);

/// The spot that someone at `place` stands on or falls to, or kNoPoint.
uint32_t spot_beneath(Ground& ground, Vec3 place);

}  // namespace playheat
