#pragma once

#include "floor/analysis/blocks.h"
#include "floor/site.h"

namespace playheat {

/// Who can see whom, eye to eye. Viewers are small blocks of the floor. What they see is small blocks nearby and large
/// ones further off, so that all the floor is in exactly one of a viewer's possible targets.
struct Views {
  Blocks small, large;
  std::vector<uint32_t> targets;                 ///< The middles of the small blocks, then of the large ones.
  std::vector<std::vector<uint32_t>> near_seen;  ///< By small block.
  std::vector<std::vector<uint32_t>> far_seen;   ///< By large block.

  /// Calls `visit(target)` for each that `viewer` sees, itself included.
  void for_each_seen(size_t viewer, auto&& visit) const {
    for (const uint32_t target : near_seen[viewer]) visit(target);
    for (const uint32_t block : far_seen[large.of_point[targets[viewer]]]) visit(small.size() + block);
  }

  /// Sums a value for each point by target.
  std::vector<float> by_target(std::span<const float> values) const;
  /// Spreads a value for each viewer to its points.
  std::vector<float> by_point(std::span<const float> values) const;
};

Views find_views(const Site& site);

}  // namespace playheat
