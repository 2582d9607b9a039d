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

double held_out_correlation(const TrainingSet& set, const Opinions& opinions, const Folds& folds, Method method,
                            const KhanSettings& settings, uint64_t seed) {
  const std::vector<uint8_t> stars = stars_of(set.study.playthroughs);
  double sum = 0, count = 0;
  for (size_t fold = 0; fold < folds.count; ++fold) {
    std::vector<uint32_t> fitted, held_out;
    for (size_t row = 0; row < opinions.size(); ++row) {
      const uint32_t playthrough = opinions.playthroughs[row];
      if (stars[playthrough] != kUnrated) (folds.of_row[row] == fold ? held_out : fitted).push_back(playthrough);
    }
    const std::vector<double> scores =
        khan_place_scores(train_khan(set, fitted, method, settings, seed), set, held_out);
    std::vector<std::vector<double>> predicted(set.sites.size()), given(set.sites.size());
    for (size_t i = 0; i < scores.size(); ++i) {
      const uint32_t map = set.study.playthroughs[held_out[i]].map;
      predicted[map].push_back(scores[i]);
      given[map].push_back(stars[held_out[i]]);
    }
    for (size_t map = 0; map < given.size(); ++map) {
      sum += static_cast<double>(given[map].size()) * spearman(predicted[map], given[map]);
    }
    count += static_cast<double>(scores.size());
  }
  return sum / count;
}

}  // namespace

std::vector<Trial> search_khan(const TrainingSet& set, const TrainOptions& start, const SearchOptions& options,
                               const Progress& progress) {
  const Opinions opinions = gather_opinions(set);
  const Folds folds = make_folds(set.study, opinions, options.folds);
  if (folds.count < 2) fail(Fault::bad_input, "a search needs rated playthroughs from two matches at least.");
  const Method method = start.method;
  std::vector<uint32_t> everyone(set.plays.size());
  std::iota(everyone.begin(), everyone.end(), 0U);
  std::vector<Trial> trials{{TrialSource::start, start.khan.settings(method, set, everyone)},
                            {TrialSource::thesis, thesis_khan_settings(method)}};
  Random random(start.seed);
  while (trials.size() < options.trials) {
    const KhanSettings settings = random_variation(trials[0].settings, random);
    if (std::ranges::find(trials, settings, &Trial::settings) == trials.end()) {
      trials.push_back({TrialSource::random, settings});
    }
  }

  const auto runs = static_cast<double>(trials.size() * options.seeds);
  double done = 0;
  for (Trial& trial : trials) {
    for (uint32_t repeat = 0; repeat < options.seeds; ++repeat) {
      progress("Trying settings", done++ / runs);
      trial.scores.push_back(
          held_out_correlation(set, opinions, folds, method, trial.settings, uint64_t{start.seed} + repeat));
    }
  }
  progress("Trying settings", 1);
  std::ranges::stable_sort(trials, std::greater(), [](const Trial& trial) { return mean(trial.scores); });
  return trials;
}

}  // namespace playheat
