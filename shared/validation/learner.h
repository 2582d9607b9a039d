#pragma once

#include "enjoyment/additive/trainer.h"
#include "enjoyment/model.h"

namespace playheat {

/// What the user has chosen of PRE's and WSL's settings.
struct KhanChoices {
  bool thesis = false;  ///< Whether the rest start from the thesis's settings instead of the defaults.
  std::optional<Encoding> encoding;
  std::optional<float> period;
  std::vector<uint32_t> windows;   ///< Of a motion, a behaviour and a moment; or empty.
  std::vector<uint32_t> clusters;  ///< The same, but the moment's may be left out.

  bool operator==(const KhanChoices&) const = default;

  /// To fit these playthroughs with. Throws if one is out of range.
  KhanSettings settings(Method method, const TrainingSet& set, std::span<const uint32_t> playthroughs) const;
};

struct TrainOptions {
  Method method = Method::additive;
  uint32_t seed = 1;
  /// For the additive method, types of player: by this column of playthroughs.csv, or this many by clustering.
  std::string types_by;
  uint32_t type_count = 0;
  KhanChoices khan;  ///< For PRE and WSL.
  Model earlier;     ///< Gives the modes that the study has no play in, and the heat if it has no opinions.
  Earlier use = Earlier::other_game;

  bool continues() const { return use == Earlier::continued; }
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

  /// The curves that the final fit starts from, or null.
  const AdditiveModel* earlier_curves() const;

  const TrainingSet& set;
  const TrainOptions options;
  const Opinions opinions;
  const StudyPlay play;
  std::optional<AdditiveTrainer> additive;
};

}  // namespace playheat
