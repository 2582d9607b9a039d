#include "validation/predictions.h"

#include <mutex>
#include <numeric>

#include "base/parallel.h"
#include "base/statistics.h"

namespace playheat {
namespace {

/// For each map, the mean of its rows' scores.
std::vector<double> map_means(const Opinions& opinions, std::span<const double> scores) {
  std::vector<double> means(opinions.map_count), counts(opinions.map_count);
  for (size_t row = 0; row < scores.size(); ++row) {
    const uint32_t map = opinions.maps[row];
    means[map] += (scores[row] - means[map]) / ++counts[map];
  }
  return means;
}

/// Gives each map that was not seen the average offset, and returns how far the seen ones are from that. Where places
/// score higher on a whole map without its ratings being higher, the offsets make up for it, so the average is that
/// of maps with such places.
double guess_offsets(std::span<double> offsets, const std::vector<bool>& seen, std::span<const double> places) {
  if (std::ranges::count(seen, true) == 0) return 0;
  std::vector<double> known, known_places;
  for (size_t map = 0; map < seen.size(); ++map) {
    if (!seen[map]) continue;
    known.push_back(offsets[map]);
    known_places.push_back(places[map]);
  }
  const double slope = std::clamp(
      pearson(known, known_places) * standard_deviation(known) / (standard_deviation(known_places) + 1e-9), -1.0, 0.0);
  std::vector<double> misses;
  for (size_t map = 0; map < seen.size(); ++map) {
    const double expected = mean(known) + slope * (places[map] - mean(known_places));
    if (seen[map]) misses.push_back(offsets[map] - expected);
    if (!seen[map]) offsets[map] = expected;
  }
  return standard_deviation(misses);
}

/// One fold's rows.
struct Split {
  size_t fold;
  std::vector<bool> trained;
  std::vector<uint32_t> tested;
};

/// The context's weights are the last of `fit`'s. `places` has the place scores of all rows, if they were part of it.
void score_context(const Opinions& opinions, const OrdinalFit& fit, std::span<const double> places, const Split& split,
                   Predictor& predictor) {
  std::vector<double> weights(fit.weights.end() - opinions.context.columns, fit.weights.end());
  std::vector<bool> seen(opinions.map_count);
  for (size_t row = 0; row < opinions.size(); ++row)
    seen[opinions.maps[row]] = seen[opinions.maps[row]] || split.trained[row];
  // A seen map's offset also takes in what its own deviation from the shared curves adds on average.
  const auto context_of = [&](size_t row) {
    return std::inner_product(weights.begin(), weights.end(), opinions.context.row(row).begin(), 0.0);
  };
  std::vector<double> rest(places.size());
  for (size_t row = 0; row < places.size(); ++row) rest[row] = fit.scores[row] - places[row] - context_of(row);
  std::ranges::transform(map_means(opinions, rest), weights, weights.begin(), std::plus{});

  predictor.folds[split.fold] = {fit.cuts, fit.raters,
                                 std::pow(guess_offsets(weights, seen, map_means(opinions, places)), 2)};
  for (const uint32_t row : split.tested) predictor.context[row] = row < opinions.size() ? context_of(row) : 0;
}

/// Khan's networks give stars, which are put on the baseline's scale and added to it.
void score_khan(const Learner& learner, const KhanModel& model, std::span<const uint32_t> rows, double stars_per_score,
                Predictions& out) {
  const Opinions& opinions = learner.opinions;
  std::vector<uint32_t> playthroughs;
  for (const uint32_t row : rows) playthroughs.push_back(opinions.playthroughs[row]);
  const std::vector<double> stars = khan_place_scores(model, learner.set, playthroughs);
  const std::vector<RatingForecast> rules = forecast_ratings(model, learner.set, playthroughs);
  for (size_t i = 0; i < rows.size(); ++i) out.model.place[rows[i]].score = stars[i] / stars_per_score;
  static std::mutex rules_lock;
  const std::scoped_lock lock(rules_lock);
  out.rules.resize(rules.size(),
                   {.stars = std::vector<uint8_t>(opinions.size()), .good = std::vector<uint8_t>(opinions.size())});
  for (size_t rule = 0; rule < rules.size(); ++rule) {
    out.rules[rule].name = rules[rule].name;
    for (size_t i = 0; i < rows.size(); ++i) {
      out.rules[rule].stars[rows[i]] = rules[rule].stars[i];
      out.rules[rule].good[rows[i]] = rules[rule].good[i];
    }
  }
}

void run_fold(const Learner& learner, const PredictOptions& options, size_t fold, Predictions& out) {
  const Opinions& opinions = learner.opinions;
  Split split{fold, std::vector<bool>(opinions.row_count())};
  for (uint32_t row = 0; row < opinions.row_count(); ++row) {
    if (out.folds.of_row[row] == fold) {
      split.tested.push_back(row);
    } else {
      split.trained[row] = Random(learner.options.seed, out.folds.units[row]).uniform() < options.training_share;
    }
  }
  const OrdinalData data = opinions.about(split.trained);
  out.majority.folds[fold].cuts = cuts_from_shares(data.answers, data.class_count);
  const OrdinalFit baseline = fit_ordinal(data, 0, learner.options.seed);
  score_context(opinions, baseline, {}, split, out.no_geometry);
  // Khan's methods fit no context, so their place scores are added to the baseline's.
  if (!learner.additive) score_context(opinions, baseline, {}, split, out.model);

  const auto differs = [&](const OrdinalAnswer& answer) { return answer.value != data.answers.front().value; };
  if (!learner.additive && std::ranges::none_of(data.answers, differs)) return;
  const Fitted fitted = learner.fit(split.trained);
  if (fitted.additive) {
    const OrdinalFit& fit = *fitted.additive;
    std::vector<double> places(opinions.size());
    for (size_t row = 0; row < places.size(); ++row) places[row] = learner.additive->place_score(fit, row);
    score_context(opinions, fit, places, split, out.model);
    for (const uint32_t row : split.tested)
      out.model.place[row] = {learner.additive->place_score(fit, row), learner.additive->place_doubt(fit, row)};
  } else {
    score_khan(learner, *fitted.khan, split.tested, opinions.stars_per_score(data, baseline), out);
  }
  for (const uint32_t row : split.tested) {
    const uint32_t map = opinions.maps[row];
    std::vector<float>& heat = out.folds.by_map ? out.heat[map] : out.fold_heat[fold];
    if (map < options.painted_maps.size() && options.painted_maps[map] && heat.empty())
      heat = learner.paint(fitted, map);
  }
}

}  // namespace

double Scoring::log_chance(const OrdinalAnswer& answer, Guess guess) const {
  const Rater rater = raters[answer.rater];
  const double spread = std::sqrt(1 + offset_variance + guess.variance);
  const auto z = [&](double cut) { return ((cut - rater.offset) / rater.scale - guess.score) / spread; };
  return interval_fit(z(cuts.below(answer.value)), z(cuts.above(answer.value)), 0).log_chance;
}

uint8_t Scoring::likeliest(const OrdinalAnswer& answer, Guess guess) const {
  uint8_t best = 0;
  for (uint8_t value = 1; value < static_cast<uint8_t>(cuts.class_count()); ++value) {
    if (log_chance({answer.row, value, answer.rater}, guess) > log_chance({answer.row, best, answer.rater}, guess))
      best = value;
  }
  return best;
}

Predictions predict_held_out(const Learner& learner, const PredictOptions& options, const Progress& progress) {
  Predictions out{.folds = make_folds(learner.set.study, learner.opinions, options.most_folds)};
  out.heat.resize(learner.opinions.map_count);
  const size_t count = out.folds.count, rows = learner.opinions.row_count();
  if (count < 2) return out;
  out.fold_heat.resize(count);
  out.majority = out.no_geometry =
      out.model = {std::vector<Scoring>(count), std::vector<double>(rows), std::vector<Guess>(rows)};
  for (size_t first = 0; first < count; first += thread_count()) {
    progress("Testing on held-out playthroughs", static_cast<double>(first) / static_cast<double>(count));
    parallel_for(std::min<size_t>(thread_count(), count - first),
                 [&](size_t i) { run_fold(learner, options, first + i, out); });
  }
  if (!out.folds.by_map) out.heat[learner.opinions.maps.front()] = out.fold_heat.front();
  return out;
}

}  // namespace playheat
