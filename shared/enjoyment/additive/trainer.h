#pragma once

#include "enjoyment/additive/additive.h"
#include "enjoyment/opinions.h"
#include "play/study_play.h"
#include "study/player_types.h"

namespace playheat {

/// Describes a study's places and tracks once, and then fits any part of it quickly.
class AdditiveTrainer {
 public:
  /// All that it is given must outlive it. `earlier` is the model to continue, or null.
  AdditiveTrainer(const TrainingSet& set, const Opinions& opinions, const StudyPlay& play, uint64_t seed,
                  const AdditiveModel* earlier, const Progress& progress = {});

  /// The weights are those of the terms, then those of the context's columns.
  OrdinalFit fit(const std::vector<bool>& rows) const;
  /// The same, but starting from the earlier model's curves. Also gives the multiple of those that it kept.
  std::pair<OrdinalFit, double> fit_from_earlier(const std::vector<bool>& rows) const;
  /// What the places on a row's track add to its score. For a spot, how far the score agrees with the opinion.
  double place_score(const OrdinalFit& fit, size_t row) const;
  /// The variance of that on a map that `fit` has not seen, from the weights' errors and the map's own deviation.
  double place_doubt(const OrdinalFit& fit, size_t row) const;
  AdditiveModel model(const OrdinalFit& fit, const std::vector<bool>& rows, const PlayerTypes& types = {}) const;

  /// The phrases for the kinds of place that `model` puts highest, and for those that it puts lowest. At most three
  /// each.
  std::pair<std::vector<std::string>, std::vector<std::string>> likings(const AdditiveModel& model) const;

  std::span<const float> features(size_t map) const { return features_[map]; }

 private:
  OrdinalData data_about(const std::vector<bool>& rows) const;
  void average_tracks(size_t map);

  const TrainingSet& set_;
  const Opinions& opinions_;
  uint64_t seed_;
  const AdditiveModel* earlier_;
  std::span<const std::vector<float>> features_;
  Matrix places_;  ///< A sample of those played, standardised.
  AdditiveModel unweighted_;
  Matrix design_;
  Matrix map_means_;  ///< Of the terms of each map's rows.
};

}  // namespace playheat
