#include "formats/codec/floor_scan.h"

#include <numeric>

namespace playheat {

FloorScan::FloorScan(const FloorPlan& floor)
    : walks(walk_graph(floor.size(), floor.walks)),
      order(floor.size()),
      earlier(floor.size(), {kNoPoint, kNoPoint, kNoPoint, kNoPoint}) {
  for (uint32_t point = 0; point < floor.size(); ++point) {
    const GridCell cell = grid_cell(floor, point);
    centres.push_back({int64_t{2 * cell.z + 1} << cell.coarseness, int64_t{2 * cell.x + 1} << cell.coarseness});
  }
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(order, {}, [&](uint32_t point) { return centres[point]; });
  for (uint32_t point = 0; point < floor.size(); ++point) {
    for (const Edge& edge : walks.from(point)) {
      if (centres[edge.to] >= centres[point]) continue;
      const int64_t up = centres[point][0] - centres[edge.to][0], left = centres[point][1] - centres[edge.to][1];
      const Side side = left > 2 * up ? kWest : up > 2 * std::abs(left) ? kNorth : left > 0 ? kNorthWest : kNorthEast;
      earlier[point][side] = edge.to;
    }
  }
}

}  // namespace playheat
