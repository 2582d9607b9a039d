#include "validation/findings.h"

#include "base/statistics.h"

namespace playheat {
namespace {

PredictorResult result_of(std::string name, const Opinions& opinions, const Folds& folds, const Predictor& predictor) {
  const std::vector<uint32_t> units = opinion_units(opinions, folds);
  const auto score = [&](uint32_t row) { return predictor[row].score; };
  std::vector<double> losses = log_chances(opinions, folds, predictor), right, right_pairs;
  for (double& loss : losses) loss = -loss;
  for (const OrdinalAnswer& answer : opinions.answers)
    right.push_back(
        predictor.folds[folds.of_row[answer.row]].likeliest(answer, predictor[answer.row]) == answer.value ? 1 : 0);
  for (const auto [preferred, other] : opinions.preferences)
    right_pairs.push_back(score(preferred) == score(other) ? 0.5 : score(preferred) > score(other) ? 1 : 0);

  PredictorResult result{.name = std::move(name), .log_loss = resampled_mean(losses, units)};
  if (!right.empty()) result.accuracy = resampled_mean(right, std::span(units).first(right.size()));
  if (!right_pairs.empty())
    result.pair_accuracy = resampled_mean(right_pairs, std::span(units).last(right_pairs.size()));
  return result;
}

RatingForecast majority_rule(const Opinions& opinions, const Predictions& predictions) {
  RatingForecast rule{"majority class"};
  for (const uint32_t fold : predictions.folds.of_row) {
    const Scoring& scoring = predictions.majority.folds[fold];
    rule.stars.push_back(opinions.class_stars[scoring.likeliest({}, {})]);
    rule.good.push_back(opinions.class_stars.back() == 5 && scoring.cuts.values.back() < 0 ? 1 : 0);
  }
  return rule;
}

RuleResult result_of(const RatingForecast& rule, const Opinions& opinions, const Folds& folds) {
  std::vector<double> right, right_side;
  for (const OrdinalAnswer& answer : opinions.answers) {
    const uint8_t stars = opinions.class_stars[answer.value];
    right.push_back(rule.stars[answer.row] == stars ? 1 : 0);
    right_side.push_back((rule.good[answer.row] == 1) == (stars == 5) ? 1 : 0);
  }
  const std::vector<uint32_t> units = opinion_units(opinions, folds);
  return {rule.name, resampled_mean(right, units), resampled_mean(right_side, units)};
}

std::optional<Estimate> rating_and_winning(const Study& study, const Opinions& opinions, const Folds& folds) {
  std::vector<double> stars, wins;
  std::vector<uint32_t> units;
  for (const OrdinalAnswer& answer : opinions.answers) {
    const std::optional<bool> won = study.playthroughs[opinions.playthroughs[answer.row]].won;
    if (!won) continue;
    stars.push_back(opinions.class_stars[answer.value]);
    wins.push_back(*won ? 1 : 0);
    units.push_back(folds.units[answer.row]);
  }
  return units.empty() ? std::nullopt : std::optional(resampled_correlation(stars, wins, units));
}

void add_maps(Findings& findings, const Learner& learner, const Predictions& predictions) {
  const Opinions& opinions = learner.opinions;
  std::vector<std::vector<double>> stars(opinions.map_count), scores(opinions.map_count);
  for (const OrdinalAnswer& answer : opinions.answers) {
    stars[opinions.maps[answer.row]].push_back(opinions.class_stars[answer.value]);
    scores[opinions.maps[answer.row]].push_back(predictions.model.place[answer.row].score);
  }
  std::vector<double> mean_stars, mean_scores;
  for (size_t map = 0; map < stars.size(); ++map) {
    if (stars[map].empty()) continue;
    findings.maps.push_back({learner.set.sites[map].level.name, static_cast<uint32_t>(stars[map].size()),
                             mean_stars.emplace_back(mean(stars[map])), mean_scores.emplace_back(mean(scores[map])),
                             spearman(scores[map], stars[map])});
  }
  if (mean_stars.size() >= 4) findings.whole_level_correlation = spearman(mean_scores, mean_stars);
}

void add_ratings_and_pairs(Findings& findings, const Learner& learner, const Predictions& predictions) {
  const Opinions& opinions = learner.opinions;
  const Folds& folds = predictions.folds;
  findings.chance = test_against_chance(opinions, predictions);
  findings.predictors = {result_of("majority class", opinions, folds, predictions.majority),
                         result_of("no geometry", opinions, folds, predictions.no_geometry),
                         result_of(std::string(name_of(findings.method)), opinions, folds, predictions.model)};
  const auto add_kind = [&](OpinionKind kind, uint32_t count, const Estimate& accuracy, double chance) {
    ChanceTest test = findings.chance;
    if (findings.rated > 0 && findings.pairs > 0) {
      Opinions own = opinions;
      kind == OpinionKind::ratings ? own.preferences.clear() : own.answers.clear();
      test = test_against_chance(own, predictions);
    }
    findings.kinds.push_back({kind, count, accuracy, chance, test.p_value, test.beats_chance});
  };
  const PredictorResult &plain = findings.predictors[1], &model = findings.predictors[2];
  if (model.accuracy) add_kind(OpinionKind::ratings, findings.rated, *model.accuracy, plain.accuracy->value);
  if (model.pair_accuracy) add_kind(OpinionKind::pairs, findings.pairs, *model.pair_accuracy, 0.5);
  if (!predictions.rules.empty())
    findings.rules.push_back(result_of(majority_rule(opinions, predictions), opinions, folds));
  for (const RatingForecast& rule : predictions.rules) findings.rules.push_back(result_of(rule, opinions, folds));
  findings.rating_and_winning = rating_and_winning(learner.set.study, opinions, folds);
  add_maps(findings, learner, predictions);
}

}  // namespace

Findings summarise(const Learner& learner, const Predictions& predictions) {
  const Opinions& opinions = learner.opinions;
  const Study& study = learner.set.study;
  const Folds& folds = predictions.folds;
  Findings findings{.method = learner.options.method,
                    .rating_column = study.rating_column,
                    .rating_meaning = study.rating_meaning,
                    .rated = static_cast<uint32_t>(opinions.answers.size()),
                    .pairs = static_cast<uint32_t>(opinions.preferences.size())};
  findings.marks = std::ranges::count(opinions.spots, OpinionKind::feelings, &JudgedSpot::kind);
  if (opinions.spots.size() > findings.marks) {
    for (const std::vector<Painting>& paintings : learner.set.paintings) findings.painted += paintings.size();
  }
  if (folds.count < 2) return findings;
  findings.scheme = folds.scheme;
  findings.by_map = folds.by_map;
  if (findings.rated + findings.pairs > 0) add_ratings_and_pairs(findings, learner, predictions);
  findings.beats_chance = findings.chance.beats_chance;
  for (const OpinionKind kind : {OpinionKind::feelings, OpinionKind::paintings}) {
    if ((kind == OpinionKind::feelings ? findings.marks : findings.painted) == 0) continue;
    const KindResult& result = findings.kinds.emplace_back(test_spots(opinions, predictions, kind));
    findings.beats_chance = findings.beats_chance || result.beats_chance;
    if (findings.predictors.empty() && result.p_value < findings.chance.p_value)
      findings.chance = {.p_value = result.p_value, .beats_chance = result.beats_chance};
  }
  return findings;
}

}  // namespace playheat
