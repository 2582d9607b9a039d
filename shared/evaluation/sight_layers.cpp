#include "evaluation/sight_layers.h"

#include "floor/blur.h"

namespace playheat {

std::vector<Layer> sight_layers(const Site& site, const Views& views) {
  std::vector<float> exposures, sightlines;
  const std::vector<float> areas = views.by_target(site.floor.areas);
  for (size_t viewer = 0; viewer < views.small.size(); ++viewer) {
    float area = 0, longest = 0;
    views.for_each_seen(viewer, [&](size_t target) {
      area += areas[target];
      longest = std::max(longest,
                         distance(site.floor.points[views.targets[viewer]], site.floor.points[views.targets[target]]));
    });
    exposures.push_back(area);
    sightlines.push_back(longest);
  }
  const float height = site.player.height;
  const FloorBlur blur(site.floor, 0.8F * height);
  return {{.id = "exposure",
           .title = "Exposure",
           .unit = "m²",
           .description = "The area of floor from which a player standing here can be seen.",
           .group = LayerGroup::sight,
           .high = 100 * std::ceil(5 * height * height),
           .low_means = "Hidden",
           .high_means = "Seen from everywhere",
           .values = blur(views.by_point(exposures))},
          {.id = "sightline",
           .title = "Longest sightline",
           .unit = "m",
           .description = "The distance to the furthest player who could be seen from here.",
           .group = LayerGroup::sight,
           .high = 10 * std::ceil(4 * height),
           .low_means = "Close quarters",
           .high_means = "Long range",
           .values = blur(views.by_point(sightlines))}};
}

}  // namespace playheat
