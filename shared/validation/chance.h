#pragma once

#include "validation/estimate.h"
#include "validation/predictions.h"

namespace playheat {

/// For each of the study's answers and then each of its preferences: the log of the chance that `predictor` gave it.
std::vector<double> log_chances(const Opinions& opinions, const Folds& folds, const Predictor& predictor);

/// The resampling unit of each of those.
std::vector<uint32_t> opinion_units(const Opinions& opinions, const Folds& folds);

/// Whether geometry helps more than it would if ratings had nothing to do with it. Gains are in log loss an opinion.
struct ChanceTest {
  Estimate gain;             ///< Over the same model without geometry.
  double permuted_gain = 0;  ///< The mean gain when ratings are permuted within each map.
  double p_value = 1;
  bool beats_chance = false;
  PLAYHEAT_FIELDS(gain, permuted_gain, p_value, beats_chance)
};

ChanceTest test_against_chance(const Opinions& opinions, const Predictions& predictions);

/// One kind of opinion, against its own chance level.
struct KindResult {
  OpinionKind kind = OpinionKind::ratings;
  uint32_t count = 0;  ///< For paintings, of patches of paint.
  /// The share of ratings that are exactly right, of pairs in the right order, or of liked and disliked places that are
  /// on the right side of the average.
  Estimate accuracy;
  double chance = 0.5;
  double p_value = 1;
  bool beats_chance = false;
  PLAYHEAT_FIELDS(kind, count, accuracy, chance, p_value, beats_chance)
};

/// Whether the held-out heat is higher at liked places than at disliked ones, more than if their opinions were
/// shuffled. Where nearly all are of one sort, they are held against the average place. `kind` must have spots.
KindResult test_spots(const Opinions& opinions, const Predictions& predictions, OpinionKind kind);

}  // namespace playheat
