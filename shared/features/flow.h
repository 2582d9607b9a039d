#pragma once

#include "features/views.h"
#include "routes/traffic.h"

namespace playheat {

/// kFlowFeatures for each floor point in turn: its place in the level's routes. NaN where the level has no objective,
/// or no spawn, to measure against.
std::vector<float> flow_features(const RouteMap& map, const ExpectedTime& expected, const Views& views);

}  // namespace playheat
