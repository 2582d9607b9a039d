#pragma once

#include "features/views.h"
#include "routes/route_map.h"

namespace playheat {

/// What players usually meet in an arena.
inline constexpr float kUsualTraffic = 1.3F;

/// Where players spend their time, as `density_of` has it, blurred.
struct Traffic {
  std::vector<float> all;
  std::vector<float> for_objectives;  ///< Without objectives, whatever players go for is their objective.
};

/// kFlowFeatures for each floor point in turn: its place in the level's routes. NaN where the level has no objective,
/// or no spawn, to measure against, and for the rates.
std::vector<float> flow_features(const RouteMap& map, const Traffic& traffic, const Views& views);

}  // namespace playheat
