// Exporters mirror, swap and scale axes, and loggers record the camera. Such telemetry would give a heat map that is
// wrong without looking it, so we test whether it stands on the floor, and whether some other reading stands better.
#pragma once

#include "telemetry/align/position_sample.h"

namespace playheat {

/// Why telemetry can't be used as it is, and the setting that would mend it, if we find one.
struct Misfit {
  std::string message;
  std::string axes;                 ///< The whole setting, in place of the present one.
  std::vector<std::string> rivals;  ///< Other axes that fit as well, as on a symmetric level.
  std::optional<double> tick_rate;  ///< Where times are not seconds: the usual rate nearest to the player's speed.
  PLAYHEAT_FIELDS(message, axes, rivals, tick_rate)
};

/// `setting` is what the positions have already been put through. A user who gives one is overruled only when it is
/// plainly wrong.
std::optional<Misfit> find_misfit(std::span<const PositionSample> levels, const std::optional<Axes>& setting);

/// Throws that as telemetry_off_floor.
void check_alignment(std::span<const PositionSample> levels, const std::optional<Axes>& setting);

/// For a playtest, before it is counted. Takes out the files that are of other levels, with a notice and a refusal in
/// their reports, and tests the rest. Their tracks can be visited, to be shown, even if they don't fit.
std::optional<Misfit> fit_playtest(const Site& site, Telemetry& telemetry);

}  // namespace playheat
