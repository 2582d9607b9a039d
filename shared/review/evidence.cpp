#include "review/evidence.h"

#include <tuple>

namespace playheat::review {
namespace {

/// Douglas and Peucker's simplification. Appends the corners after the first.
void add_corners(const FloorPlan& floor, std::span<const uint32_t> route, std::vector<Vec3>& corners) {
  const Vec3 from = floor.points[route.front()], way = floor.points[route.back()] - from;
  std::pair furthest(0.5F * floor.spacing, size_t{0});
  for (size_t i = 1; i + 1 < route.size(); ++i) {
    const Vec3 offset = floor.points[route[i]] - from;
    const float along = std::clamp(dot(offset, way) / std::max(dot(way, way), 1e-9F), 0.0F, 1.0F);
    furthest = std::max(furthest, {distance(offset, way * along), i});
  }
  if (furthest.second == 0) return corners.push_back(from + way);
  add_corners(floor, route.first(furthest.second + 1), corners);
  add_corners(floor, route.subspan(furthest.second), corners);
}

/// Joins rectangles that lie end to end along `axis`, at about one height.
void join_along(int axis, float rise, std::vector<Box>& rectangles) {
  const int across = 2 - axis;
  const auto row = [&](const Box& box) {
    return std::tuple(std::round(box.low.y / rise), box.low[across], box.high[across]);
  };
  std::ranges::stable_sort(rectangles, {}, [&](const Box& box) { return std::pair(row(box), box.low[axis]); });
  std::vector<Box> kept;
  for (const Box& box : rectangles) {
    if (kept.empty() || row(kept.back()) != row(box) || kept.back().high[axis] < box.low[axis]) kept.push_back(box);
    kept.back().high[axis] = box.high[axis];
  }
  rectangles = std::move(kept);
}

}  // namespace

Evidence route_evidence(const FloorPlan& floor, std::span<const uint32_t> route, std::string team) {
  Evidence evidence{.kind = EvidenceKind::route, .team = std::move(team)};
  if (route.size() < 2) return evidence;
  evidence.points = {floor.points[route.front()]};
  add_corners(floor, route, evidence.points);
  return evidence;
}

Evidence area_evidence(const FloorPlan& floor, std::span<const uint32_t> points) {
  constexpr size_t kMostRectangles = 80;
  std::vector<Box> rectangles;
  for (const uint32_t point : points) {
    const Vec3 feet = floor.points[point];
    const float width = floor.cell_width(point), x = std::floor(feet.x / width), z = std::floor(feet.z / width);
    rectangles.push_back({{x * width, feet.y, z * width}, {(x + 1) * width, feet.y, (z + 1) * width}});
  }
  for (const int axis : {0, 2}) join_along(axis, 0.5F * floor.spacing, rectangles);
  std::ranges::stable_sort(rectangles, std::greater{}, [](const Box& box) { return box.size().x * box.size().z; });
  rectangles.resize(std::min(rectangles.size(), kMostRectangles));
  Evidence evidence{.kind = EvidenceKind::area};
  for (const Box& box : rectangles) evidence.points.insert(evidence.points.end(), {box.low, box.high});
  return evidence;
}

}  // namespace playheat::review
