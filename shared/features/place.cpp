#include "features/place.h"

#include "features/shape.h"
#include "floor/blur.h"

namespace playheat {

SightFeatures cast_sight(const Site& site, const Progress& progress) {
  return {shape_features(site, progress.part(0, 0.5)), find_views(site, progress.part(0.5, 1))};
}

std::vector<float> place_features(const RouteMap& map, const Traffic& traffic, const SightFeatures& seen) {
  const Site& site = map.site;
  const FloorBlur blur = blur_of(site, 0.85F);
  const auto shape = recall(site.memo, [&] { return blur(seen.shape, kShapeFeatures.size()); });
  const std::vector<float> flow = blur(flow_features(map, traffic, seen.views), kFlowFeatures.size());
  std::vector<float> features;
  features.reserve(site.floor.size() * kFeatureCount);
  for (size_t point = 0; point < site.floor.size(); ++point) {
    for (const auto& [values, width] : {std::pair(shape.get(), kShapeFeatures.size()), {&flow, kFlowFeatures.size()}})
      features.insert(features.end(), values->data() + point * width, values->data() + (point + 1) * width);
  }
  return features;
}

}  // namespace playheat
