#include <gmock/gmock.h>

#include <fstream>
#include <iterator>

#include "enjoyment/model.h"
#include "evaluation/evaluate.h"
#include "formats/evaluation_file.h"
#include "support/faults.h"
#include "support/floors.h"
#include "telemetry/walks.h"

namespace playheat::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

const Level& yard() {
  static const Level level =
      Blockout().yard(30, 14).spawn({2, 0, 2}).mark(MarkerKind::exit, {28, 0, 12}).box({20, 0, 6}, {22, 3, 8}).level();
  return level;
}

Evaluator& evaluator() {
  static Evaluator shared;
  return shared;
}

Evaluation evaluated(std::optional<Telemetry> telemetry, const PlaytestQuery& query = {}) {
  static const Model model = [] {
    std::ifstream file(PLAYHEAT_SOURCE_DIR "/models/openarena.model", std::ios::binary);
    return decode_model(Bytes(std::istreambuf_iterator<char>(file), {}));
  }();
  return evaluator().evaluate(yard(), model, {.paths = 100, .telemetry = std::move(telemetry), .query = query});
}

/// To and fro along z = `lane` at 2 m/s, for a minute. It dies at second 20, to someone at (15, 0, 7).
Track lane_track(double lane, const std::string& player, uint32_t team, const std::string& match, double start) {
  std::vector<Vec3d> positions(60);
  for (int second = 0; second < 60; ++second) positions[second] = {26 - 2.0 * std::abs(second % 24 - 12), 0, lane};
  Track track = track_through(positions);
  track.actions.resize(60);
  track.actions[20] = 1;
  track.others = {{20, 0, {15, 0, 7}}};
  track.player = player;
  track.match = match;
  track.start = start;
  track.labels = {{{0, team}}, {{0, team}}};
  return track;
}

/// Red keep to one side, and blue to the other. In the second match, blue join ten seconds late.
std::vector<Track> matches() {
  return {lane_track(2, "Ada Quux", 1, "quux-cup-9", 0), lane_track(12, "76561198000", 2, "quux-cup-9", 0),
          lane_track(2, "Ada Quux", 1, "quux-cup-10", 5000), lane_track(12, "76561198000", 2, "quux-cup-10", 5010)};
}

Telemetry logs_of(std::vector<Track> tracks) {
  Telemetry telemetry = telemetry_of(std::move(tracks), {"deaths"});
  telemetry.labels = {{"team", {"", "Red", "Blue"}}, {"mail", {"", "a@quux.test", "b@quux.test"}}};
  telemetry.parties = {"killer"};
  telemetry.files = {{.name = "quux.csv"}};
  telemetry.notices = {"quux.csv has a long pause."};
  return telemetry;
}

float value_at(const Evaluation& evaluation, std::string_view layer, Vec3d place) {
  return evaluation.layer(layer)
      ->values[FloorIndex(evaluation.floor).nearest(evaluation.frame.to_level(place), {1, 1, 1})];
}

TEST(Playtest, ChangesNoPrediction) {
  const Evaluation plain = evaluated({}), played = evaluated(logs_of(matches()));
  for (const Layer& layer : plain.layers) {
    EXPECT_EQ(to_bytes(played.predicted(layer.id)->values), to_bytes(layer.values)) << layer.id;
    EXPECT_NE(played.predicted(layer.id)->group, LayerGroup::measured);
  }
  EXPECT_EQ(played.layers[1].id, "traffic");
  EXPECT_EQ(played.layers[1].group, LayerGroup::measured);
  EXPECT_EQ(compare(plain, played, "predicted_traffic").area_rose, 0);
  EXPECT_THAT(message_of([&] { compare(plain, played, "traffic"); }), HasSubstr("has no measured traffic"));
}

