#include "evaluation/sight_layers.h"

#include "base/lists.h"

namespace playheat {

namespace {

/// Averages each viewer with those beside it that see about as much, which cuts the noise and keeps the edges.
std::vector<float> exposures(const FloorPlan& floor, const Views& views) {
  const Blocks& viewers = views.viewers;
  std::vector<float> values = views.sums_seen(floor.areas);
  std::vector<std::pair<uint32_t, uint32_t>> pairs;
  for (size_t i = 0; i < floor.walks.size(); i += 2) {
    const auto [a, b] = std::minmax(viewers.of_point[floor.walks[i]], viewers.of_point[floor.walks[i + 1]]);
    if (a != b) pairs.emplace_back(a, b);
  }
  pairs = distinct(std::move(pairs));
  for (int round = 0; round < 2; ++round) {
    std::vector<float> changes(values.size()), weights = viewers.areas;
    for (const auto& [a, b] : pairs) {
      const float less = std::min(values[a], values[b]);
      const bool is_open = less > Views::kOpenCells * floor.spacing * floor.spacing;
      if (std::abs(values[a] - values[b]) >= (is_open ? 1.5F : round == 0 ? 1.0F : 0) * views.noise * less) continue;
      const float weight = std::min(viewers.areas[a], viewers.areas[b]) / 2;
      for (const auto& [own, other] : {std::pair(a, b), {b, a}}) {
        changes[own] += weight * (values[other] - values[own]);
        weights[own] += weight;
      }
    }
    for (size_t i = 0; i < values.size(); ++i) values[i] += changes[i] / weights[i];
  }
  return values;
}

}  // namespace

std::vector<Layer> sight_layers(const Site& site, const Views& views) {
  const float height = site.player.height;
  const FloorBlur blur = blur_of(site, kSightBlur);
  return {{.id = "exposure",
           .title = "Exposure",
           .unit = "m²",
           .description = "The area of floor from which a player standing here can be seen.",
           .group = LayerGroup::sight,
           .high = 100 * std::ceil(5 * height * height),
           .low_means = "Hidden",
           .high_means = "Seen from everywhere",
           .values = blur(views.by_point(exposures(site.floor, views)))},
          {.id = "sightline",
           .title = "Longest sightline",
           .unit = "m",
           .description = "The distance to the furthest player who could be seen from here.",
           .group = LayerGroup::sight,
           .high = 10 * std::ceil(4 * height),
           .low_means = "Close quarters",
           .high_means = "Long range",
           .values = blur(views.by_point(views.longest))}};
}

}  // namespace playheat
