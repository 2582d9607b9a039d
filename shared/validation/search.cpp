#include "validation/search.h"

#include <numeric>

#include "base/error.h"
#include "base/statistics.h"
#include "study/stars.h"
#include "validation/folds.h"

namespace playheat {
namespace {

KhanSettings random_variation(KhanSettings settings, Random& random) {
  const auto one_of = [&](std::initializer_list<uint32_t> choices) {
    return choices.begin()[random.below(choices.size())];
  };
  settings.encoding = static_cast<Encoding>(random.below(enum_names(Encoding{}).size()));
  settings.motion_window = one_of({2, 3, 4, 6});
  settings.behaviour_window = settings.motion_window * one_of({2, 3});
  settings.moment_window = settings.behaviour_window * one_of({2, 3});
  settings.motion_clusters = one_of({12, 22, 40, 60});
  settings.behaviour_clusters = one_of({3, 7, 24, 60});
  settings.moment_clusters = one_of({10, 20, 50, 100});
  return settings;
}

std::vector<Trial> trials_from(const KhanSettings& start, const TrainOptions& options, size_t count) {
  std::vector<Trial> trials{{TrialSource::start, start}, {TrialSource::thesis, thesis_khan_settings(options.method)}};
  const auto add = [&](const KhanSettings& settings) {
    if (trials.size() < count && std::ranges::find(trials, settings, &Trial::settings) == trials.end())
      trials.push_back({TrialSource::other, settings});
  };
  // Shorter moments paint more sharply, but each says less of its playthrough's rating.
  for (const float share : {0.5F, 0.25F, 1.0F}) {
    KhanSettings settings = start;
    settings.period = std::max(share * start.period, 0.01F);
    std::tie(settings.motion_window, settings.behaviour_window, settings.moment_window) = std::tuple(1U, 2U, 3U);
    for (const Encoding encoding :
         {Encoding::log_distance, Encoding::spheres, Encoding::proximity, Encoding::distance}) {
      settings.encoding = encoding;
      add(settings);
    }
  }
  for (Random random(options.seed); trials.size() < count;) add(random_variation(start, random));
  return trials;
}

/// Also paints the maps of `trial.heat` that have none yet.
double held_out_correlation(const Learner& learner, const Folds& folds, uint64_t seed, Trial& trial) {
  const TrainingSet& set = learner.set;
  const Opinions& opinions = learner.opinions;
  const std::vector<uint8_t> stars = stars_of(set.study.playthroughs);
  double sum = 0, count = 0;
  for (size_t fold = 0; fold < folds.count; ++fold) {
    std::vector<uint32_t> fitted, held_out;
    for (size_t row = 0; row < opinions.size(); ++row) {
      const uint32_t playthrough = opinions.playthroughs[row];
      if (stars[playthrough] != kUnrated) (folds.of_row[row] == fold ? held_out : fitted).push_back(playthrough);
    }
    const Fitted fit{.khan = train_khan(set, fitted, learner.options.method, trial.settings, seed)};
    const std::vector<double> scores = khan_place_scores(*fit.khan, set, held_out);
    std::vector<std::vector<double>> predicted(set.sites.size()), given(set.sites.size());
    for (size_t i = 0; i < scores.size(); ++i) {
      const uint32_t map = set.study.playthroughs[held_out[i]].map;
      predicted[map].push_back(scores[i]);
      given[map].push_back(stars[held_out[i]]);
    }
    for (size_t map = 0; map < given.size(); ++map) {
      sum += static_cast<double>(given[map].size()) * spearman(predicted[map], given[map]);
      if (map < trial.heat.size() && trial.heat[map].empty() && !given[map].empty())
        trial.heat[map] = learner.paint(fit, map);
    }
    count += static_cast<double>(scores.size());
  }
  return sum / count;
}

}  // namespace

std::vector<Trial> search_khan(const TrainingSet& set, const TrainOptions& start, const SearchOptions& options,
                               const Progress& progress) {
  const Learner learner(set, start);
  const Folds folds = make_folds(set.study, learner.opinions, options.folds);
  if (folds.count < 2) fail(Fault::bad_input, "a search needs rated playthroughs from two matches at least.");
  std::vector<uint32_t> everyone(set.plays.size());
  std::iota(everyone.begin(), everyone.end(), 0U);
  std::vector<Trial> trials = trials_from(start.khan.settings(start.method, set, everyone), start, options.trials);

  const auto runs = static_cast<double>(trials.size() * options.seeds);
  double done = 0;
  for (Trial& trial : trials) {
    if (options.paints) trial.heat.resize(set.sites.size());
    for (uint32_t repeat = 0; repeat < options.seeds; ++repeat) {
      progress("Trying settings", done++ / runs);
      trial.scores.push_back(held_out_correlation(learner, folds, uint64_t{start.seed} + repeat, trial));
    }
  }
  progress("Trying settings", 1);
  std::ranges::stable_sort(trials, std::greater(), [](const Trial& trial) { return mean(trial.scores); });
  return trials;
}

}  // namespace playheat