TEST(Playtest, AFilterGivesWhatTheSameRowsWouldAlone) {
  const Evaluation alone = evaluated(logs_of({matches()[1], matches()[3]}));
  evaluated(logs_of(matches()));
  const PlaytestQuery query{.filter = {{{"Team", {"blue"}}}}};
  EXPECT_FALSE(evaluator().filter(query, true)->complete);
  const PlaytestView view = *evaluator().filter(query);
  EXPECT_TRUE(view.complete);
  for (const Layer& layer : view.layers) {
    // Who quit depends on when the others stopped.
    if (layer.id.starts_with("leaving")) continue;
    EXPECT_EQ(to_bytes(layer.values), to_bytes(alone.layer(layer.id)->values)) << layer.id;
  }
  const PlayGroup& group = view.report.groups[0];
  EXPECT_EQ(group.title, "team Blue");
  EXPECT_EQ(std::tuple(group.seconds, group.playthroughs, group.players, group.matches), std::tuple(120, 2, 1, 2));
  EXPECT_THAT(message_of([] { evaluator().filter({{{{"team", {"green"}}}}}); }), HasSubstr(R"(It has "Blue", "Red")"));
  EXPECT_THAT(message_of([] { evaluator().filter({{{{"hat", {"1"}}}}}); }), HasSubstr(R"(can by "team")"));
  EXPECT_EQ(fault_of([] { evaluator().filter({{.from = 9, .to = 3}}); }), Fault::bad_input);
  evaluated({});
  EXPECT_FALSE(evaluator().filter(query));
}

TEST(Playtest, TimeRunsFromTheStartOfEachRoundAndLabelsMayChange) {
  std::vector<Track> tracks = matches();
  tracks[0].labels[0].push_back({45, 2});
  evaluated(logs_of(tracks));
  const auto rows = [](const PlayFilter& filter) { return evaluator().filter({filter}, true)->report.groups[0].rows; };
  EXPECT_EQ(rows({.to = 15}), 15 + 15 + 15 + 5);
  EXPECT_EQ(rows({.from = 60}), 10);
  EXPECT_EQ(rows({.where = {{"team", {"red"}}}}), 45 + 60);
  EXPECT_EQ(rows({.where = {{"team", {"blue"}}, {"player", {"ada quux"}}}, .to = 50}), 5);
  EXPECT_EQ(evaluator().filter({{.from = 999}})->report.groups[0].rows, 0);
}

TEST(Playtest, TwoGroupsDifferWhereTheyPlayed) {
  const Evaluation both =
      evaluated(logs_of(matches()), {.filter = {{{"team", {"red"}}}}, .versus = PlayFilter{{{"team", {"blue"}}}}});
  EXPECT_GT(value_at(both, "difference_time_share", {14, 0, 2}), 1.5);
  EXPECT_LT(value_at(both, "difference_time_share", {14, 0, 12}), -1.5);
  EXPECT_NEAR(value_at(both, "difference_time_share", {10, 0, 7}), 0, 0.25);
  // Five seconds on each metre of the lane, under a bell curve that is worth 6.8 m.
  EXPECT_NEAR(value_at(both, "enough_play", {14, 0, 2}), 5 * 6.8 / 60, 0.1);
  EXPECT_LT(value_at(both, "versus_enough_play", {14, 0, 2}), 0.05);
  EXPECT_THAT(both.layer("difference_deaths_per_minute")->rests_on, ElementsAre("enough_play", "versus_enough_play"));
}

TEST(Playtest, EventsAndTracksAreWhereTheyHappened) {
  Track track = matches()[0];
  // A respawn close by, and then a leap that nobody could run.
  track.respawns = {30};
  track.positions[50] = {28, 0, 13};
  const Evaluation played = evaluated(logs_of({track}), {.events = "deaths", .tracks = true});
  const PlayGroup& group = played.playtest->groups[0];
  ASSERT_EQ(group.events.lines.size(), 2);
  EXPECT_LT(distance(played.frame.to_file(group.events.positions.at(0)), {10, 0, 2}), 0.05);
  EXPECT_LT(distance(played.frame.to_file(group.events.lines[1]), {15, 0, 7}), 0.05);
  std::vector<float> breaks;
  for (size_t row = 0; row < 60; ++row) {
    if (group.tracks.at(0).joined.at(row) == 0) breaks.push_back(group.tracks[0].times[row]);
  }
  EXPECT_THAT(breaks, ElementsAre(0, 30, 50, 51));
}

