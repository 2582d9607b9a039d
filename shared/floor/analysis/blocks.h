#pragma once

#include "floor/floor_plan.h"

namespace playheat {

/// The floor in larger pieces: what can be walked within one square of a coarser grid. The grid is the level's own, so
/// an edit changes only the blocks that it touches.
struct Blocks {
  std::vector<uint32_t> of_point;
  std::vector<uint32_t> middles;  ///< A point of each.
  std::vector<float> areas;
  std::vector<float> widths;  ///< Of their squares.

  size_t size() const { return middles.size(); }
};

/// In squares `cells` wide, or that doubled as often as it takes to leave at most `most` blocks. Open ground
/// doubles by itself while it has the most, so that a wide plain doesn't coarsen the buildings on it.
Blocks floor_blocks(const FloorPlan& floor, int cells, size_t most);
/// In squares `cells` wide or, where the cells are wider, half that many of their own.
Blocks small_blocks(const FloorPlan& floor, int cells);

/// The number of points, by which budgets of time go. That of a floor with cells widened to save time counts threefold.
size_t budgeted_size(const FloorPlan& floor);

}  // namespace playheat
