#include "display/storeys.h"

#include <numeric>

#include "display/floor_cells.h"

namespace playheat {
namespace {

constexpr size_t kMostCuts = 5, kMostCutsOfATower = 99;
constexpr float kMostHeightsTried = 2048;
/// In player heights: how far a cut stays above the floor that it uncovers, and below the floor overhead.
constexpr float kRoom = 0.4F, kSlab = 0.6F;
/// Of the floor's points. To uncover less is not worth a panel or a button.
constexpr double kLeastUncovered = 0.05;

/// The cuts from `first` up to but not including `end`, by their numbers.
struct Run {
  size_t first, end;
};

std::vector<double> runs_over_each_cut(std::span<const Run> runs, size_t cut_count) {
  std::vector<double> counts(cut_count + 1);
  for (const Run run : runs) {
    ++counts[run.first];
    --counts[run.end];
  }
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  return counts;
}

}  // namespace

Storeys storeys_of(const FloorPlan& floor, float player_height) {
  Box box;
  for (const Vec3 point : floor.points) box.add(point);
  const float step = std::max(player_height / 8, box.size().y / kMostHeightsTried);
  const auto cut_over = [&](uint32_t point, float heights = 0) {
    return static_cast<size_t>(std::max(0.0F, floor.points[point].y - box.low.y + heights * player_height) / step) + 1;
  };
  const size_t cut_count = static_cast<size_t>(box.size().y / step) + 1;
  const auto points = static_cast<double>(floor.size());

  std::vector<Run> hidden, walks;
  for (uint32_t point = 0; point + 1 < floor.size(); ++point) {
    const Run opening{cut_over(point, kRoom), cut_over(point + 1, -kSlab)};
    if (opening.first < opening.end && grid_cell(floor, point) == grid_cell(floor, point + 1))
      hidden.push_back(opening);
  }
  for (size_t i = 0; i < floor.walks.size(); i += 2) {
    const auto [low, high] = std::minmax({cut_over(floor.walks[i]), cut_over(floor.walks[i + 1])});
    if (low < high) walks.push_back({low, high});
  }
  const std::vector<double> crossed = runs_over_each_cut(walks, cut_count);

  Storeys storeys{.stacked = static_cast<float>(static_cast<double>(hidden.size()) / points)};
  // In a tower each storey is a small part of the floor, and is measured against the largest.
  const double largest = std::ranges::max(runs_over_each_cut(hidden, cut_count));
  const bool tower = storeys.stacked > 0.2F && static_cast<double>(hidden.size()) > kMostCuts * largest;
  const double least = tower ? std::min(largest / 4, kLeastUncovered * points) : kLeastUncovered * points;
  while (storeys.cuts.size() < (tower ? kMostCutsOfATower : kMostCuts)) {
    const std::vector<double> uncovered = runs_over_each_cut(hidden, cut_count);
    // Cutting across walks parts a room, so between equals the cut goes through stairs. And it goes as high as it
    // can, so that crates and steps stay with the floor that they stand on.
    const auto worth = [&](size_t cut) {
      return uncovered[cut] - crossed[cut] / 2 +
             1.2 * least * static_cast<double>(cut) / static_cast<double>(cut_count);
    };
    size_t best = 0;
    for (size_t cut = 1; cut < cut_count; ++cut) {
      if (uncovered[cut] >= least && (best == 0 || worth(cut) > worth(best))) best = cut;
    }
    if (best == 0) break;
    storeys.cuts.push_back(box.low.y + step * static_cast<float>(best));
    std::erase_if(hidden, [&](Run opening) { return opening.first <= best && best < opening.end; });
  }
  std::ranges::sort(storeys.cuts);
  return storeys;
}

}  // namespace playheat
