#include <gmock/gmock.h>

#include <set>

#include "base/archive.h"
#include "preference/examples.h"
#include "preference/learning/folds.h"
#include "preference/validation/experiments.h"

namespace playheat::preference {
namespace {

TEST(Folds, KeepWhatIsHeldOutFromTraining) {
  const Votes votes = planted_votes(30, 90, 1, [](uint32_t) { return 0; });
  Random random(1);
  std::multiset<uint32_t> tested;
  for (const Fold& fold : random_folds(votes.pairs, random)) {
    EXPECT_EQ(fold.training.size(), 60U);
    tested.insert(fold.test.begin(), fold.test.end());
  }
  for (uint32_t vote = 0; vote < 90; ++vote) EXPECT_EQ(tested.count(vote), 1U);

  for (Fold& fold : item_folds(votes.pairs, random)) {
    const auto seen = pairwise::renumber(fold.training);
    for (const uint32_t vote : fold.test) {
      EXPECT_LT(
          std::ranges::count(seen, votes.pairs[vote].preferred) + std::ranges::count(seen, votes.pairs[vote].other), 2);
    }
  }
  for (const Fold& fold : player_folds(votes, random)) {
    std::set<uint32_t> players;
    for (const uint32_t vote : fold.test) players.insert(votes.players[vote]);
    EXPECT_EQ(players.size(), 2U);
    EXPECT_EQ(std::ranges::count_if(votes.players, [&](uint32_t p) { return !players.contains(p); }),
              std::ssize(fold.training));
  }
}

TEST(Fitting, ChoosesOnASampleOfManyVotesAndThenLearnsFromAll) {
  Dataset data{random_objects(30, 2, 1)};
  const auto taste = [&](uint32_t i) { return data.items.list[i].values[0]; };
  data.votes = planted_votes(30, 12'000, 1, taste);
  const Scorer scorer = fit_scorer(data, data.votes.pairs, {.learner = Learner::linear}, 1);
  for (uint32_t i = 1; i < 30; ++i)
    EXPECT_NEAR(scorer.score(data.items.list[i]) - scorer.score(data.items.list[0]), taste(i) - taste(0), 0.2);
}

TEST(Fitting, SeesNothingBeyondItsTrainingVotes) {
  const Dataset data = timid_players(20, 60);
  Dataset wider = data;
  for (const TileLevel& level : random_levels(30, 2)) wider.items.list.push_back(item_of(level));
  wider.votes = planted_votes(50, 100, 3, [](uint32_t) { return 0; });
  const FeatureChoice everything{true, {Segment{}}, {SequenceKind::items}};
  for (const Learner learner : {Learner::best, Learner::neuroevolution}) {
    const Method method{everything, learner, {}, learner == Learner::neuroevolution, kQuickEffort};
    EXPECT_EQ(to_bytes(fit_scorer(data, data.votes.pairs, method, 1)),
              to_bytes(fit_scorer(wider, data.votes.pairs, method, 1)));
  }
}

TEST(Fitting, NeuroevolutionScalesToTheTrainingRange) {
  const Dataset data{{false, {"x"}, {{"a", {2}}, {"b", {4}}, {"c", {10}}, {"unseen", {99}}}}};
  const Scorer scorer =
      fit_scorer(data, {{1, 0}, {2, 1}}, {.learner = Learner::neuroevolution, .effort = kQuickEffort}, 1);
  EXPECT_THAT(scaled(scorer.inputs, std::vector{4.0}), ::testing::ElementsAre(0.25));
}

TEST(Fitting, TheDefaultBendsOnlyWhenTheTasteDoes) {
  Dataset data{random_objects(150, 2, 1)};
  const auto shape_for = [&](auto&& taste) {
    return fit_scorer(data, planted_votes(150, 400, 1, taste).pairs, {}, 1).shape();
  };
  EXPECT_EQ(shape_for([&](uint32_t i) { return 3 * data.items.list[i].values[0]; }), "2-1");
  EXPECT_EQ(shape_for([&](uint32_t i) { return -3 * std::abs(data.items.list[i].values[0]); }), "similarity");
}

TEST(CrossValidation, MemoryHelpsOnlyWithItemsThatWereSeen) {
  Dataset data{random_objects(24, 20, 1)};
  data.votes = planted_votes(24, 400, 1, [](double i) { return i; });
  const CrossValidation record = cross_validate(data, std::nullopt, 3, 1);
  EXPECT_GT(record[Split::random].accuracy.mean, 0.85);
  EXPECT_EQ(record[Split::both_levels_unseen].accuracy.mean, 0.5);
}

TEST(CrossValidation, FirmTastesThatNoFeatureExplainsRarelyBeatChance) {
  int alarms = 0;
  for (uint64_t seed = 0; seed < 40; ++seed) {
    Dataset data{random_objects(24, 20, seed)};
    data.votes = planted_votes(24, 200, seed, [](double i) { return i; });
    const CrossValidation learned = cross_validate(data, Method{.learner = Learner::linear}, 2, seed);
    EXPECT_GT(learned[Split::random].accuracy.mean, 0.7);
    alarms += learned.beats_chance;
  }
  EXPECT_LE(alarms, 4);
}

TEST(CrossValidation, CoinTossesRarelyBeatChance) {
  int alarms = 0;
  for (uint64_t seed = 0; seed < 60; ++seed) {
    Dataset data{random_objects(60, 4, seed)};
    data.votes = planted_votes(60, 100, seed, [](uint32_t) { return 0; });
    alarms += cross_validate(data, Method{.learner = Learner::linear}, 3, seed).beats_chance;
  }
  EXPECT_LE(alarms, 4);
}

TEST(Significance, VotesThatShareAPlayerOrAnItemCountForLess) {
  Votes apart;
  std::vector<double> values;
  for (uint32_t i = 0; i < 100; ++i) {
    apart.pairs.push_back({i, 100 + i});
    apart.players.push_back(i);
    values.push_back(i % 2);
  }
  EXPECT_DOUBLE_EQ(estimate_mean(values, apart).error, std::sqrt(26) / 100);
  Votes two_players = apart, two_items = apart;
  for (uint32_t i = 0; i < 100; ++i) two_players.players[i] = two_items.pairs[i].preferred = i % 2;
  EXPECT_DOUBLE_EQ(estimate_mean(values, two_players).error, std::sqrt(2 * 25 * 25) / 100);
  EXPECT_NEAR(estimate_mean(values, two_items).error, std::sqrt(2 * 25 * 25) / 100, 0.01);
}

TEST(Significance, MatchesTextbookValues) {
  using ::testing::DoubleEq;
  EXPECT_NEAR((Estimate{0.598, 0.05, 100}.p_value(0.5)), 0.05, 1e-4);
  EXPECT_THAT(holm_corrected(std::vector{0.01, 0.04, 0.03, 0.005}),
              ::testing::ElementsAre(DoubleEq(0.03), DoubleEq(0.06), DoubleEq(0.06), DoubleEq(0.02)));
}

TEST(Experiments, FindAPlantedDislikeAndItsSign) {
  const Findings findings = run_experiments(timid_players(50, 240), {{Group::selection}, kQuickEffort, {}, 1});
  ASSERT_EQ(findings.experiments.size(), 4U);
  for (const Experiment& experiment : findings.experiments) {
    EXPECT_GT(experiment.result[Split::random].accuracy.mean, 0.75) << experiment.id;
  }
  EXPECT_EQ(findings.selected_features.front().name, "enemies");
  EXPECT_LT(findings.selected_features.front().agreement.high(), -0.5);
}

}  // namespace
}  // namespace playheat::preference
