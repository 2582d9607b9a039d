#pragma once

#include "evaluation/evaluation.h"
#include "routes/traffic.h"

namespace playheat {

/// From the time spent at each point. `source` says, in a sentence, where that comes from.
Layer traffic_layer(const Site& site, std::vector<float> seconds, std::string_view source);

struct FlowMeasures {
  std::vector<Layer> layers;
  std::vector<Figure> figures;
  std::vector<std::string> notices;
};

/// Chokepoints, walking times, each team's traffic, safety, and the balance figures.
FlowMeasures measure_flow(const RouteMap& map, const Habits& habits, std::span<const float> seconds);

}  // namespace playheat
