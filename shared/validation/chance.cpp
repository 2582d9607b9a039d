#include "validation/chance.h"

#include <map>
#include <numbers>

#include "base/parallel.h"
#include "base/statistics.h"

namespace playheat {
namespace {

constexpr size_t kPermutations = 200;
constexpr double kSignificance = 0.01;
/// Likes less dislikes, as a share of both, past which there are too few of one to compare.
constexpr double kOneSided = 0.85;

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
  for (const OrdinalAnswer& answer : opinions.answers)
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
  for (const OrdinalAnswer& answer : opinions.answers) units.push_back(folds.units[answer.row]);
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

KindResult test_spots(const Opinions& opinions, const Predictions& predictions, OpinionKind kind) {
  struct Sums {
    double weight = 0, sign = 0, heat = 0, above = 0;
  };
  const Folds& folds = predictions.folds;
  const auto for_each = [&](auto&& visit) {
    for (size_t row = opinions.size(); row < opinions.row_count(); ++row) {
      const JudgedSpot& spot = opinions.spots[row - opinions.size()];
      if (spot.kind == kind) visit(spot, row, spot.sign * predictions.model.place[row].score);
    }
  };
  const auto side = [](double heat) { return heat > 0 ? 1.0 : heat < 0 ? -1.0 : 0.0; };
  Sums all;
  std::map<std::pair<uint32_t, uint32_t>, Sums> groups;
  for_each([&](const JudgedSpot& spot, size_t row, double heat) {
    for (Sums* sums : {&all, &groups[{spot.map, folds.of_row[row]}]}) {
      *sums = {sums->weight + spot.weight, sums->sign + spot.weight * spot.sign, sums->heat + spot.weight * heat,
               sums->above + spot.weight * side(heat)};
    }
  });
  const bool two_sided = std::abs(all.sign) < kOneSided * all.weight;

  struct Act {
    double agreement = 0, right = 0, lucky = 0, weight = 0;
    uint32_t unit = 0;
  };
  std::map<uint32_t, Act> acts;
  for_each([&](const JudgedSpot& spot, size_t row, double heat) {
    const Sums group = two_sided ? groups[{spot.map, folds.of_row[row]}] : Sums{1};
    auto& [agreement, right, lucky, weight, unit] = acts[spot.act];
    agreement += spot.weight * (spot.sign - group.sign / group.weight) * (heat - group.heat / group.weight);
    right += spot.weight * (1 + spot.sign * side(heat)) / 2;
    lucky += spot.weight * (1 + group.sign * group.above / (group.weight * group.weight)) / 2;
    weight += spot.weight;
    unit = folds.units[row];
  });
  double sum = 0, squares = 1e-30;
  std::vector<double> rights, lucks;
  std::vector<uint32_t> units;
  for (const auto& [act, sums] : acts) {
    const auto [agreement, right, lucky, weight, unit] = sums;
    sum += agreement;
    squares += agreement * agreement;
    rights.push_back(right / weight);
    lucks.push_back(lucky / weight);
    units.push_back(unit);
  }
  // The variance is doubled, as for ratings.
  const double p_value = normal_below(-sum / std::sqrt(2 * squares));
  return {kind,
          static_cast<uint32_t>(acts.size()),
          resampled_mean(rights, units),
          mean(lucks),
          p_value,
          p_value < kSignificance};
}

}  // namespace playheat
