#pragma once

#include "evaluation/evaluation.h"
#include "play/predict_play.h"

namespace playheat {

/// From the time spent on each square metre, in any unit. `source` says, in a sentence, where that comes from.
Layer traffic_layer(const Site& site, std::vector<float> density, std::string_view source);

/// From the time spent at each point.
Layer chokepoint_layer(const Site& site, std::span<const float> seconds);

struct FlowMeasures {
  std::vector<Layer> layers;
  std::vector<Figure> figures;
  std::vector<std::string> notices;
};

/// Chokepoints, walking times, each team's traffic, where two sides meet, safety, and the balance figures.
FlowMeasures measure_flow(const RouteMap& map, const PredictedPlay& play);

}  // namespace playheat
