#include "evaluation/evaluate.h"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "base/archive.h"
#include "base/parallel.h"
#include "base/random.h"
#include "enjoyment/model.h"
#include "support/faults.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

/// Likes open space and busy routes, by hand, so that no test depends on training.
Model made_up_model() {
  AdditiveModel curves{.scale = {std::vector<float>(kFeatureCount, 0), std::vector<float>(kFeatureCount, 1),
                                 std::vector<float>(kTermCount)},
                       .weights = std::vector<float>(kTermCount),
                       .errors = Matrix::zeros(2, kTermCount),
                       .familiar_places = Matrix::zeros(1, kFeatureCount),
                       .familiar_reach = 100};
  curves.features = feature_names();
  curves.scale.centres[feature_index("level_mean")] = 1.2F;
  curves.scale.factors[feature_index("level_mean")] = 2;
  curves.weights[feature_index("level_mean") * kTermsPerCurve] = 0.5F;
  curves.weights[feature_index("seen_near") * kTermsPerCurve] = 0.1F;
  curves.errors(0, 0) = 0.1F;
  return {.card = {.held_out = {.beats_chance = true}}, .additive = curves};
}

/// A square and an alley round the back of it.
Blockout town() {
  Blockout level = Blockout().yard(34, 21).box({0, 0, 2}, {30, 4, 2.5}).box({8, 0, 11}, {10, 2.5, 14});
  return level.spawn({2, 0, 18}, "Red Team").spawn({31, 0, 17}, "blue").mark(MarkerKind::objective, {19, 0, 9});
}

float value_at(const Evaluation& evaluation, std::string_view layer, Vec3d place) {
  return evaluation.layer(layer)
      ->values[FloorIndex(evaluation.floor).nearest(evaluation.frame.to_level(place), {1, 1, 1})];
}

TEST(Evaluate, GivesItsLayersReasonsAndRegions) {
  const Evaluation evaluation = Evaluator().evaluate(town().level(), made_up_model());
  std::vector<std::string> ids;
  ids.reserve(evaluation.layers.size());
  for (const Layer& layer : evaluation.layers) ids.push_back(layer.id);
  EXPECT_THAT(
      ids, ::testing::ElementsAre("enjoyment", "traffic", "uncertainty", "unfamiliar", "exposure", "sightline",
                                  "chokepoint", "walking_time", "traffic_blue", "walking_time_blue", "traffic_red_team",
                                  "walking_time_red_team", "meeting_time", "safety", "kills", "deaths"));
  const Vec3d square{22, 0, 12}, alley{10, 0, 1};
  EXPECT_GT(value_at(evaluation, "enjoyment", square), value_at(evaluation, "enjoyment", alley) + 1);
  EXPECT_NEAR(value_at(evaluation, "exposure", square), 600, 80);
  EXPECT_NEAR(value_at(evaluation, "sightline", {1, 0, 1}), 31, 4);
  EXPECT_NEAR(value_at(evaluation, "walking_time_blue", {20, 0, 17}), 11 / Player{}.speed, 0.2);

  const auto worst = std::ranges::find(evaluation.regions, RegionKind::worst, &Region::kind);
  ASSERT_NE(worst, evaluation.regions.end());
  EXPECT_LT(evaluation.frame.to_file(worst->centre).z, 2);
  EXPECT_THAT(worst->description, ::testing::StartsWith("cramped"));
}

TEST(Evaluate, TwoTeamsMeetWhereTheirWalksAreEqual) {
  const Level level = Blockout().yard(48, 10).spawn({2, 0, 5}, "red").spawn({46, 0, 5}, "blue").level();
  const Evaluation evaluation = Evaluator().evaluate(level, made_up_model());
  const auto first = std::ranges::find(evaluation.figures, "first_meeting", &Figure::id);
  ASSERT_NE(first, evaluation.figures.end());
  EXPECT_NEAR(first->value, 22 / Player{}.speed, 0.15);
  EXPECT_NEAR(value_at(evaluation, "meeting_time", {24, 0, 5}), 22 / Player{}.speed, 0.15);
  EXPECT_TRUE(std::isnan(value_at(evaluation, "meeting_time", {16, 0, 5})));
  EXPECT_GT(value_at(evaluation, "kills", {24, 0, 5}), 1.3 * value_at(evaluation, "kills", {4, 0, 5}));
}

