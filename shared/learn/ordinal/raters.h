#pragma once

#include <cstdint>

#include "learn/ordinal/probit.h"

namespace playheat {

inline constexpr uint32_t kUnknownRater = ~0U;

/// One ordered answer about a row of the data.
struct OrdinalAnswer {
  uint32_t row;
  uint8_t value;  ///< From 0.
  uint32_t rater = kUnknownRater;
};

/// How one person uses the scale: what they feel is `offset` plus `scale` times the score and its noise.
struct Rater {
  double offset = 0;
  double scale = 1;
};

struct Raters {
  std::vector<Rater> known;
  double offset_variance = 0;

  Rater operator[](uint32_t rater) const { return rater < known.size() ? known[rater] : Rater{}; }
  IntervalFit fit(const Cuts& cuts, const OrdinalAnswer& answer, double score) const;
};

/// Cuts that give each class its share of the answers, if scores are 0.
Cuts cuts_from_shares(std::span<const OrdinalAnswer> answers, size_t class_count);

/// Each rater's scale, from how far their answers stray from their own mean, shrunk towards 1.
Raters rater_scales(std::span<const OrdinalAnswer> answers, const Cuts& cuts);

/// One Newton step for the offsets, shrunk by how much raters prove to differ. `scores` is by row.
void improve_offsets(Raters& raters, const Cuts& cuts, std::span<const OrdinalAnswer> answers,
                     std::span<const double> scores);

/// Newton steps for each cut in turn.
void improve_cuts(Cuts& cuts, const Raters& raters, std::span<const OrdinalAnswer> answers,
                  std::span<const double> scores);

}  // namespace playheat
