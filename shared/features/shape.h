#pragma once

#include "floor/site.h"

namespace playheat {

/// kShapeFeatures for each floor point in turn.
std::vector<float> shape_features(const Site& site, const Progress& progress);

}  // namespace playheat
