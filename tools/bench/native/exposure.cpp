#include "base/archive.h"
#include "base/parallel.h"
#include "base/random.h"
#include "evaluation/sight_layers.h"
#include "measure.h"

namespace playheat::bench {

void exposure(const Arguments& arguments) {
  constexpr int kPlaces = 100;
  const fs::path folder = arguments.at(0);
  const Site site = find_site(from_bytes<Level>(cli::read_bytes(folder / "level")),
                              from_bytes<Player>(cli::read_bytes(folder / "player")));
  Views views;
  report("views_ms", time_ms([&] { views = find_views(site); }));
  const std::vector<float> ours = sight_layers(site, views).front().values;
  const FloorPlan& floor = site.floor;
  const auto eye_at = [&](size_t point) { return raised(floor.points[point], site.player.eye_height); };
  const auto brute_force = [&](uint32_t point) {
    Blockers recent;
    float area = 0;
    for (size_t other = 0; other < floor.size(); ++other)
      area += site.sight.blocked(eye_at(point), eye_at(other), recent) ? 0 : floor.areas[other];
    return area;
  };
  Random random(1);
  int near_blurred = 0, near_point = 0;
  for (int i = 0; i < kPlaces; ++i) {
    const uint32_t place = random.weighted(floor.areas);
    // The blur is symmetric, so what it spreads from a place is what it gathers there.
    std::vector<float> weights(floor.size());
    weights[place] = 1;
    weights = blur_of(site, kSightBlur)(std::move(weights));
    double sum = 0, total = 0;
    for (uint32_t point = 0; point < floor.size(); ++point) {
      const float weight = weights[point] * floor.areas[point] / floor.areas[place];
      if (weight < 0.002F) continue;
      sum += weight * brute_force(point);
      total += weight;
    }
    near_blurred += std::abs(ours[place] / (sum / total) - 1) <= 0.15 ? 1 : 0;
    near_point += std::abs(ours[place] / brute_force(place) - 1) <= 0.15 ? 1 : 0;
  }
  report("share_near_blurred", static_cast<double>(near_blurred) / kPlaces);
  report("share_near_point", static_cast<double>(near_point) / kPlaces);
}

}  // namespace playheat::bench
