#pragma once

#include "enjoyment/additive/additive.h"
#include "enjoyment/opinions.h"
#include "play/study_play.h"
#include "study/player_types.h"

namespace playheat {

/// Describes a study's places and tracks once, and then fits any part of it quickly.
class AdditiveTrainer {
 public:
  /// All three must outlive it.
  AdditiveTrainer(const TrainingSet& set, const Opinions& opinions, const StudyPlay& play, uint64_t seed,
                  const Progress& progress = {});

  /// The weights are those of the terms, then those of the context's columns.
  OrdinalFit fit(const std::vector<bool>& rows) const;
  /// What the places on a row's track add to its score.
  double place_score(const OrdinalFit& fit, size_t row) const;
  /// The variance of that on a map that `fit` has not seen, from the weights' errors and the map's own deviation.
  double place_doubt(const OrdinalFit& fit, size_t row) const;
  AdditiveModel model(const OrdinalFit& fit, const std::vector<bool>& rows, const PlayerTypes& types = {}) const;

  std::span<const float> features(size_t map) const { return features_[map]; }

 private:
  OrdinalData data_about(const std::vector<bool>& rows) const;
  void average_tracks(size_t map);

  const TrainingSet& set_;
  const Opinions& opinions_;
  uint64_t seed_;
  std::span<const std::vector<float>> features_;
  AdditiveModel unweighted_;
  Matrix design_;
  Matrix map_means_;  ///< Of the terms of each map's rows.
};

}  // namespace playheat
