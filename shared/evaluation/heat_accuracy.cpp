#include "evaluation/heat_accuracy.h"

#include <numeric>

#include "base/error.h"
#include "base/statistics.h"
#include "floor/nearest_points.h"

namespace playheat {
namespace {

/// Bad, neutral and good.
using ClassAreas = std::array<double, 3>;

ClassAreas class_areas(std::span<const uint32_t> points, std::span<const int8_t> classes,
                       std::span<const float> areas) {
  ClassAreas sums{};
  for (const uint32_t point : points) sums[classes[point] < 0 ? 0 : classes[point] == 0 ? 1 : 2] += areas[point];
  return sums;
}

/// Half a player up or down keeps storeys apart.
Reach on_the_same_storey(float sideways, const Player& player) {
  return {sideways, player.height / 2, player.height / 2};
}

/// The usual distance from a point to the next, up to `limit`.
float grid_width(const FloorPlan& cloud, const NearestPoints& index, float limit, const Player& player) {
  constexpr size_t kPointsLookedAt = 1000;
  std::vector<double> gaps;
  for (size_t i = 0; i < cloud.size(); i += 1 + cloud.size() / kPointsLookedAt) {
    const uint32_t next = index.nearest(cloud.points[i], on_the_same_storey(limit, player), cloud.spacing / 4);
    gaps.push_back(next == kNoPoint ? limit : ground_distance(cloud.points[i], cloud.points[next]));
  }
  return static_cast<float>(quantile(std::move(gaps), 0.5));
}

}  // namespace

HeatAccuracy heat_accuracy(std::span<const float> heat, std::span<const int8_t> classes, std::span<const float> areas) {
  if (classes.size() != heat.size() || areas.size() != heat.size()) {
    fail(Fault::bad_input, "the painting and the heat are of different floors.");
  }
  const auto heat_at = [&](uint32_t point) { return std::isnan(heat[point]) ? 0 : heat[point]; };
  std::vector<uint32_t> order(heat.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(order, {}, heat_at);
  const ClassAreas painted = class_areas(order, classes, areas);
  const std::array<double, 4> cuts{0, painted[0], painted[0] + painted[1], painted[0] + painted[1] + painted[2]};
  const double total = cuts.back();
  if (total <= 0) return {};

  HeatAccuracy result;
  for (const double area : painted) result.chance += (area / total) * (area / total);
  double below = 0;
  for (size_t begin = 0, end = 0; begin < order.size(); begin = end) {
    while (end < order.size() && heat_at(order[end]) == heat_at(order[begin])) ++end;
    const ClassAreas tied = class_areas(std::span(order).subspan(begin, end - begin), classes, areas);
    const double area = tied[0] + tied[1] + tied[2];
    for (size_t c = 0; c < tied.size(); ++c) {
      const double given = std::min(below + area, cuts[c + 1]) - std::max(below, cuts[c]);
      if (given > 0) result.accuracy += tied[c] * (given / area) / total;
    }
    below += area;
  }
  return result;
}

PaintClasses carry_painting(const Evaluation& painting, const FloorPlan& floor, const Frame& frame) {
  const Layer* layer = painting.layer("painting");
  if (layer == nullptr) fail(Fault::bad_input, "this is an evaluation, not a painting.");
  const NearestPoints index(painting.floor);
  const Reach reach = on_the_same_storey(1.5F * painting.floor.spacing, painting.player);
  PaintClasses classes(floor.size());
  double area = 0, shared_area = 0;
  for (size_t point = 0; point < floor.size(); ++point) {
    const uint32_t source = index.nearest(painting.frame.to_level(frame.to_file(floor.points[point])), reach);
    area += floor.areas[point];
    if (source == kNoPoint) continue;
    shared_area += floor.areas[point];
    const float value = layer->values[source];
    classes[point] = static_cast<int8_t>(value > 0.5F ? 1 : value < -0.5F ? -1 : 0);
  }
  if (shared_area < area / 2) {
    fail(Fault::bad_input, "the painting covers only ", fixed(100 * shared_area / area, 0),
         "% of this level's floor, so it is of another level or in other coordinates.");
  }
  return classes;
}

PaintClasses carry_points(std::span<const Vec3d> points, std::span<const int8_t> classes, const FloorPlan& floor,
                          const Frame& frame, const Player& player) {
  FloorPlan cloud{.spacing = floor.spacing, .coarseness = std::vector<uint8_t>(points.size())};
  const NearestPoints floor_index(floor);
  size_t on_floor = 0;
  for (const Vec3d point : points) {
    cloud.points.push_back(frame.to_level(point));
    if (!is_finite(cloud.points.back())) fail(Fault::bad_input, "the painting has a point far outside the level.");
    on_floor += floor_index.nearest(cloud.points.back(), on_the_same_storey(player.height, player)) != kNoPoint ? 1 : 0;
  }
  if (2 * on_floor <= points.size()) {
    fail(Fault::bad_input, "only ", grouped(on_floor), " of the painting's ", counted(points.size(), "point"),
         " lie on this level's floor. They must be on the ground, in the level file's own coordinates.");
  }
  const NearestPoints index(cloud);
  // Just over half a diagonal fills each square of the grid, without growing a painted area by another square.
  const float width = std::max(floor.spacing, grid_width(cloud, index, 3 * player.height, player));
  PaintClasses carried(floor.size());
  for (size_t point = 0; point < floor.size(); ++point) {
    const uint32_t source = index.nearest(floor.points[point], on_the_same_storey(0.75F * width, player));
    if (source != kNoPoint) carried[point] = classes[source];
  }
  return carried;
}

}  // namespace playheat