TEST(Evaluate, StarsAreForOpinions) {
  Model model = made_up_model();
  model.card.rated = 100;
  Evaluator evaluator;
  const Level level = town().level();
  for (const auto& [meaning, unit] : {std::pair("How much fun it was.", "stars"), {"A proxy: kills.", ""}}) {
    model.card.rating_meaning = meaning;
    const Evaluation evaluation = evaluator.evaluate(level, model);
    EXPECT_EQ(evaluation.layer("enjoyment")->unit, unit);
    EXPECT_EQ(evaluation.layer("uncertainty")->unit, unit);
  }
}

TEST(Evaluate, NoPlaceHasReasonsThatClash) {
  Model model = made_up_model();
  Random random(3);
  // Far from the centres, every theme has something to say.
  for (float& centre : model.additive->scale.centres) centre = static_cast<float>(random.uniform(-1, 3));
  for (float& weight : model.additive->weights) weight = static_cast<float>(random.uniform(-1, 1));
  model.additive->scale.centres[feature_index("level_mean")] = 5;
  model.additive->scale.centres[feature_index("level_max")] = 0;
  for (const char* name : {"level_mean", "level_max"})
    model.additive->weights[feature_index(name) * kTermsPerCurve] = 20;
  const Reasons reasons = Evaluator().evaluate(town().level(), model).reasons;
  ASSERT_FALSE(reasons.codes.empty());
  for (size_t first = 0; first < reasons.codes.size(); first += Reasons::kPerPoint) {
    std::vector<std::string> phrases;
    for (const uint8_t code : std::span(reasons.codes).subspan(first, Reasons::kPerPoint)) {
      if (code != Reasons::kNone) phrases.push_back(reasons.phrases[code / 2]);
    }
    ASSERT_EQ(std::ranges::count(phrases, "cramped") + std::ranges::count(phrases, "a long sightline"), 1);
  }
}

TEST(Evaluate, ATeamIsOneInAnyCaseAndHasItsColumnsInAnyScript) {
  const auto with_teams = [](const std::array<const char*, 4>& teams) {
    Blockout level = Blockout().yard(20, 12);
    for (size_t i = 0; i < teams.size(); ++i) level.spawn({2 + 5.0 * static_cast<double>(i), 0, 3}, teams[i]);
    return Evaluator().evaluate(level.level(), made_up_model());
  };
  const Evaluation plain = with_teams({"red", "red", "blue", "blue"});
  for (const auto& [teams, first, second] : {std::tuple{std::array{" Red ", "red", "BLUE", "Blue"}, "red", "blue"},
                                             {{"КРАСНЫЕ", "красные", "Синие", "СИНИЕ "}, "красные", "синие"},
                                             {{"ΛΎΚΟΣ", "λύκος", "青 队", "青 队"}, "λύκοσ", "青_队"}}) {
    const Evaluation spelt = with_teams(teams);
    EXPECT_EQ(spelt.layers.size(), plain.layers.size());
    for (const std::string stem : {"traffic_", "walking_time_"}) {
      ASSERT_TRUE(spelt.layer(stem + first) && spelt.layer(stem + second)) << first;
      EXPECT_THAT(spelt.layer(stem + first)->values,
                  ::testing::Pointwise(::testing::FloatNear(1e-4F), plain.layer(stem + "red")->values));
      EXPECT_THAT(spelt.layer(stem + second)->values,
                  ::testing::Pointwise(::testing::FloatNear(1e-4F), plain.layer(stem + "blue")->values));
    }
  }
}

