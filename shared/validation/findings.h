#pragma once

#include "validation/chance.h"

namespace playheat {

struct PredictorResult {
  std::string name;
  std::optional<Estimate> accuracy;       ///< The share of ratings that it got exactly right.
  std::optional<Estimate> pair_accuracy;  ///< A tie counts for half.
  Estimate log_loss;
  PLAYHEAT_FIELDS(name, accuracy, pair_accuracy, log_loss)
};

/// One of Khan's aggregators or voting rules. These see all of a playthrough's telemetry, not only its geometry.
struct RuleResult {
  std::string name;
  Estimate accuracy;
  Estimate binary_accuracy;  ///< Five stars or fewer.
  PLAYHEAT_FIELDS(name, accuracy, binary_accuracy)
};

struct MapResult {
  std::string map;
  uint32_t rated = 0;
  double mean_stars = 0;
  double mean_place_score = 0;
  double correlation = 0;  ///< Spearman's, of its playthroughs' place scores with their ratings.
  PLAYHEAT_FIELDS(map, rated, mean_stars, mean_place_score, correlation)
};

struct PaintingResult {
  std::string map, painter;
  double accuracy = 0, chance = 0;
  PLAYHEAT_FIELDS(map, painter, accuracy, chance)
};

struct CurvePoint {
  uint32_t opinions = 0;  ///< In the whole study, at this share of it.
  Estimate gain;
  PLAYHEAT_FIELDS(opinions, gain)
};

/// How a method does on playthroughs that it was not fitted to. The field names are those of `validate --json`.
struct Findings {
  Method method = Method::additive;
  std::string rating_column, rating_meaning;
  std::string scheme;   ///< Empty if nothing could be held out, and then so is the rest.
  bool by_map = false;  ///< Whether whole maps were held out.
  uint32_t rated = 0, pairs = 0, marks = 0, painted = 0;  ///< The last counts the paintings that were learnt from.
  bool beats_chance = false;                              ///< On ratings and pairs together, on marks, or on paintings.
  ChanceTest chance;  ///< Of ratings and pairs. Without any, only the best kind's p-value and verdict.
  std::vector<KindResult> kinds;
  std::vector<PredictorResult> predictors;  ///< For ratings and pairs: the majority class, no geometry, and the model.
  std::vector<RuleResult> rules;            ///< The majority class first, if there are any.
  std::optional<Estimate> rating_and_winning;
  std::vector<MapResult> maps;
  std::optional<double> whole_level_correlation;  ///< Spearman's, over the maps' mean place scores and mean stars.
  std::vector<PaintingResult> paintings;
  std::optional<Estimate> heat_map_accuracy, heat_map_chance;  ///< Over the paintings, resampled by painter.
  std::vector<CurvePoint> learning_curve;
  PLAYHEAT_FIELDS(method, rating_column, rating_meaning, scheme, rated, pairs, beats_chance, chance, predictors, rules,
                  rating_and_winning, maps, whole_level_correlation, paintings, heat_map_accuracy, heat_map_chance,
                  learning_curve, marks, painted, kinds)
};

Findings summarise(const Learner& learner, const Predictions& predictions);

}  // namespace playheat
