// Exporters mirror, swap and scale axes, and loggers record the camera. Such telemetry would give a heat map that is
// wrong without looking it, so we test whether it stands on the floor, and whether some other reading stands better.
#pragma once

#include "telemetry/align/position_sample.h"

namespace playheat {

/// Throws telemetry_off_floor, with the setting that would fit if we find one. `setting` is what the positions have
/// already been put through. A user who gives one is overruled only when it is plainly wrong.
void check_alignment(std::span<const PositionSample> levels, const std::optional<Axes>& setting);

}  // namespace playheat
