#include <gmock/gmock.h>

#include <set>

#include "base/statistics.h"
#include "evaluation/evaluate.h"
#include "support/simulated.h"
#include "validation/train.h"
#include "validation/verdict.h"

namespace playheat {
namespace {

/// Assembled once. Tests copy it to change the ratings.
const TrainingSet& simulated_set() {
  static const TrainingSet set = assemble(testing::simulated_study({.maps = 4}), Trails::discard);
  return set;
}

std::vector<double> as_doubles(std::span<const float> values) { return {values.begin(), values.end()}; }

double mean_recovery(const TrainingSet& set, const Predictions& predictions) {
  std::vector<double> correlations;
  correlations.reserve(set.sites.size());
  for (size_t map = 0; map < set.sites.size(); ++map)
    correlations.push_back(spearman(as_doubles(predictions.heat[map]), as_doubles(planted_taste(set.sites[map]))));
  return mean(correlations);
}

const PredictOptions kPaintAll{.painted_maps = std::vector<bool>(4, true)};

TEST(Learning, APlantedTasteIsFoundOnUnseenMapsAndBeatsChance) {
  const Learner learner(simulated_set(), {});
  const Predictions predictions = predict_held_out(learner, kPaintAll);
  EXPECT_GT(mean_recovery(simulated_set(), predictions), 0.8);
  const Findings findings = summarise(learner, predictions);
  EXPECT_TRUE(findings.beats_chance);
  EXPECT_LT(findings.predictors[2].log_loss.value, findings.predictors[1].log_loss.value);
  EXPECT_GT(findings.rating_and_winning->value, 0);
  EXPECT_THAT(verdict_of(findings).whole_levels, ::testing::HasSubstr("does not support"));
}

TEST(Learning, PairsAloneAreEnough) {
  TrainingSet set = simulated_set();
  std::vector<Playthrough>& playthroughs = set.study.playthroughs;
  for (uint32_t a = 0; a + 5 < playthroughs.size(); ++a) {
    const auto &first = playthroughs[a].rating, &second = playthroughs[a + 5].rating;
    if (first && second && first != second)
      set.study.pairs.push_back(first > second ? PreferredPair{a, a + 5} : PreferredPair{a + 5, a});
  }
  for (Playthrough& playthrough : playthroughs) playthrough.rating.reset();
  const Learner learner(set, {});
  const Predictions predictions = predict_held_out(learner, kPaintAll);
  EXPECT_GT(mean_recovery(set, predictions), 0.75);
  EXPECT_TRUE(summarise(learner, predictions).beats_chance);
}

TEST(Learning, ShuffledRatingsGiveANeutralMap) {
  TrainingSet set = simulated_set();
  std::vector<std::optional<double>> ratings;
  ratings.reserve(set.study.playthroughs.size());
  for (const Playthrough& playthrough : set.study.playthroughs) ratings.push_back(playthrough.rating);
  Random(5).shuffle(ratings);
  for (size_t i = 0; i < ratings.size(); ++i) set.study.playthroughs[i].rating = ratings[i];
  const Model model = train_model(set, {});
  EXPECT_FALSE(model.card.held_out.beats_chance);
  const Evaluation evaluation = Evaluator().evaluate(set.sites[0].level, model);
  EXPECT_EQ(evaluation.layer("enjoyment")->scale, Scale::neutral);
  EXPECT_EQ(std::ranges::count(evaluation.regions, RegionKind::best, &Region::kind), 0);
  EXPECT_THAT(evaluation.notices, ::testing::Contains(::testing::HasSubstr("no better than chance")));
}

TEST(Learning, TypesWithOppositeTastesGetOppositeMaps) {
  TrainingSet set = simulated_set();
  Fact nerve{"nerve"};
  for (Playthrough& playthrough : set.study.playthroughs) {
    playthrough.player.reset();
    const bool timid = nerve.labels.size() % 2 == 1;
    nerve.labels.emplace_back(timid ? "timid" : "bold");
    if (timid && playthrough.rating) playthrough.rating = 6 - *playthrough.rating;
  }
  set.study.facts = {nerve};
  const Model model = train_model(set, {.types_by = "nerve"});
  const Evaluation evaluation = Evaluator().evaluate(set.sites[0].level, model);
  const std::vector<double> taste = as_doubles(planted_taste(set.sites[0]));
  EXPECT_GT(spearman(as_doubles(evaluation.layer("enjoyment_nerve_bold")->values), taste), 0.6);
  EXPECT_LT(spearman(as_doubles(evaluation.layer("enjoyment_nerve_timid")->values), taste), -0.6);
  EXPECT_EQ(evaluation.layer("enjoyment")->scale, Scale::neutral);
}

TEST(Folds, NeverSplitAMatchEvenOnASingleMap) {
  const TrainingSet& set = simulated_set();
  Opinions opinions = gather_opinions(set);
  EXPECT_EQ(make_folds(set.study, opinions, 20).of_row, opinions.maps);
  std::ranges::fill(opinions.maps, 0);
  const Folds folds = make_folds(set.study, opinions, 20);
  std::set<std::pair<uint32_t, uint32_t>> matches_in_folds;
  for (size_t row = 0; row < opinions.size(); ++row)
    matches_in_folds.emplace(set.study.playthroughs[opinions.playthroughs[row]].match, folds.of_row[row]);
  EXPECT_EQ(folds.count, 5U);
  EXPECT_EQ(matches_in_folds.size(), 4U * 30);
}

TEST(Folds, StopGrowingWithTheMaps) {
  Opinions opinions = gather_opinions(simulated_set());
  const auto count = [&](uint32_t maps, std::optional<size_t> most) {
    for (uint32_t row = 0; row < opinions.size(); ++row) opinions.maps[row] = row % maps;
    return make_folds(simulated_set().study, opinions, most).count;
  };
  EXPECT_EQ(count(12, {}), 12U);
  EXPECT_EQ(count(13, {}), 5U);
  EXPECT_EQ(count(30, 20), 20U);
}

TEST(Estimate, CopiesWithinAUnitDoNotNarrowTheInterval) {
  Random random(2);
  std::vector<double> values;
  std::vector<uint32_t> units;
  for (uint32_t unit = 0; unit < 400; ++unit) {
    values.insert(values.end(), 8, random.normal());
    units.insert(units.end(), 8, unit);
  }
  const Estimate estimate = resampled_mean(values, units);
  EXPECT_NEAR(estimate.high - estimate.low, 2 * 1.96 / std::sqrt(400), 0.03);
}

}  // namespace
}  // namespace playheat
