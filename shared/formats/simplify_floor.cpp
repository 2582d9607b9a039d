#include "base/disjoint_sets.h"
#include "display/floor_cells.h"
#include "formats/codec/sort_by_first.h"
#include "formats/simplify.h"

namespace playheat {
namespace {

template <class T>
std::vector<T> picked(const std::vector<T>& items, std::span<const uint32_t> points, size_t each = 1) {
  std::vector<T> chosen;
  for (const uint32_t point : points) {
    for (size_t i = 0; i < each && !items.empty(); ++i) chosen.push_back(items[point * each + i]);
  }
  return chosen;
}

}  // namespace

void thin_floor(Evaluation& evaluation) {
  const FloorPlan& old = evaluation.floor;
  // Only the finest cells merge: the others are as wide as the new finest already.
  std::vector<GridCell> wider(old.size());
  for (uint32_t point = 0; point < old.size(); ++point) {
    const GridCell cell = grid_cell(old, point);
    wider[point] = cell.coarseness == 0 ? cell.parent() : cell;
  }
  DisjointSets sets(old.size());
  for (size_t i = 0; i < old.walks.size(); i += 2) {
    if (wider[old.walks[i]] == wider[old.walks[i + 1]]) sets.join(old.walks[i], old.walks[i + 1]);
  }

  FloorPlan floor{.spacing = 2 * old.spacing};
  std::vector<uint32_t> kept, new_point(old.size());
  for (const std::vector<uint32_t>& group : sets.groups([](uint32_t /*point*/) { return true; })) {
    float area = 0;
    for (const uint32_t point : group) {
      new_point[point] = static_cast<uint32_t>(kept.size());
      area += old.areas[point];
    }
    kept.push_back(*std::ranges::max_element(group, {}, [&](uint32_t point) { return old.areas[point]; }));
    floor.areas.push_back(area);
    floor.coarseness.push_back(static_cast<uint8_t>(wider[kept.back()].coarseness - 1));
  }
  floor.points = picked(old.points, kept);
  std::vector<std::array<uint32_t, 2>> walks;
  for (size_t i = 0; i < old.walks.size(); i += 2) {
    const auto [low, high] = std::minmax(new_point[old.walks[i]], new_point[old.walks[i + 1]]);
    if (low != high) walks.push_back({low, high});
  }
  for (const auto [low, high] : distinct_by_first(walks, kept.size()))
    floor.walks.insert(floor.walks.end(), {low, high});

  for (Layer& layer : evaluation.layers) layer.values = picked(layer.values, kept);
  evaluation.reasons.codes = picked(evaluation.reasons.codes, kept, Reasons::kPerPoint);
  for (std::vector<uint32_t>& path : evaluation.paths) {
    for (uint32_t& point : path) point = new_point[point];
    path.erase(std::unique(path.begin(), path.end()), path.end());
  }
  evaluation.floor = std::move(floor);
}

}  // namespace playheat
