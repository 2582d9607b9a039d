#pragma once

#include "evaluation/evaluation.h"
#include "features/views.h"

namespace playheat {

/// In player heights.
inline constexpr float kSightBlur = 0.8F;

/// Exposure and the longest sightline.
std::vector<Layer> sight_layers(const Site& site, const Views& views);

}  // namespace playheat
