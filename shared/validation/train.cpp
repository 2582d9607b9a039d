#include "validation/train.h"

#include "base/error.h"
#include "base/statistics.h"
#include "evaluation/layers.h"
#include "validation/verdict.h"

namespace playheat {
namespace {

/// PRE and WSL take far longer to fit, so their maps are held out several at a time.
constexpr size_t kKhanFolds = 3;
constexpr size_t kLegendMaps = 4;

/// Wide enough for nearly all of the floor that training saw.
float legend_stars(const Learner& learner, const Fitted& fitted) {
  const size_t maps = learner.set.sites.size(), sampled = std::min(maps, kLegendMaps);
  std::vector<double> ends;
  for (size_t i = 0; i < sampled; ++i) {
    std::vector<double> sizes;
    for (const float effect : learner.paint(fitted, i * maps / sampled)) sizes.push_back(std::abs(effect));
    ends.push_back(quantile(sizes, 0.97));
  }
  return legend_end(std::max(mean(ends), 0.01));
}

}  // namespace

TrainingSet read_training_set(const FileSource& files, const FilePath& folder, StudyOptions study,
                              const TrainOptions& options, Trails trails, const Progress& progress) {
  const bool additive = options.method == Method::additive;
  if (!additive && (!options.types_by.empty() || options.type_count > 0))
    fail(Fault::bad_input, "player types need the additive method.");
  if (additive && options.khan != KhanChoices{})
    fail(Fault::bad_input, "encodings, windows and clusters are settings of --method pre and --method wsl.");
  if (!options.types_by.empty()) study.extra_facts.push_back(options.types_by);
  return assemble(read_study(files, folder, study, progress.part(0, 0.2)), additive ? trails : Trails::keep,
                  progress.part(0.2, 1));
}

Model train_routes(const TrainingSet& set, Model earlier) {
  earlier.player = set.study.player;
  earlier.modes = StudyPlay(set, std::move(earlier.modes)).modes;
  return earlier;
}

Model train_model(const TrainingSet& set, const TrainOptions& options, const Progress& progress) {
  const Study& study = set.study;
  PlayerTypes types;
  if (options.type_count > 0) types = types_by_clustering(study, options.type_count, options.seed);
  if (!options.types_by.empty()) types = types_by_fact(study, options.types_by);
  const Learner learner(set, options, progress.part(0, 0.4));
  PredictOptions held_out;
  if (!learner.additive) held_out.most_folds = kKhanFolds;
  const Findings findings = summarise(learner, predict_held_out(learner, held_out, progress.part(0.4, 0.8)));

  Model model{.card = {.method = options.method,
                       .study = study.name,
                       .rating_column = study.rating_column,
                       .rating_label = study.rating_label,
                       .rating_meaning = study.rating_meaning,
                       .playthroughs = static_cast<uint32_t>(study.playthroughs.size()),
                       .rated = findings.rated,
                       .pairs = findings.pairs,
                       .seed = options.seed,
                       .held_out = verdict_of(findings)},
              .player = study.player,
              .modes = learner.play.modes};
  for (const Site& site : set.sites) model.card.maps.push_back(site.level.name);

  progress("Fitting the whole study", 0.8);
  Fitted fitted = learner.fit(std::vector<bool>(learner.opinions.size(), true), progress.part(0.8, 0.97));
  model.legend_stars = legend_stars(learner, fitted);
  if (fitted.additive) model.additive = learner.additive->model(*fitted.additive, fitted.rows, types);
  model.khan = std::move(fitted.khan);
  return model;
}

}  // namespace playheat
