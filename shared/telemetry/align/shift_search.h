// An export may move a level's origin, as Unity's does to the middle of what was chosen.
#pragma once

#include "telemetry/align/axes_search.h"

namespace playheat {

/// `reading`, with the shift that puts most of the level's positions on its floor. It is found to within a few metres.
Reading roughly_shifted(const PositionSample& level, Reading reading);

/// The middle of the nearby shifts that fit best.
Reading finely_shifted(const PositionSample& level, Reading reading);

}  // namespace playheat
