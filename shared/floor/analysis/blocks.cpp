#include "floor/analysis/blocks.h"

#include <numeric>

#include "base/disjoint_sets.h"
#include "floor/patches.h"

namespace playheat {
namespace {

/// Joins the floor in squares, which may be widened.
class Squares {
 public:
  Squares(const FloorPlan& floor, int cells)
      : doublings(std::ranges::max(floor.coarseness) + 1U), floor_(floor), cells_(cells), sets_(floor.size()) {
    open_.resize(floor.walks.size() / 2);
    std::iota(open_.begin(), open_.end(), 0U);
  }

  /// Returns how many blocks start on cells of each coarseness.
  std::vector<size_t> join() {
    std::vector<std::array<float, 3>> squares(floor_.size());
    for (uint32_t point = 0; point < floor_.size(); ++point) {
      const float width = width_at(point);
      squares[point] = {width, std::floor(floor_.points[point].x / width), std::floor(floor_.points[point].z / width)};
    }
    std::erase_if(open_, [&](size_t walk) {
      const uint32_t a = floor_.walks[2 * walk], b = floor_.walks[2 * walk + 1];
      if (squares[a] == squares[b]) sets_.join(a, b);
      return squares[a] == squares[b];
    });
    std::vector<size_t> counts(doublings.size());
    for (uint32_t point = 0; point < floor_.size(); ++point)
      counts[floor_.coarseness[point]] += sets_.root(point) == point ? 1 : 0;
    return counts;
  }

  Blocks blocks() {
    Blocks blocks{.of_point = std::vector<uint32_t>(floor_.size())};
    for (const std::vector<uint32_t>& members : sets_.groups([](uint32_t) { return true; })) {
      for (const uint32_t point : members) blocks.of_point[point] = static_cast<uint32_t>(blocks.size());
      const Patch patch = patch_of(members, floor_.points, floor_.areas);
      blocks.middles.push_back(patch.middle);
      blocks.areas.push_back(patch.area);
      blocks.widths.push_back(width_at(patch.middle));
    }
    return blocks;
  }

  std::vector<int> doublings;  ///< By the coarseness of the points.

 private:
  float width_at(uint32_t point) const {
    return floor_.spacing * static_cast<float>(cells_ << doublings[floor_.coarseness[point]]);
  }

  const FloorPlan& floor_;
  int cells_;
  DisjointSets sets_;
  std::vector<uint32_t> open_;  ///< The walks that have joined nothing yet.
};

}  // namespace

Blocks floor_blocks(const FloorPlan& floor, int cells, size_t most) {
  constexpr int kMostDoublings = 7;
  Squares squares(floor, cells);
  std::vector<int>& doublings = squares.doublings;
  for (;;) {
    const std::vector<size_t> counts = squares.join();
    const size_t commonest = std::ranges::max_element(counts) - counts.begin();
    // Islands never join, so at some width we settle for what there is.
    if (std::reduce(counts.begin(), counts.end()) <= most || doublings[commonest] == kMostDoublings)
      return squares.blocks();
    const int wider = doublings[commonest] + 1;
    for (int& own : std::span(doublings).subspan(commonest)) own = std::max(own, wider);
  }
}

size_t budgeted_size(const FloorPlan& floor) { return floor.size() * (std::ranges::max(floor.coarseness) > 1 ? 4 : 1); }

Blocks small_blocks(const FloorPlan& floor, int cells) {
  Squares squares(floor, cells);
  for (size_t coarseness = 2; coarseness < squares.doublings.size(); ++coarseness)
    squares.doublings[coarseness] = static_cast<int>(coarseness) - 1;
  squares.join();
  return squares.blocks();
}

}  // namespace playheat
