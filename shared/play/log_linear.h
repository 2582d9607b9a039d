#pragma once

#include "floor/site.h"
#include "play/mode_model.h"

namespace playheat {

/// One level's features, each point's in turn.
struct FeatureRows {
  const Site* site;
  std::span<const float> goals;
  std::span<const float> places;  ///< The whole catalogue, or only its shape features.
};

/// Blurred over about a player's height before its exponential is taken.
std::vector<float> amounts_of(const LogLinear& sum, const FeatureRows& rows);

/// At a place whose every feature is in the middle of its range.
float usual_amount(const LogLinear& sum);

/// What was recorded on one level.
struct Recorded {
  FeatureRows rows;
  std::vector<float> logs;     ///< What the sum should be at each point, but for a constant.
  std::vector<float> weights;  ///< Of each point. They add up to how much the level counts, from 0 to 1.
};

/// Ridge regression on every feature, of the differences within each level. It shrinks towards `trust` times the
/// `usual` weights. The offset is left at 0.
LogLinear fit_log_linear(std::span<const Recorded> levels, const LogLinear& usual, double trust);

}  // namespace playheat
