#include "floor/analysis/blocks.h"

#include <tuple>

#include "base/disjoint_sets.h"
#include "floor/patches.h"

namespace playheat {

Blocks floor_blocks(const FloorPlan& floor, int cells, size_t most) {
  constexpr int kMostDoublings = 7;
  DisjointSets sets(floor.size());
  std::vector<std::vector<uint32_t>> groups;
  const auto everything = [](uint32_t) { return true; };
  // By the coarseness of the points.
  std::vector<int> doublings(std::ranges::max(floor.coarseness) + 1U);
  const auto square = [&](uint32_t point) {
    const float width = floor.spacing * static_cast<float>(cells << doublings[floor.coarseness[point]]);
    return std::tuple(width, std::floor(floor.points[point].x / width), std::floor(floor.points[point].z / width));
  };
  for (;;) {
    for (size_t i = 0; i < floor.walks.size(); i += 2) {
      if (square(floor.walks[i]) == square(floor.walks[i + 1])) sets.join(floor.walks[i], floor.walks[i + 1]);
    }
    groups = sets.groups(everything);
    std::vector<size_t> counts(doublings.size());
    for (const std::vector<uint32_t>& members : groups) ++counts[floor.coarseness[members.front()]];
    const size_t commonest = std::ranges::max_element(counts) - counts.begin();
    // Islands never join, so at some width we settle for what there is.
    if (groups.size() <= most || doublings[commonest] == kMostDoublings) break;
    const int wider = doublings[commonest] + 1;
    for (int& own : std::span(doublings).subspan(commonest)) own = std::max(own, wider);
  }
  Blocks blocks{.of_point = std::vector<uint32_t>(floor.size())};
  for (const std::vector<uint32_t>& members : groups) {
    for (const uint32_t point : members) blocks.of_point[point] = static_cast<uint32_t>(blocks.size());
    const Patch patch = patch_of(members, floor.points, floor.areas);
    blocks.middles.push_back(patch.middle);
    blocks.areas.push_back(patch.area);
  }
  return blocks;
}

}  // namespace playheat
