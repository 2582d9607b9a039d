#include "routes/built_up.h"

#include <numbers>

#include "base/parallel.h"

namespace playheat {
namespace {

/// In player heights.
constexpr float kNear = 10;
/// Of the floor. Less bare ground than this is the level's own squares and fields.
constexpr double kMostBareShare = 0.6;

std::vector<uint8_t> near_something(const FloorPlan& floor, const RayCaster& sight, float player_height) {
  std::array<Vec3, 16> offsets;
  for (size_t i = 0; i < offsets.size(); ++i) {
    // Each is far from the one before, so that the first hit comes soon.
    const float turn = 2 * std::numbers::pi_v<float> * (static_cast<float>(7 * i) + 0.5F) / offsets.size();
    offsets[i] = Vec3{std::cos(turn), 0, std::sin(turn)} * (kNear * player_height);
  }
  std::vector<uint8_t> near(floor.size());
  parallel_ranges(near.size(), 1024, [&](size_t begin, size_t end) {
    Blockers recent;
    for (size_t point = begin; point < end; ++point) {
      const Vec3 waist = raised(floor.points[point], player_height / 2);
      near[point] = static_cast<uint8_t>(
          std::ranges::any_of(offsets, [&](Vec3 offset) { return sight.blocked(waist, waist + offset, recent); }));
    }
  });
  return near;
}

}  // namespace

std::vector<uint32_t> built_up_points(std::vector<uint32_t> points, const FloorPlan& floor, const FloorIndex& index,
                                      const RayCaster& sight, std::span<const uint32_t> marker_points,
                                      float player_height) {
  std::vector<uint8_t> near = near_something(floor, sight, player_height);
  const float reach = kNear * player_height;
  std::vector<uint32_t> found;
  for (const uint32_t marked : marker_points) {
    if (marked == kNoPoint || near[marked] != 0) continue;
    index.near(floor.points[marked], {reach, reach, reach}, found);
    for (const uint32_t point : found) near[point] = 1;
  }
  double bare = 0, all = 0;
  for (const uint32_t point : points) {
    all += floor.areas[point];
    if (near[point] == 0) bare += floor.areas[point];
  }
  if (bare > kMostBareShare * all && bare < all)
    std::erase_if(points, [&](uint32_t point) { return near[point] == 0; });
  return points;
}

}  // namespace playheat
