#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "base/parallel.h"
#include "preference/examples.h"
#include "preference/ranking.h"
#include "preference/train.h"
#include "support/faults.h"

namespace playheat::preference {
namespace {

using testing::fault_of;

Model timid_model(const Method& method = {.learner = Learner::linear}) {
  Model model = train_model(timid_players(40, 200), method, 1);
  model.legend = mario_legend();
  return model;
}

/// Enemies crowd the third quarter.
TileLevel ambush() {
  return level_from(text(std::string(24, '-'), "g-gg-gg-gg-g", std::string(12, '-'), '\n', std::string(48, 'X')));
}

TEST(Ranking, PutsThePlantedTasteInOrderAndPlace) {
  const std::vector levels{ambush(), level_from(std::string(48, '-') + '\n' + std::string(48, 'X'))};
  const Ranking ranking = rank_levels(levels, timid_model());
  EXPECT_TRUE(ranking.card.beats_chance);
  const RankedLevel& worse = ranking.levels[1];
  ASSERT_EQ(worse.level.tiles, ambush().tiles);
  ASSERT_EQ(worse.strip.size(), 12U);
  EXPECT_EQ(std::ranges::min_element(worse.strip) - worse.strip.begin(), 7);
  EXPECT_LT(worse.strip[7], 0);
  EXPECT_GT(worse.strip[1], 0);
}

TEST(Ranking, SaysWhatTheModelHasNeverSeen) {
  const Model model = timid_model();
  EXPECT_THAT(rank_levels(random_levels(1, 1), model).levels[0].unfamiliar, ::testing::IsEmpty());
  EXPECT_THAT(rank_levels(std::vector{level_from("B\nX")}, model).levels[0].unfamiliar, ::testing::Contains("cannons"));
}

TEST(Model, IsTheSameAtAnyThreadCount) {
  set_thread_count(1);
  const Bytes alone = encode_model(timid_model({}));
  set_thread_count(3);
  EXPECT_EQ(encode_model(timid_model({})), alone);
  set_thread_count(0);
}

TEST(Model, OfCoinTossesIsNotConfident) {
  Dataset data{items_of(random_levels(60, 1))};
  data.votes = planted_votes(60, 120, 1, [](uint32_t) { return 0; });
  Model model = train_model(data, {.learner = Learner::neuroevolution, .effort = kQuickEffort}, 1);
  model.legend = mario_legend();
  EXPECT_FALSE(model.card.beats_chance);
  for (const double score : score_items(model, data.items)) EXPECT_LT(std::abs(score), 0.4);
}

TEST(Model, MatchesObjectsFeaturesByName) {
  Dataset data{random_objects(30, 2, 1)};
  data.votes = planted_votes(30, 60, 1, [&](uint32_t i) { return 4 * data.items.list[i].values[0]; });
  const Model model = train_model(data, {}, 1);
  EXPECT_EQ(score_items(model, read_objects("id,X1,extra,x0\na,0.5,9,-1")),
            score_items(model, read_objects("id,x0,x1\na,-1,0.5")));
  EXPECT_THAT(testing::message_of([&] { score_items(model, read_objects("id,x0\na,1")); }), ::testing::HasSubstr("x1"));
  EXPECT_EQ(fault_of([&] { score_items(model, items_of(random_levels(1, 1))); }), Fault::bad_input);
}

/// Written by format 1. Never write these again: every later release has to read them as they are.
Bytes frozen(const char* name) {
  std::ifstream file(std::filesystem::path(PLAYHEAT_FROZEN_DIR) / name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(StoredPreferences, FrozenSamplesKeepTheirMeaning) {
  const Ranking ranking = decode_ranking(frozen("ranking-of-similarity.playheat"));
  ASSERT_EQ(ranking.levels.size(), 2U);
  EXPECT_EQ(ranking.card.question, "fun");
  const std::vector levels{ranking.levels[0].level, ranking.levels[1].level};
  EXPECT_EQ(levels[0].name, "orchard-run");
  const auto scores_by = [&](const char* model) { return score_items(decode_model(frozen(model)), items_of(levels)); };
  const auto near = [](double a, double b) {
    return ::testing::Pointwise(::testing::DoubleNear(1e-6), std::vector{a, b});
  };
  EXPECT_THAT(scores_by("preference-similarity.model"), near(ranking.levels[0].score, ranking.levels[1].score));
  EXPECT_THAT(scores_by("preference-evolved.model"), near(2.745164, -3.210120));
}

void expect_damage_is_named(const Bytes& whole, auto&& decode) {
  ASSERT_EQ(fault_of([&] { decode(whole); }), std::nullopt);
  for (size_t size = 0; size < whole.size(); ++size) {
    ASSERT_EQ(fault_of([&] { decode(std::span(whole).first(size)); }), Fault::cut_off) << size;
  }
  const auto changed = [&](auto&& change) {
    Bytes bytes = whole;
    change(bytes);
    return fault_of([&] { decode(bytes); });
  };
  EXPECT_EQ(changed([](Bytes& bytes) { bytes.push_back(0); }), Fault::damaged);
  EXPECT_EQ(changed([](Bytes& bytes) { ++bytes[bytes.size() / 2]; }), Fault::damaged);
  EXPECT_EQ(changed([](Bytes& bytes) { bytes[4] = 200; }), Fault::newer_version);
  EXPECT_EQ(changed([](Bytes& bytes) { bytes[3] = '?'; }), Fault::bad_input);
}

TEST(StoredPreferences, EveryPrefixAndOtherDamageIsRefused) {
  expect_damage_is_named(frozen("preference-evolved.model"), decode_model);
  expect_damage_is_named(frozen("ranking-of-similarity.playheat"), decode_ranking);
}

TEST(StoredPreferences, PartsThatDontFitAreRefusedDespiteAGoodChecksum) {
  const auto model_fault = [](const char* name, auto&& change) {
    Model model = decode_model(frozen(name));
    change(model);
    return fault_of([&] { decode_model(encode_model(model)); });
  };
  EXPECT_EQ(model_fault("preference-evolved.model", [](Model& m) { m.scorer.network.weights.pop_back(); }),
            Fault::damaged);
  EXPECT_EQ(model_fault("preference-evolved.model", [](Model& m) { m.scorer.inputs[0].feature = 999; }),
            Fault::damaged);
  EXPECT_EQ(model_fault("preference-evolved.model", [](Model& m) { m.scorer.features.segments[0].count = 0; }),
            Fault::damaged);
  EXPECT_EQ(model_fault("preference-evolved.model", [](Model& m) { m.legend->tiles.clear(); }), Fault::damaged);
  EXPECT_EQ(model_fault("preference-similarity.model", [](Model& m) { m.scorer.anchors[0].clear(); }), Fault::damaged);
  EXPECT_EQ(model_fault("preference-similarity.model", [](Model& m) { m.scorer.gain = NAN; }), Fault::damaged);

  const auto ranking_fault = [](auto&& change) {
    Ranking ranking = decode_ranking(frozen("ranking-of-similarity.playheat"));
    change(ranking);
    return fault_of([&] { decode_ranking(encode_ranking(ranking)); });
  };
  EXPECT_EQ(ranking_fault([](Ranking& r) { ++r.levels[0].level.width; }), Fault::damaged);
  EXPECT_EQ(ranking_fault([](Ranking& r) { r.levels[0].strip[0] = NAN; }), Fault::damaged);
  EXPECT_EQ(ranking_fault([](Ranking& r) { std::swap(r.levels[0], r.levels[1]); }), Fault::damaged);
  EXPECT_EQ(ranking_fault([](Ranking& r) { r.levels.clear(); }), Fault::damaged);
}

}  // namespace
}  // namespace playheat::preference
