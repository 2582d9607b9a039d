#pragma once

#include "evaluation/evaluation.h"
#include "telemetry/count/play_counts.h"

namespace playheat {

/// Time spent, each action per minute spent, and the number of samples behind them.
void add_measured_layers(Evaluation& evaluation, const Site& site, const PlayCounts& play);

}  // namespace playheat