TEST(Evaluate, HeatIsTheSameWhenTheLevelIsTurnedAndMoved) {
  const Evaluation original = Evaluator().evaluate(town().level(), made_up_model());
  for (const double degrees : {33.0, 180.0, 251.7}) {
    const Evaluation turned =
        Evaluator().evaluate(town().move(degrees, {-9000.3, 77, 41'000.9}).level(), made_up_model());
    for (const char* layer : {"enjoyment", "traffic"}) {
      EXPECT_THAT(turned.layer(layer)->values,
                  ::testing::Pointwise(::testing::FloatNear(0.01F), original.layer(layer)->values))
          << degrees;
    }
  }
}

TEST(Evaluate, WhatItRemembersNeverChangesTheResult) {
  Evaluator evaluator;
  Blockout blockout = town();
  Level level = blockout.level();
  Model model = made_up_model();
  EvaluateOptions options;
  // Which of the stages that can be remembered it goes through.
  const auto stages_redone = [&] {
    std::set<std::string> stages;
    const Progress listener([&](std::string_view stage, double /*done*/) {
      if (stage == "Casting rays" || stage == "Finding routes") stages.emplace(stage);
    });
    EXPECT_TRUE(to_bytes(evaluator.evaluate(level, model, options, listener)) ==
                to_bytes(Evaluator().evaluate(level, model, options)));
    return stages;
  };
  const std::set<std::string> nothing, routes{"Finding routes"}, everything{"Casting rays", "Finding routes"};
  EXPECT_EQ(stages_redone(), everything);

  model.modes[1].roles[0].habits.life_seconds = 9;
  EXPECT_EQ(stages_redone(), nothing) << "another model";
  level.mode = Mode::attack;
  EXPECT_EQ(stages_redone(), routes) << "another mode";
  level.markers.back().at.x += 6;
  EXPECT_EQ(stages_redone(), routes) << "a moved objective";
  level.markers.push_back({MarkerKind::teleporter, {3, 0, 16}, {30, 0, 15}});
  EXPECT_EQ(stages_redone(), routes) << "a teleporter";
  level.markers.push_back({MarkerKind::hazard, {24, -1, 4}, {28, 1, 8}});
  EXPECT_EQ(stages_redone(), everything) << "a hazard, which takes floor away";
  options.player = Player{.radius = 0.25F};
  EXPECT_EQ(stages_redone(), everything) << "another player";

  // These three change what is seen, but not the floor or the number of triangles.
  for (Vec3& vertex : level.mesh.vertices) vertex.y += vertex.y > 3.5F ? 3 : 0;
  EXPECT_EQ(stages_redone(), everything) << "higher walls";
  std::fill_n(level.surfaces.end() - 12, 12, Surface::clip);
  EXPECT_EQ(stages_redone(), everything) << "a block that is no longer seen";
  std::swap_ranges(level.mesh.indices.end() - 36, level.mesh.indices.end(), level.mesh.indices.end() - 72);
  EXPECT_EQ(stages_redone(), everything) << "another block in its place";
  level = blockout.box({20, 0, 12}, {23, 3, 13}).level();
  EXPECT_EQ(stages_redone(), everything) << "a new wall";
  level.markers.push_back({MarkerKind::block, {24, 3, 8}, {28, 5, 9}});
  EXPECT_EQ(stages_redone(), everything) << "a block overhead, which changes sight alone";
  EXPECT_EQ(stages_redone(), nothing) << "the same block";
  level.markers.push_back({MarkerKind::opening, {21, 2, 11}, {22, 2.6, 14}});
  EXPECT_EQ(stages_redone(), everything) << "a window";
}

TEST(Evaluate, WhatItRemembersOutlastsACancelledEvaluation) {
  Evaluator evaluator;
  const Model model = made_up_model();
  Level level = town().level();
  evaluator.evaluate(level, model);
  for (const std::string_view last : {"Finding the floor", "Casting rays"}) {
    Level other = level;
    other.markers.push_back({MarkerKind::block, {24, 0, 8}, {26, 2, 10}});
    const Progress cancelling([&](std::string_view stage, double /*done*/) {
      if (stage == last) throw std::runtime_error("cancelled");
    });
    EXPECT_THROW(evaluator.evaluate(other, model, {}, cancelling), std::runtime_error);
  }
  level.markers.back().at.x += 3;
  const Progress listener([&](std::string_view stage, double /*done*/) { EXPECT_NE(stage, "Casting rays"); });
  EXPECT_TRUE(to_bytes(evaluator.evaluate(level, model, {}, listener)) == to_bytes(Evaluator().evaluate(level, model)));
}

TEST(Evaluate, OnlyALargeLevelHasADraft) {
  const Model model = made_up_model();
  EXPECT_FALSE(Evaluator::draft(town().level(), model, {}));
  EXPECT_FALSE(Evaluator::draft(town().ground(-400, -400, 400, 400, -1).level(), model, {})) << "out of reach";
  const auto draft = Evaluator::draft(Blockout().yard(400, 400).spawn({5, 0, 5}).level(), model, {});
  ASSERT_TRUE(draft);
  EXPECT_GT(draft->floor.spacing, draft->player.height);
  EXPECT_NEAR(std::reduce(draft->floor.areas.begin(), draft->floor.areas.end()), 400 * 400, 2000);
}

TEST(Evaluate, AreasShareTheTrafficAndKeepTheirOwnHeat) {
  Blockout level = Blockout().yard(20, 12).spawn({2, 0, 6}).mark(MarkerKind::objective, {6, 0, 6});
  level.markers.push_back({MarkerKind::area, {-1, 0, -1}, {10, 0, 13}, "West"});
  level.markers.push_back({MarkerKind::area, {10, 0, -1}, {21, 0, 13}, "East"});
  const Evaluation evaluation = Evaluator().evaluate(level.level(), made_up_model());
  ASSERT_EQ(evaluation.areas.size(), 2U);
  const AreaRow &east = evaluation.areas[0], &west = evaluation.areas[1];
  EXPECT_NEAR(west.area, 120, 12);
  EXPECT_NEAR(east.traffic + west.traffic, 1, 1e-4);
  EXPECT_GT(west.traffic, 0.6);
  const std::vector<float>&heat = evaluation.layers[0].values, &areas = evaluation.floor.areas;
  EXPECT_NEAR(east.heat * east.area + west.heat * west.area,
              std::inner_product(heat.begin(), heat.end(), areas.begin(), 0.0), 0.01);
}

TEST(Evaluate, GivesTheSameBytesAtAnyThreadCount) {
  set_thread_count(1);
  const Bytes serial = to_bytes(Evaluator().evaluate(town().level(), made_up_model()));
  set_thread_count(5);
  EXPECT_TRUE(to_bytes(Evaluator().evaluate(town().level(), made_up_model())) == serial);
  set_thread_count(0);
}

TEST(Evaluate, TelemetryGivesMeasuredLayersAndItsOwnTraffic) {
  // Up and down the alley at 2 m/s, with a kill every tenth second.
  Track track;
  for (int second = 0; second < 600; ++second) {
    track.times.push_back(static_cast<float>(second));
    track.positions.push_back({2 + 2.0 * std::abs(second % 24 - 12), 0, 1});
    track.alive.push_back(1);
    track.actions.push_back(second % 10 == 3 ? 1 : 0);
  }
  const Telemetry telemetry{.actions = {"kills"},
                            .for_each_track = [&](const Telemetry::Visitor& visit) { visit("one", track); }};
  const Evaluation evaluation =
      Evaluator().evaluate(town().level(), made_up_model(), {.paths = 500, .telemetry = telemetry});
  const std::vector<float>& time = evaluation.layer("time_spent")->values;
  EXPECT_NEAR(std::inner_product(time.begin(), time.end(), evaluation.floor.areas.begin(), 0.0), 600, 2);
  EXPECT_NEAR(value_at(evaluation, "kills_per_minute", {14, 0, 1}), 6, 0.5);
  EXPECT_TRUE(std::isnan(value_at(evaluation, "kills_per_minute", {19, 0, 12})));
  EXPECT_GT(value_at(evaluation, "traffic", {14, 0, 1}), 5);
  EXPECT_LT(value_at(evaluation, "traffic", {19, 0, 12}), 0.01);
}

TEST(ModelFile, ReadsBackAndRefusesWhatDoesNotFit) {
  const Bytes bytes = encode_model(made_up_model());
  EXPECT_EQ(encode_model(decode_model(bytes)), bytes);
  for (size_t size = 0; size < bytes.size(); ++size)
    ASSERT_EQ(fault_of([&] { decode_model(std::span(bytes).first(size)); }), Fault::cut_off);
  const std::vector<std::function<void(Model&)>> harms{
      [](Model& model) { model.additive->weights.pop_back(); },
      [](Model& model) { model.additive->weights[3] = kInfinity; },
      [](Model& model) { model.additive->errors.rows = 3; },
      [](Model& model) { model.modes[0].roles[0].habits.shares.push_back(1); },
      [](Model& model) { model.modes[3].roles.pop_back(); },
      [](Model& model) { model.modes[1].kills.terms[0].low = 200; },
      [](Model& model) { model.modes[1].roles[0].traffic.terms[0].feature = "seen_far"; },
      [](Model& model) { model.additive->features[1] = model.additive->features[0]; },
      [](Model& model) { model.player.radius = 0; },
      [](Model& model) { model.card.method = Method::pre; }};
  for (const auto& harm : harms) {
    Model model = made_up_model();
    harm(model);
    EXPECT_EQ(fault_of([&] { decode_model(encode_model(model)); }), Fault::damaged);
  }
}

/// As a release whose catalogue was `names` would store it. Each number depends on its feature's name alone. The
/// features in `idle` never varied in training.
Model trained_with(const std::vector<std::string>& names, const std::set<std::string>& idle = {}) {
  const auto numbers = [&](uint32_t rows, uint32_t each, double low, double high, uint64_t seed) {
    Matrix matrix = Matrix::zeros(rows, each * names.size());
    for (size_t feature = 0; feature < names.size(); ++feature) {
      Random random(seed, feature_index(names[feature]));
      for (size_t i = 0; i < size_t{rows} * each && !idle.contains(names[feature]); ++i)
        matrix(i / each, feature * each + i % each) = static_cast<float>(random.uniform(low, high));
    }
    return matrix;
  };
  const auto terms = [&](uint32_t rows, uint64_t seed) { return numbers(rows, kTermsPerCurve, -0.1, 0.1, seed); };
  Model model = made_up_model();
  model.additive = {names,
                    {numbers(1, 1, 0, 1, 1).values, numbers(1, 1, 0.5, 1, 2).values, terms(1, 3).values},
                    terms(1, 4).values,
                    terms(3, 5),
                    {{"novices", terms(1, 6).values}},
                    numbers(4, 1, -1, 1, 7),
                    8};
  return model;
}

TEST(ModelFile, PaintsTheSameWhateverTheCatalogueWasInTraining) {
  std::vector<std::string> older = feature_names();
  Random(1).shuffle(older);
  const std::set<std::string> added_since(older.end() - 9, older.end());
  older.resize(older.size() - 9);
  Evaluator evaluator;
  const Level level = town().level();
  const auto painting = [&](const Model& model) { return to_bytes(evaluator.evaluate(level, model)); };
  const Bytes opened = painting(decode_model(encode_model(trained_with(older))));
  EXPECT_TRUE(opened == painting(trained_with(feature_names(), added_since)));
  EXPECT_FALSE(opened == painting(trained_with(feature_names())));

  older.emplace_back("not invented yet");
  EXPECT_EQ(fault_of([&] { decode_model(encode_model(trained_with(older))); }), Fault::newer_version);
}

TEST(ModelFile, HabitsFromBeforeAKindWasAddedTakeItsDefault) {
  Model model = made_up_model();
  model.modes.resize(1);
  model.modes[0].roles[0].habits = {.shares = {3, 2}, .nearness = {2}, .lingering = {5, 6}, .appeal = {1, 9, 8, 7}};
  const Habits expected{
      .shares = {3, 2, 0.5F}, .nearness = {2, 1.5F, 1}, .lingering = {5, 6, 0.1F}, .appeal = {1, 9, 8, 7, 1, 4}};
  const Model opened = decode_model(encode_model(model));
  EXPECT_EQ(opened.modes[0].roles[0].habits, expected);
  EXPECT_EQ(opened.modes.back(), usual_modes().back());
}

}  // namespace
}  // namespace playheat::testing
