// Hierarchical ordered-probit regression, from ordered answers, preferences between rows (Thurstone 1927) and
// contrasts. It takes Newton steps to the posterior mode, and sets the strength of its priors by the evidence (MacKay
// 1992).
#pragma once

#include "learn/matrix.h"
#include "learn/ordinal/raters.h"

namespace playheat {

struct RowPreference {
  uint32_t preferred, other;
};

/// A row that is itself a difference, and was judged to be above 0.
struct Contrast {
  uint32_t row;
  double weight;  ///< 1 for one independent judgement.
};

struct OrdinalData {
  /// The first columns are the pooled ones, and the rest have a fixed, wide prior.
  const Matrix* x = nullptr;
  /// For each pooled column, its family. The columns of a family share a prior variance, which is learnt.
  std::vector<uint8_t> families;
  /// The pooled columns come in blocks, of which a few may have one of these variances on top. May be empty.
  std::vector<std::vector<double>> strong_shapes;
  /// For each row. Every group has its own small deviation from the pooled weights, so that what is true of one group
  /// alone is not taken for a general law.
  std::vector<uint32_t> groups;
  double deviation = 0;         ///< Its variance with many groups, as a share of that of the pooled weights.
  std::vector<double> offsets;  ///< Added to each row's score. May be empty.

  size_t class_count = 2;
  std::vector<OrdinalAnswer> answers;
  std::vector<RowPreference> preferences;
  std::vector<Contrast> contrasts;
};

struct OrdinalFit {
  std::vector<double> weights;
  Cuts cuts;
  Raters raters;
  std::vector<double> scores;  ///< Of every row, with its group's deviation and its offset.
  double deviation_variance = 0;
  Matrix draws;  ///< Each row is the pooled weights' error in one draw from the posterior.
};

OrdinalFit fit_ordinal(const OrdinalData& data, size_t draw_count, uint64_t seed);

}  // namespace playheat
