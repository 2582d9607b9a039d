#include "validation/validate.h"

#include <map>

#include "base/text.h"
#include "evaluation/heat_accuracy.h"

namespace playheat {
namespace {

/// With fewer ratings than this, a learning curve has nothing to fit.
constexpr size_t kLeastForCurve = 40;

/// From a fit that has not seen the painting.
const std::vector<float>& heat_for(const Opinions& opinions, const Predictions& predictions, size_t map,
                                   size_t painting) {
  const auto spot = std::ranges::find_if(opinions.spots, [&](const JudgedSpot& one) {
    return one.kind == OpinionKind::paintings && one.map == map && one.source == painting;
  });
  if (predictions.folds.by_map || predictions.heat[map].empty() || spot == opinions.spots.end())
    return predictions.heat[map];
  return predictions.fold_heat[predictions.folds.of_row[opinions.size() + (spot - opinions.spots.begin())]];
}

void score_paintings(const Learner& learner, const Predictions& predictions, Validation& out) {
  const std::vector<Site>& sites = learner.set.sites;
  std::map<std::string, uint32_t> painters;
  std::vector<double> accuracies, chances;
  std::vector<uint32_t> units;
  for (size_t map = 0; map < sites.size(); ++map) {
    const std::string& name = sites[map].level.name;
    for (size_t i = 0; i < learner.set.paintings[map].size(); ++i) {
      const auto& [painter, classes] = learner.set.paintings[map][i];
      const std::vector<float>& heat = heat_for(learner.opinions, predictions, map, i);
      if (heat.empty()) {
        out.notices.push_back(
            text("The painting of ", name, " by ", painter, " was not scored, since that map could not be held out."));
        continue;
      }
      const HeatAccuracy score = heat_accuracy(heat, classes, sites[map].floor.areas);
      out.findings.paintings.push_back(
          {name, painter, accuracies.emplace_back(score.accuracy), chances.emplace_back(score.chance)});
      units.push_back(painters.try_emplace(painter, painters.size()).first->second);
    }
  }
  if (units.empty()) return;
  // One painter's maps are all that there is to resample.
  for (uint32_t i = 0; i < units.size() && painters.size() == 1; ++i) units[i] = i;
  out.findings.heat_map_accuracy = resampled_mean(accuracies, units);
  out.findings.heat_map_chance = resampled_mean(chances, units);
}

/// Repeats the validation on ever smaller shares of the matches.
void add_learning_curve(Findings& findings, const Learner& learner, std::optional<size_t> most_folds,
                        const Progress& progress) {
  if (findings.predictors.empty()) return;
  const uint32_t all = findings.rated + findings.pairs;
  for (const double share : {0.0625, 0.125, 0.25, 0.5}) {
    if (share * all < kLeastForCurve) continue;
    progress("Drawing the learning curve", share);
    const Predictions predictions = predict_held_out(learner, {.most_folds = most_folds, .training_share = share});
    findings.learning_curve.push_back(
        {static_cast<uint32_t>(share * all), test_against_chance(learner.opinions, predictions).gain});
  }
  findings.learning_curve.push_back({all, findings.chance.gain});
}

}  // namespace

Validation validate(const Learner& learner, const ValidateOptions& options, const Progress& progress) {
  PredictOptions held_out{.most_folds = options.most_folds};
  for (const std::vector<Painting>& paintings : learner.set.paintings)
    held_out.painted_maps.push_back(options.paint_every_map || !paintings.empty());
  const Predictions predictions =
      predict_held_out(learner, held_out, progress.part(0, options.learning_curve ? 0.4 : 1));
  Validation validation{summarise(learner, predictions), predictions.heat};
  score_paintings(learner, predictions, validation);
  if (options.learning_curve)
    add_learning_curve(validation.findings, learner, options.most_folds, progress.part(0.4, 1));
  return validation;
}

}  // namespace playheat
