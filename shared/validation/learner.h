#pragma once

#include "enjoyment/additive/trainer.h"
#include "enjoyment/model.h"
#include "validation/khan_choices.h"

namespace playheat {

struct TrainOptions {
  Method method = Method::additive;
  uint32_t seed = 1;
  /// For the additive method, types of player: by this column of playthroughs.csv, or this many by clustering.
  std::string types_by;
  uint32_t type_count = 0;
  KhanChoices khan;  ///< For PRE and WSL.
};

/// One method, fitted to some of a study's rows.
struct Fitted {
  std::vector<bool> rows;
  std::optional<OrdinalFit> additive;
  std::optional<KhanModel> khan;
};

/// Any of the three methods, ready to fit any part of one study. What it prepares beforehand, the route habits and
/// the scale of the features, comes from positions alone and never from a rating.
class Learner {
 public:
  /// `of` must outlive it.
  Learner(const TrainingSet& of, TrainOptions with, const Progress& progress = {});
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;

  Fitted fit(std::vector<bool> rows, const Progress& progress = {}) const;
  /// The enjoyment layer of one of the study's maps, as if nobody had played it.
  std::vector<float> paint(const Fitted& fitted, size_t map) const;

  const TrainingSet& set;
  const TrainOptions options;
  const Opinions opinions;
  const StudyRoutes routes;
  std::optional<AdditiveTrainer> additive;
};

}  // namespace playheat
