#include "exports/storeys.h"

#include <numeric>

#include "display/floor_cells.h"

namespace playheat::cli {
namespace {

constexpr size_t kMostStoreys = 6, kHeightsTried = 128;
/// A cut must uncover this share of the floor to be worth a panel.
constexpr double kLeastUncovered = 0.05;

}  // namespace

std::vector<Storey> storeys_of(const FloorPlan& floor) {
  Box box;
  for (const Vec3 point : floor.points) box.add(point);
  const double total = std::accumulate(floor.areas.begin(), floor.areas.end(), 0.0);
  const float band = box.size().y / kHeightsTried + 1e-3F;
  const auto band_of = [&](uint32_t point) { return static_cast<size_t>((floor.points[point].y - box.low.y) / band); };

  // Each of these has the next point above it. A cut between the two uncovers it.
  std::vector<uint32_t> hidden;
  for (uint32_t point = 0; point + 1 < floor.size(); ++point) {
    if (grid_cell(floor, point) == grid_cell(floor, point + 1)) hidden.push_back(point);
  }
  // Cutting across a walk parts a room, so between equals the cut goes through stairs.
  std::vector<double> costs(kHeightsTried + 1);
  for (size_t i = 0; i < floor.walks.size(); i += 2) {
    const auto [low, high] = std::minmax({band_of(floor.walks[i]), band_of(floor.walks[i + 1])});
    for (size_t cut = low + 1; cut <= high; ++cut) costs[cut] += 0.5 * floor.spacing * floor.spacing;
  }

  // And as high as it can, so that crates and steps stay with the floor that they stand on.
  for (size_t cut = 0; cut <= kHeightsTried; ++cut)
    costs[cut] -= 0.06 * total * static_cast<double>(cut) / kHeightsTried;

  std::vector<float> cuts{-kInfinity, kInfinity};
  while (cuts.size() <= kMostStoreys) {
    std::vector<double> uncovered(kHeightsTried + 1);
    for (const uint32_t point : hidden) {
      for (size_t cut = band_of(point) + 1; cut <= band_of(point + 1); ++cut) uncovered[cut] += floor.areas[point];
    }
    size_t best = 0;
    for (size_t cut = 1; cut <= kHeightsTried; ++cut) {
      if (uncovered[cut] < kLeastUncovered * total) continue;
      if (best == 0 || uncovered[cut] - costs[cut] > uncovered[best] - costs[best]) best = cut;
    }
    if (best == 0) break;
    cuts.push_back(box.low.y + band * static_cast<float>(best));
    std::erase_if(hidden, [&](uint32_t point) { return band_of(point) < best && band_of(point + 1) >= best; });
  }
  std::ranges::sort(cuts);
  std::vector<Storey> storeys;
  for (size_t i = 1; i < cuts.size(); ++i) storeys.push_back({cuts[i - 1], cuts[i]});
  return storeys;
}

}  // namespace playheat::cli
