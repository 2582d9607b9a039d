#include "validation/learner.h"

#include "base/error.h"
#include "enjoyment/additive/paint.h"
#include "evaluation/evaluate.h"
#include "routes/sample_paths.h"

namespace playheat {
namespace {

Opinions opinions_for(const TrainingSet& set, const TrainOptions& options, const Progress& progress) {
  const bool additive = options.method == Method::additive;
  Opinions opinions = gather_opinions(set, !additive, additive && options.continues());
  progress("Fitting the routes to the telemetry", 0);
  return opinions;
}

}  // namespace

KhanSettings KhanChoices::settings(Method method, const TrainingSet& set,
                                   std::span<const uint32_t> playthroughs) const {
  KhanSettings chosen = thesis ? thesis_khan_settings(method) : default_khan_settings(method, set, playthroughs);
  chosen.encoding = encoding.value_or(chosen.encoding);
  chosen.period = period.value_or(chosen.period);
  if (!windows.empty()) {
    if (windows.size() != 3) fail(Fault::bad_input, "--windows takes three numbers, such as 2,4,8.");
    chosen.motion_window = windows[0];
    chosen.behaviour_window = windows[1];
    chosen.moment_window = windows[2];
  }
  if (!clusters.empty()) {
    if (clusters.size() < 2 || clusters.size() > 3) {
      fail(Fault::bad_input, "--clusters takes two or three numbers, such as 12,8.");
    }
    chosen.motion_clusters = clusters[0];
    chosen.behaviour_clusters = clusters[1];
    if (clusters.size() == 3) chosen.moment_clusters = clusters[2];
  }
  if (const std::string objection = objection_to(chosen); !objection.empty()) fail(Fault::bad_input, objection);
  return chosen;
}

Learner::Learner(const TrainingSet& of, TrainOptions with, const Progress& progress)
    : set(of),
      options(std::move(with)),
      opinions(opinions_for(of, options, progress)),
      play(of, options.earlier.modes, options.use) {
  if (options.method == Method::additive)
    additive.emplace(set, opinions, play, options.seed, earlier_curves(), progress.part(0.9, 1));
}

const AdditiveModel* Learner::earlier_curves() const {
  const bool applies = options.continues() && options.method == Method::additive && options.earlier.additive;
  return applies ? &*options.earlier.additive : nullptr;
}

Fitted Learner::fit(std::vector<bool> rows, const Progress& progress) const {
  Fitted fitted{std::move(rows)};
  if (additive) {
    fitted.additive = additive->fit(fitted.rows);
    return fitted;
  }
  std::vector<uint32_t> chosen;
  for (size_t row = 0; row < opinions.size(); ++row) {
    if (fitted.rows[row]) chosen.push_back(opinions.playthroughs[row]);
  }
  const KhanSettings settings = options.khan.settings(options.method, set, chosen);
  fitted.khan = train_khan(set, chosen, options.method, settings, options.seed, progress);
  return fitted;
}

std::vector<float> Learner::paint(const Fitted& fitted, size_t map) const {
  if (additive)
    return paint_additive(additive->model(*fitted.additive, fitted.rows), set.sites[map], additive->features(map))
        .effect;
  return paint_khan(*fitted.khan, set.sites[map],
                    route_chain(*play.maps[map], habits_by_team(*play.maps[map], play.model_of(map))),
                    EvaluateOptions{}.paths, options.seed);
}

}  // namespace playheat
