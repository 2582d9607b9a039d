#pragma once

#include "floor/floor_plan.h"

namespace playheat {

struct Storeys {
  /// The heights that part them, from the lowest up: as few as leave little floor under other floor. Each has room
  /// above the floor that it uncovers, and clears the slab overhead, so that a view can be sliced there.
  std::vector<float> cuts;
  float stacked = 0;  ///< The share of the floor's points that have another storey over them.
  PLAYHEAT_FIELDS(cuts, stacked)
};

Storeys storeys_of(const FloorPlan& floor, float player_height);

}  // namespace playheat
