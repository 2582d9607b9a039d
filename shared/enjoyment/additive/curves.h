// The function of place is a sum of one smooth curve for each feature: a line and three bumps.
#pragma once

#include "features/catalogue.h"
#include "learn/matrix.h"

namespace playheat {

inline constexpr size_t kTermsPerCurve = 4;
inline constexpr size_t kTermCount = kFeatureCount * kTermsPerCurve;

/// Puts places on the scale of those where the study's players spent their time.
struct PlaceScale {
  std::vector<float> centres;     ///< By feature.
  std::vector<float> factors;     ///< By feature: one over the standard deviation, or 0 if it never varied.
  std::vector<float> term_means;  ///< So that the average place has no effect.
  PLAYHEAT_FIELDS(centres, factors, term_means)

  /// In standard deviations. A feature that the level lacks is average.
  void standardise(std::span<const float> features, std::span<float> standard) const;
  /// The terms of every curve in turn. Beyond what training saw, the curves stay level.
  void expand(std::span<const float> standard, std::span<float> terms) const;
};

/// `places` has the features of a place in each row. Features keep the scale that they have in `earlier`, if any, so
/// that its curves mean the same.
PlaceScale scale_of(const Matrix& places, const PlaceScale* earlier = nullptr);

}  // namespace playheat
