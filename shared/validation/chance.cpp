#include "validation/chance.h"

#include <map>
#include <numbers>

#include "base/parallel.h"
#include "base/statistics.h"

namespace playheat {
namespace {

constexpr size_t kPermutations = 200;
constexpr double kSignificance = 0.01;

/// The rows of each map and fold.
using Groups = std::map<std::pair<uint32_t, uint32_t>, std::vector<uint32_t>>;

/// Each rating keeps its player and their context, and gets the track of another playthrough of its map and fold.
Predictor permuted(Predictor model, const Groups& groups, Random random) {
  for (const auto& [key, rows] : groups) {
    for (size_t count = rows.size(); count > 1; --count)
      std::swap(model.place[rows[count - 1]], model.place[rows[random.below(count)]]);
  }
  return model;
}

/// With the best places of each group as its worst.
Predictor mirrored(Predictor model, const Groups& groups) {
  for (const auto& [key, rows] : groups) {
    double middle = 0;
    for (const uint32_t row : rows) middle += model.place[row].score / static_cast<double>(rows.size());
    for (const uint32_t row : rows) model.place[row].score = 2 * middle - model.place[row].score;
  }
  return model;
}

}  // namespace

std::vector<double> log_chances(const Opinions& opinions, const Folds& folds, const Predictor& predictor) {
  const auto scoring = [&](uint32_t row) -> const Scoring& { return predictor.folds[folds.of_row[row]]; };
  std::vector<double> chances;
  chances.reserve(opinions.answers.size());
  for (const Answer& answer : opinions.answers)
    chances.push_back(scoring(answer.row).log_chance(answer, predictor[answer.row]));
  // Neither fold trained on a pair that has one of its rows in it.
  for (const auto [preferred, other] : opinions.preferences) {
    const Guess a = predictor[preferred], b = predictor[other];
    const double offsets = opinions.maps[preferred] == opinions.maps[other]
                               ? 0
                               : scoring(preferred).offset_variance + scoring(other).offset_variance;
    chances.push_back(
        interval_fit(0, kInfinity, (a.score - b.score) / std::sqrt(2 + offsets + a.variance + b.variance)).log_chance);
  }
  return chances;
}

std::vector<uint32_t> opinion_units(const Opinions& opinions, const Folds& folds) {
  std::vector<uint32_t> units;
  units.reserve(opinions.answers.size());
  for (const Answer& answer : opinions.answers) units.push_back(folds.units[answer.row]);
  for (const RowPreference rows : opinions.preferences)
    units.push_back(folds.units[std::min(rows.preferred, rows.other)]);
  return units;
}

ChanceTest test_against_chance(const Opinions& opinions, const Predictions& predictions) {
  const Folds& folds = predictions.folds;
  const Predictor& model = predictions.model;
  const std::vector<uint32_t> units = opinion_units(opinions, folds);
  const std::vector<double> real = log_chances(opinions, folds, model);
  std::vector<double> gains = log_chances(opinions, folds, predictions.no_geometry);
  const double baseline = mean(gains);
  std::ranges::transform(real, gains, gains.begin(), std::minus{});
  ChanceTest test{.gain = resampled_mean(gains, units)};

  Groups groups;
  for (uint32_t row = 0; row < opinions.size(); ++row) groups[{opinions.maps[row], folds.of_row[row]}].push_back(row);
  std::vector<double> permuted_gains(kPermutations);
  parallel_for(kPermutations, [&](size_t round) {
    permuted_gains[round] = mean(log_chances(opinions, folds, permuted(model, groups, Random(1, round)))) - baseline;
  });
  test.permuted_gain = mean(permuted_gains);

  // Every fold's ratings also trained the other folds, which doubles the variance that permuting alone shows.
  const double spread = std::numbers::sqrt2 * standard_deviation(permuted_gains);
  if (spread > 1e-12) test.p_value = normal_below((test.permuted_gain - test.gain.value) / spread);

  // Permuting treats playthroughs as independent, and rewards knowing which ratings will be extreme. So the model must
  // also beat its own mirror image when whole matches are resampled.
  std::vector<double> leads = log_chances(opinions, folds, mirrored(model, groups));
  std::ranges::transform(real, leads, leads.begin(), std::minus{});
  test.beats_chance = test.p_value < kSignificance && resampled_mean(leads, units).low > 0;
  return test;
}

}  // namespace playheat
