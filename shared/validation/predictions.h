#pragma once

#include "validation/folds.h"
#include "validation/learner.h"

namespace playheat {

/// A predicted score, give or take.
struct Guess {
  double score = 0;
  double variance = 0;
};

/// What one fold's fit needs to turn a score into chances.
struct Scoring {
  Cuts cuts;
  Raters raters;
  double offset_variance = 0;  ///< Of a new map.

  double log_chance(const OrdinalAnswer& answer, Guess guess) const;
  uint8_t likeliest(const OrdinalAnswer& answer, Guess guess) const;
};

/// One predictor's scores for every row, each from the fold that left it out.
struct Predictor {
  std::vector<Scoring> folds;
  std::vector<double> context;  ///< From the map's offset and what is known of the player.
  std::vector<Guess> place;     ///< From geometry. All 0 for a baseline.

  Guess operator[](uint32_t row) const { return {context[row] + place[row].score, place[row].variance}; }
};

struct Predictions {
  Folds folds;
  Predictor majority, no_geometry, model;
  std::vector<RatingForecast> rules;          ///< PRE's and WSL's own forecasts, by row.
  std::vector<std::vector<float>> heat;       ///< By map, where it was asked for: from the fold that left the map out.
  std::vector<std::vector<float>> fold_heat;  ///< By fold, if that was asked for of a study's only map.
};

struct PredictOptions {
  std::optional<size_t> most_folds;
  double training_share = 1;  ///< Of each fold's matches, for learning curves.
  std::vector<bool> painted_maps;
};

/// With fewer than two folds, the predictors are empty.
Predictions predict_held_out(const Learner& learner, const PredictOptions& options, const Progress& progress = {});

}  // namespace playheat
