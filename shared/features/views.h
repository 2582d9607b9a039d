#pragma once

#include "features/floor_tree.h"
#include "floor/analysis/blocks.h"
#include "floor/site.h"

namespace playheat {

/// Who can see whom, eye to eye. Viewers are small blocks of the floor. Each divides the whole floor into targets of
/// its own, which are nodes of one tree, and sees a target if it sees a point drawn from it.
struct Views {
  /// What a viewer in the open sees changes slowly from place to place. So one that sees more than this many cells
  /// looks less closely, and should be averaged with more of its neighbours.
  static constexpr float kOpenCells = 12'000;

  Blocks viewers;
  FloorTree targets;
  std::vector<std::vector<uint32_t>> seen;  ///< By viewer.
  std::vector<float> longest;               ///< Each viewer's longest line of sight, in metres.
  float noise = 0;                          ///< Two viewers who see the same may differ by up to about this share.

  /// For each viewer, the sum over what it sees of a value for each point.
  std::vector<float> sums_seen(std::span<const float> values) const;
  /// Spreads a value for each viewer to its points.
  std::vector<float> by_point(std::span<const float> values) const;
};

Views find_views(const Site& site, const Progress& progress = {});

}  // namespace playheat
