#include "validation/validate.h"

#include <map>

#include "base/text.h"

namespace playheat {
namespace {

/// With fewer ratings than this, a learning curve has nothing to fit.
constexpr size_t kLeastForCurve = 40;

void score_paintings(std::span<const Site> sites, std::span<const std::vector<Painting>> paintings, Validation& out) {
  std::map<std::string, uint32_t> painters;
  std::vector<double> accuracies, chances;
  std::vector<uint32_t> units;
  for (size_t map = 0; map < sites.size(); ++map) {
    const std::string& name = sites[map].level.name;
    for (const auto& [painter, classes] : paintings[map]) {
      if (out.heat[map].empty()) {
        out.notices.push_back(text("The painting of ", name, " by ", painter,
                                   " was not scored, since that map has no ratings to hold out."));
        continue;
      }
      const HeatAccuracy score = heat_accuracy(out.heat[map], classes, sites[map].floor.areas);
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
void add_learning_curve(Findings& findings, const Learner& learner, const Progress& progress) {
  if (findings.scheme.empty()) return;
  const uint32_t all = findings.rated + findings.pairs;
  for (const double share : {0.0625, 0.125, 0.25, 0.5}) {
    if (share * all < kLeastForCurve) continue;
    progress("Drawing the learning curve", share);
    const Predictions predictions = predict_held_out(learner, {.training_share = share});
    findings.learning_curve.push_back(
        {static_cast<uint32_t>(share * all), test_against_chance(learner.opinions, predictions).gain});
  }
  findings.learning_curve.push_back({all, findings.chance.gain});
}

}  // namespace

Validation validate(const Learner& learner, ValidateOptions options, const Progress& progress) {
  options.paintings.resize(learner.set.sites.size());
  PredictOptions held_out{.most_folds = options.most_folds};
  for (const std::vector<Painting>& paintings : options.paintings)
    held_out.painted_maps.push_back(options.paint_every_map || !paintings.empty());
  Predictions predictions = predict_held_out(learner, held_out, progress.part(0, options.learning_curve ? 0.4 : 1));
  Validation validation{summarise(learner, predictions), std::move(predictions.heat)};
  score_paintings(learner.set.sites, options.paintings, validation);
  if (options.learning_curve) add_learning_curve(validation.findings, learner, progress.part(0.4, 1));
  return validation;
}

}  // namespace playheat
