#include "floor/analysis/balance.h"

#include <numeric>

#include "base/parallel.h"
#include "base/statistics.h"
#include "base/vec.h"

namespace playheat {
namespace {

/// Floor counts as a side's own above this safety, as in the Sketchbook.
constexpr float kSafe = 0.35F;

/// One less the mean relative difference between two sides.
double evenness(std::span<const double> values) {
  double difference = 0;
  for (const double a : values) {
    for (const double b : values) difference += a == b ? 0 : std::abs(a - b) / std::max(a, b);
  }
  return 1 - difference / static_cast<double>(values.size() * (values.size() - 1));
}

/// The mean area that a flood from `side` covers before it finds another side.
double area_explored(const Side& side, std::span<const Side> sides, std::span<const float> areas) {
  std::vector<float> finds;
  for (const Side& other : sides) {
    if (&other == &side) continue;
    float found = kInfinity;
    for (const uint32_t spawn : other.spawns) found = std::min(found, side.seconds[spawn]);
    finds.push_back(found);
  }
  std::ranges::sort(finds);
  double covered = 0;
  for (size_t point = 0; point < areas.size(); ++point) {
    const float seconds = side.seconds[point];
    if (seconds < kInfinity)
      covered += areas[point] * static_cast<double>(finds.end() - std::ranges::lower_bound(finds, seconds));
  }
  return covered / static_cast<double>(finds.size());
}

}  // namespace

Balance measure_balance(std::span<const Side> sides, std::span<const uint32_t> resources,
                        std::span<const float> areas) {
  const double total = std::accumulate(areas.begin(), areas.end(), 0.0);
  Balance balance;
  std::vector<double> owned(sides.size()), explored(sides.size());
  for (size_t point = 0; point < areas.size(); ++point) {
    size_t nearest = 0;
    float first = kInfinity, second = kInfinity;
    for (size_t side = 0; side < sides.size(); ++side) {
      const float seconds = sides[side].seconds[point];
      second = std::min(second, std::max(first, seconds));
      if (seconds < first) nearest = side;
      first = std::min(first, seconds);
    }
    const float safety = first == second ? 0 : second == kInfinity ? 1 : (second - first) / (second + first);
    balance.safety.push_back(safety);
    if (safety > kSafe) owned[nearest] += areas[point] / total;
  }
  parallel_for(sides.size(), [&](size_t i) { explored[i] = area_explored(sides[i], sides, areas) / total; });

  for (const uint32_t point : resources)
    balance.resource_control += balance.safety[point] / static_cast<double>(resources.size());
  // Only the nearest side has any safety, so 2 (N - 1) of the N (N - 1) ordered pairs differ, each by that much.
  balance.resource_balance = 1 - 2 * balance.resource_control / static_cast<double>(sides.size());
  balance.area_control = std::accumulate(owned.begin(), owned.end(), 0.0);
  balance.area_balance = evenness(owned);
  balance.exploration = mean(explored);
  balance.exploration_balance = evenness(explored);
  return balance;
}

}  // namespace playheat