TEST(Playtest, FindsWherePlayersWaitTurnAndQuitAtAnyRate) {
  // Ten seconds at the spawn, a corner, ten at (14, 12), and a turn at (26, 12).
  const std::vector<std::pair<float, Vec3d>> plan{{0, {2, 0, 2}},    {10, {2, 0, 2}},   {13, {14, 0, 2}},
                                                  {16, {14, 0, 12}}, {26, {14, 0, 12}}, {29, {26, 0, 12}},
                                                  {33, {10, 0, 12}}};
  for (const int rate : {1, 20}) {
    std::vector<Vec3d> positions{plan[0].second};
    for (size_t leg = 1; leg < plan.size(); ++leg) {
      const auto rows = static_cast<int>(plan[leg].first - plan[leg - 1].first) * rate;
      for (int row = 1; row <= rows; ++row)
        positions.push_back(plan[leg - 1].second + (plan[leg].second - plan[leg - 1].second) * row / rows);
    }
    Track finisher = track_through({{22, 0, 12}, {25, 0, 12}, {28, 0, 12}});
    finisher.match = "another";
    const Evaluation played = evaluated(telemetry_of({track_through(positions, 1.0F / rate), finisher}));
    for (const auto& [kind, place] :
         {std::pair("waiting", Vec3d{14, 0, 12}), std::pair("turning_back", Vec3d{26, 0, 12}),
          std::pair("leaving", Vec3d{10, 0, 12})}) {
      const auto found = evaluator().filter({.events = kind}, true)->report.groups[0].events.positions;
      ASSERT_EQ(found.size(), 1) << kind << rate;
      EXPECT_LT(distance(played.frame.to_file(found[0]), place), 1.9) << kind << rate;
    }
  }
}

TEST(Playtest, PlayAsPredictedAgreesAndACampIsTheSurprise) {
  const Evaluation plain = evaluated({});
  // Each playthrough stands at every point for as long as is predicted.
  Track even;
  for (uint32_t point = 0; point < plain.floor.size(); ++point) {
    const float rows = 4 * plain.layer("traffic")->values[point] * plain.floor.areas[point] / plain.floor.areas[0];
    even.positions.insert(even.positions.end(), std::lround(rows), plain.frame.to_file(plain.floor.points[point]));
  }
  even = track_through(even.positions);
  const PlaytestReport agreed = *evaluated(telemetry_of({even, even})).playtest;
  EXPECT_GT(agreed.agreements.at(0).prediction, 0.95);
  EXPECT_LT(agreed.agreements[0].baseline, agreed.agreements[0].prediction);
  EXPECT_NEAR(agreed.agreements[0].halves.value_or(0), 1, 0.01);
  EXPECT_TRUE(agreed.surprises.empty());

  even.positions.insert(even.positions.end(), even.size() / 3, {4, 0, 11});
  even = track_through(even.positions);
  const PlaySpot first = evaluated(telemetry_of({even, even})).playtest->surprises.at(0);
  EXPECT_LT(distance(plain.frame.to_file(first.centre), {4, 0, 11}), 4);
  EXPECT_THAT(first.description, HasSubstr("busier"));
}

TEST(Playtest, NoNameOrTrackIsSentUnlessChosen) {
  PlaytestQuery query{
      .filter = {{{"player", {"ada quux"}}, {"mail", {"a@quux.test"}}, {"match", {"quux-cup-10"}}, {"team", {"red"}}}},
      .versus = PlayFilter{{{"player", {"76561198000"}}}},
      .events = "deaths",
      .tracks = true};
  const auto sent = [&] {
    const Evaluation played = evaluated(logs_of(matches()), query);
    const Bytes file = encode_file({played, played});
    EXPECT_EQ(encode_file(decode_file(file)), file);
    return decode_file(file);
  };
  const auto words_in = [](const EvaluationFile& file) {
    const Bytes bytes = to_bytes(file);
    return lower_case(std::string(bytes.begin(), bytes.end()));
  };
  const auto names = ::testing::AnyOf(HasSubstr("quux"), HasSubstr("76561198"));
  const EvaluationFile usual = sent();
  EXPECT_TRUE(::testing::Value(words_in(usual), Not(names)));
  EXPECT_THAT(usual.evaluation.playtest->groups[0].title, HasSubstr("match #2, team Red"));
  EXPECT_TRUE(usual.evaluation.playtest->groups[0].tracks.empty());
  EXPECT_TRUE(usual.earlier->playtest->groups[1].events.times.empty());
  EXPECT_EQ(usual.evaluation.playtest->groups[1].events.positions.size(), 2);

  query.send_tracks = true;
  const EvaluationFile with_tracks = sent();
  EXPECT_TRUE(::testing::Value(words_in(with_tracks), Not(names)));
  EXPECT_EQ(with_tracks.evaluation.playtest->groups[1].tracks.size(), 2);

  query.send_names = true;
  EvaluationFile received{sent().evaluation};
  EXPECT_EQ(received.evaluation.playtest->groups[0].tracks.at(0).player, "Ada Quux");
  received.evaluation.playtest->query.send_names = false;
  EXPECT_TRUE(::testing::Value(words_in(decode_file(encode_file(received))), Not(names)));
}

}  // namespace
}  // namespace playheat::testing
