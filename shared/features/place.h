#pragma once

#include "features/catalogue.h"
#include "features/flow.h"

namespace playheat {

/// What rays tell of a floor. It stays valid while the visible surfaces, the player and the floor stay the same.
struct SightFeatures {
  std::vector<float> shape;
  Views views;
};

SightFeatures cast_sight(const Site& site, const Progress& progress = {});

/// kFeatureCount numbers for each floor point in turn, lightly blurred, since sixteen headings are a rough sample.
std::vector<float> place_features(const RouteMap& map, const Traffic& traffic, const SightFeatures& seen);

}  // namespace playheat
