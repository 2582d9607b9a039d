#pragma once

#include "display/floor_cells.h"

namespace playheat {

/// The floor row by row, as an image is coded, but with only those neighbours that a walk joins.
struct FloorScan {
  enum Side : uint8_t { kWest, kNorth, kNorthWest, kNorthEast, kSides };

  explicit FloorScan(const FloorPlan& floor);

  /// `point` may be kNoPoint, as the result may.
  uint32_t beside(uint32_t point, Side side) const { return point == kNoPoint ? kNoPoint : earlier[point][side]; }

  Graph walks;
  std::vector<std::array<int64_t, 2>> centres;  ///< Of the cells: z, then x, in halves of the finest cell.
  std::vector<uint32_t> order;
  std::vector<std::array<uint32_t, kSides>> earlier;
};

}  // namespace playheat
