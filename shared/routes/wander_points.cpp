#include "routes/wander_points.h"

#include <numbers>

#include "base/parallel.h"

namespace playheat {
namespace {

/// In player heights.
constexpr float kNear = 10;
/// Of the floor. Less bare ground than this is the level's own squares and fields.
constexpr double kMostBareShare = 0.6;

std::vector<uint8_t> near_something(const Site& site) {
  const float reach = kNear * site.player.height;
  std::array<Vec3, 16> offsets;
  for (size_t i = 0; i < offsets.size(); ++i) {
    // Each is far from the one before, so that the first hit comes soon.
    const float turn = 2 * std::numbers::pi_v<float> * (static_cast<float>(7 * i) + 0.5F) / offsets.size();
    offsets[i] = Vec3{std::cos(turn), 0, std::sin(turn)} * reach;
  }
  std::vector<uint8_t> near(site.floor.size());
  parallel_ranges(near.size(), 1024, [&](size_t begin, size_t end) {
    Blockers recent;
    for (size_t point = begin; point < end; ++point) {
      const Vec3 waist = raised(site.floor.points[point], site.player.height / 2);
      near[point] = static_cast<uint8_t>(
          std::ranges::any_of(offsets, [&](Vec3 offset) { return site.sight.blocked(waist, waist + offset, recent); }));
    }
  });
  std::vector<uint32_t> found;
  for (const uint32_t marked : site.marker_points) {
    if (marked == kNoPoint || near[marked] != 0) continue;
    site.index.near(site.floor.points[marked], {reach, reach, reach}, found);
    for (const uint32_t point : found) near[point] = 1;
  }
  return near;
}

}  // namespace

std::vector<uint32_t> wander_points(const Site& site, std::vector<uint32_t> points) {
  const std::vector<uint8_t> near = near_something(site);
  double bare = 0, all = 0;
  for (const uint32_t point : points) {
    all += site.floor.areas[point];
    if (near[point] == 0) bare += site.floor.areas[point];
  }
  if (bare > kMostBareShare * all && bare < all)
    std::erase_if(points, [&](uint32_t point) { return near[point] == 0; });
  return points;
}

}  // namespace playheat
