#include "validation/train.h"

#include "base/error.h"
#include "base/statistics.h"
#include "evaluation/layers.h"
#include "validation/paintings.h"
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

/// The test saw only the new opinions, in case the earlier model was fitted to them too. So a model that is still
/// mostly the earlier one keeps that one's standing.
void inherit(Model& model, const Model& earlier, double kept) {
  ModelCard& card = model.card;
  const ModelCard& before = earlier.card;
  if (!before.rating_meaning.starts_with(card.rating_meaning)) {
    card.rating_meaning += text(" It started from a model of the study ", before.study, ": ", before.rating_meaning);
  } else {
    card.rating_meaning = before.rating_meaning;
  }
  if (kept < 0.5) return;
  if (!card.held_out.beats_chance && before.held_out.beats_chance) {
    card.rating_label = before.rating_label;
    card.held_out.beats_chance = true;
    card.held_out.whole_levels = before.held_out.whole_levels;
    card.held_out.summary = text("The new opinions alone: ", card.held_out.summary,
                                 " They don't contradict the earlier model, which was better than chance.");
    card.held_out.plainly =
        "These opinions are too few to stand alone, and don't contradict the earlier model. Its heat is kept, and "
        "adjusted a little.";
  }
  if (!model.additive->types.empty()) return;
  for (TypeCurves type : earlier.additive->types) {
    add_scaled(type.weights, earlier.additive->weights, -1);
    add_scaled(type.weights, model.additive->weights, 1);
    model.additive->types.push_back(std::move(type));
  }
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
  if (options.continues()) study.usual_player = options.earlier.player;
  TrainingSet set = assemble(read_study(files, folder, study, progress.part(0, 0.2)), additive ? trails : Trails::keep,
                             progress.part(0.2, 1));
  for (size_t map = 0; map < set.sites.size(); ++map)
    set.paintings[map] = read_paintings(files, folder, set.sites[map], study, set.study.notices);
  return set;
}

bool trains_routes_only(const Study& study, const TrainOptions& options) {
  return study.rating_column.empty() && !study.walked && options.method == Method::additive &&
         options.types_by.empty() && options.type_count == 0;
}

Model train_model(const TrainingSet& set, const TrainOptions& options, const Progress& progress) {
  const Study& study = set.study;
  if (trains_routes_only(study, options)) {
    progress("Fitting the routes to the telemetry", 0);
    Model model = options.earlier;
    model.player = study.player;
    model.modes = StudyPlay(set, model.modes, options.use).modes;
    return model;
  }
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
                       .marks = findings.marks,
                       .paintings = findings.painted,
                       .seed = options.seed,
                       .held_out = verdict_of(findings)},
              .player = study.player,
              .modes = learner.play.modes};
  for (const Site& site : set.sites) model.card.maps.push_back(site.level.name);

  progress("Fitting the whole study", 0.8);
  Fitted fitted{std::vector<bool>(learner.opinions.row_count(), true)};
  double kept = 0;
  if (learner.earlier_curves() != nullptr) {
    std::tie(fitted.additive, kept) = learner.additive->fit_from_earlier(fitted.rows);
  } else {
    fitted = learner.fit(fitted.rows, progress.part(0.8, 0.97));
  }
  model.legend_stars = legend_stars(learner, fitted);
  if (fitted.additive) model.additive = learner.additive->model(*fitted.additive, fitted.rows, types);
  if (learner.earlier_curves() != nullptr) inherit(model, options.earlier, kept);
  if (fitted.additive && model.card.held_out.beats_chance)
    std::tie(model.card.likes, model.card.dislikes) = learner.additive->likings(*model.additive);
  model.khan = std::move(fitted.khan);
  return model;
}

}  // namespace playheat
