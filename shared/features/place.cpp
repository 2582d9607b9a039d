#include "features/place.h"

#include "base/parallel.h"
#include "features/shape.h"
#include "floor/blur.h"

namespace playheat {

SightFeatures cast_sight(const Site& site, const Progress& progress) {
  SightFeatures seen;
  progress("Casting rays", 0);
  seen.shape = shape_features(site);
  progress("Finding who sees whom", 0.6);
  seen.views = find_views(site);
  return seen;
}

std::vector<float> place_features(const RouteMap& map, const Traffic& traffic, const SightFeatures& seen) {
  const Site& site = map.site;
  const size_t count = site.floor.size();
  std::vector<float> flow, features;
  std::optional<FloorBlur> blur;
  side_by_side({[&] { flow = flow_features(map, traffic, seen.views); },
                [&] {
                  blur.emplace(site.floor, 0.85F * site.player.height);
                  features.resize(count * kFeatureCount);
                }});
  parallel_ranges(count, 1024, [&](size_t begin, size_t end) {
    for (size_t point = begin; point < end; ++point) {
      float* out = std::copy_n(&seen.shape[point * kShapeFeatures.size()], kShapeFeatures.size(),
                               &features[point * kFeatureCount]);
      std::copy_n(&flow[point * kFlowFeatures.size()], kFlowFeatures.size(), out);
    }
  });
  return (*blur)(std::move(features), kFeatureCount);
}

}  // namespace playheat
