#include <gmock/gmock.h>

#include "evaluation/stamp.h"
#include "floor/collision/edits.h"
#include "gather/follower.h"
#include "gather/invitation.h"
#include "gather/study_files.h"
#include "import/read_scene.h"
#include "level/saved_level.h"
#include "mesh/level_file.h"
#include "support/faults.h"
#include "table/table.h"

namespace playheat {
namespace {

using namespace testing;
using ::testing::HasSubstr;
using ::testing::Not;

/// A walker in a blockout, steered in the blockout's own coordinates.
struct Trial {
  explicit Trial(const Blockout& blockout, const Player& player = {}) : site(site_of(blockout, player)), walker(site) {
    walker.start(0);
  }

  /// Gives where it ends up.
  Vec3d go(Vec3d way, float seconds, bool jump = false, bool use = false) {
    const Frame& frame = site.level.frame;
    for (int i = 0; i < std::lround(30 * seconds); ++i) {
      now = walker.advance({frame.to_level(way) - frame.to_level({}), jump, use && i == 0}, 1.0F / 30);
      highest = std::max(highest, frame.to_file(now.feet).y);
      track.insert(track.end(), now.track.begin(), now.track.end());
      if (now.event) event = now.event;
    }
    return frame.to_file(now.feet);
  }

  Site site;
  Walker walker;
  Stride now;
  std::optional<WalkEvent> event;
  std::vector<Vec3> track;
  double highest = 0;
};

constexpr Vec3d kEast{1, 0, 0}, kWest{-1, 0, 0};
Blockout lane() { return Blockout().yard(20, 4, 8).spawn({2, 0, 2}); }

TEST(Walker, RunsAndJumpsAsTheConfiguredPlayer) {
  Trial trial(lane(), {.jump_height = 1.4F, .speed = 4, .gravity = 9});
  const double start = trial.go(kEast, 1).x;
  EXPECT_NEAR(trial.go(kEast, 2).x - start, 8, 0.02);
  EXPECT_EQ(trial.track.size(), 12);
  trial.go({}, 0.1F, true);
  // A jump of 1.4 m lasts 1.12 s under this gravity.
  EXPECT_GT(trial.go({}, 0.9F).y, 0);
  EXPECT_NEAR(trial.go({}, 0.2F).y, 0, 1e-3);
  EXPECT_NEAR(trial.highest, 1.4, 0.07);
}

TEST(Walker, IsStoppedByWhatStopsPlayers) {
  for (const auto& [name, passes] : {std::pair("solid", false), {"player_clip", false}, {"door", true}}) {
    Trial trial(lane().box({8, 0, 0}, {8.01, 8, 4}, name), {.speed = 40});
    EXPECT_EQ(trial.go(kEast, 1, true).x > 8, passes) << name;
  }
  // It slides along a wall that it meets at a slant.
  const Vec3d end = Trial(lane()).go({0.6, 0, 0.8}, 3);
  EXPECT_GT(end.x, 11);
  EXPECT_NEAR(end.z, 3.7, 0.1);
}

TEST(Walker, ClimbsNoMoreThanThePlayerCan) {
  const auto tops = [](double height, bool jump) {
    return Trial(lane().box({5, 0, 0}, {20, height, 4})).go(kEast, 2.5, jump).x > 6;
  };
  EXPECT_TRUE(tops(0.45, false));
  EXPECT_FALSE(tops(0.55, false));
  EXPECT_TRUE(tops(1, true));
  EXPECT_FALSE(tops(1.25, true));
  for (const auto& [rise, climbs] : {std::pair(3.8, true), {5.0, false}}) {
    Trial trial(lane().quad({5, 0, 0}, {5, 0, 4}, {9, rise, 4}, {9, rise, 0}).ground(9, 0, 20, 4, rise));
    EXPECT_EQ(trial.go(kEast, 2.5, !climbs).x > 9, climbs) << rise;
  }
}

TEST(Walker, CrouchesUnderALowCeiling) {
  Trial trial(lane().box({4, 1.3, 0}, {16, 8, 4}));
  const double start = trial.go(kEast, 1).x;
  EXPECT_NEAR(trial.go(kEast, 2).x - start, 5.5, 0.1);
  EXPECT_LT(trial.now.eye.y - trial.now.feet.y, 1.3);
  EXPECT_LT(Trial(lane().box({4, 1.0, 0}, {16, 8, 4})).go(kEast, 2).x, 4);
}

TEST(Walker, IsPutBackAfterAFallOrAHazard) {
  Trial open(Blockout().ground(0, 0, 8, 4).spawn({2, 0, 2}));
  open.go(kEast, 1.5);
  const Vec3d back = open.go({}, 1.5);
  EXPECT_EQ(open.event, WalkEvent::fell);
  EXPECT_NEAR(back.y, 0, 1e-3);
  EXPECT_NEAR(back.x, 7.5, 0.6);

  Trial lava(lane().mark(MarkerKind::hazard, {6, 0, 0}, {14, 0, 4}));
  EXPECT_LT(lava.go(kEast, 3).x, 6.1);
  EXPECT_EQ(lava.event, WalkEvent::harmed);
}

TEST(Walker, TakesLinks) {
  const auto to_ledge = [](MarkerKind kind, Vec3d at, Vec3d to) {
    return lane().box({10, 0, 0}, {20, 4, 4}).mark(kind, at, to);
  };
  for (const Blockout& blockout :
       {to_ledge(MarkerKind::teleporter, {6, 0, 2}, {14, 4, 2}), to_ledge(MarkerKind::jump_pad, {6, 0, 2}, {9.5, 6, 2}),
        to_ledge(MarkerKind::ladder, {9.9, 0, 2}, {10.1, 4, 2})}) {
    EXPECT_NEAR(Trial(blockout).go(kEast, 4).y, 4, 1e-3) << name_of(blockout.markers.back().kind);
  }
  Trial lift(to_ledge(MarkerKind::lift, {9, 0, 2}, {9, 4, 2}));
  EXPECT_NEAR(lift.go(kEast, 2).y, 0, 1e-3);
  EXPECT_EQ(lift.now.at_hand, MarkerKind::lift);
  EXPECT_NEAR(lift.go({}, 2.5, false, true).y, 4, 1e-3);
  EXPECT_NEAR(lift.go({}, 2.5, false, true).y, 0, 1e-3);
}

TEST(Walker, SwimsUpToABank) {
  Trial trial(lane().box({10, 0, 0}, {20, 4.8, 4}).mark(MarkerKind::water, {0, 0, 0}, {10, 4, 4}));
  trial.go(kEast, 4.5, true);
  EXPECT_NEAR(trial.go(kEast, 1).y, 4.8, 1e-3);
}

TEST(Walker, NeedsTheKeyAndStillHasItAfterAReload) {
  Trial trial(Blockout()
                  .yard(20, 4)
                  .spawn({6, 0, 2})
                  .mark(MarkerKind::key, {1, 0, 2})
                  .mark(MarkerKind::lock, {9, 0, 0}, {9.2, 4, 4}));
  EXPECT_LT(trial.go(kEast, 2).x, 9);
  EXPECT_EQ(trial.event, WalkEvent::locked_out);
  trial.go(kWest, 2);
  const double left_at = trial.go(kEast, 1).x;
  trial.walker.start(0, trial.track);
  EXPECT_NEAR(trial.go({}, 0.1F).x, left_at, 1.8);
  EXPECT_GT(trial.go(kEast, 2).x, 12);
}

TEST(Walker, ReachesAllTheFloorOfTheSamples) {
  for (const char* name : {"arena", "first-draft", "outpost", "three-lanes", "tower"}) {
    const Level level = cli::read_level(text(PLAYHEAT_SOURCE_DIR "/web/public/samples/", name, ".glb"), {});
    const Site site = find_site(decode_invitation(encode_invitation({"1", level})).level, {});
    EXPECT_EQ(site.floor.size(), find_site(level, {}).floor.size()) << name;
    EXPECT_EQ(std::ranges::count(reached_on_foot(site), false), 0) << name;
  }
}

Level edited_level() {
  Blockout blockout = lane().box({8, 0, 0}, {9, 3, 2}, "player_clip").move(30, {500, 7, -90});
  blockout.markers.push_back({MarkerKind::area, {}, {1, 1, 1}, "the dull part"});
  blockout.markers.push_back({MarkerKind::block, {503, 7, -87}, {504, 9, -86}, "cures the exposed spawn"});
  Level level = blockout.level("a/b");
  level.notices = {"a notice"};
  level.player = Player{.speed = 3};
  return level;
}

TEST(Invitation, HoldsTheLevelButNoneOfTheDesignersWords) {
  const Level level = edited_level();
  const Invitation opened = decode_invitation(encode_invitation({"1", level, {4, 5}}));
  EXPECT_EQ(stamp_of(opened.level), stamp_of(level));
  EXPECT_EQ(opened.stamp, stamp_of(with_edits(level)));
  EXPECT_EQ(opened.level.player, level.player);
  const Bytes all = to_bytes(opened);
  for (const char* words : {"dull", "cures", "a notice", "player_clip"})
    EXPECT_THAT(std::string(all.begin(), all.end()), Not(HasSubstr(words)));
}

Answer answer_to(const Level& level) {
  const auto at = [&](double x) { return level.frame.to_level({x, 7, -88}); };
  return {.id = "1-2",
          .tester = "tester-a",
          .track = {at(501), at(502), at(503)},
          .marks = {{0.5, at(503), -1, "=1+1, \"dull\"\nhere"}, {0, at(501), 0, "pinned"}},
          .rating = 4,
          .bad = {at(504)}};
}

TEST(Answer, IsRefusedIfItCouldSpoilAStudy) {
  const auto fault_with = [](auto change) {
    Answer answer = answer_to(edited_level());
    change(answer);
    return fault_of([&] { decode_answer(encode_answer(answer)); });
  };
  EXPECT_EQ(fault_with([](Answer&) {}), std::nullopt);
  EXPECT_EQ(fault_with([](Answer& a) { a.tester = "../a"; }), Fault::damaged);
  EXPECT_EQ(fault_with([](Answer& a) { a.rating = 6; }), Fault::damaged);
  EXPECT_EQ(fault_with([](Answer& a) { a.marks[0].time = 9; }), Fault::damaged);
  EXPECT_EQ(fault_with([](Answer& a) { a.track[1].x = kInfinity; }), Fault::damaged);
}

TEST(StudyFiles, GiveTheVeryLevelAndPlacesInItsFile) {
  const Level level = edited_level();
  const AnsweredLevel answered{encode_level(level), {decode_answer(encode_answer(answer_to(level)))}};
  const auto files = study_files(std::array{answered, answered});
  EXPECT_EQ(files.at("playthroughs.csv"),
            "playthrough,map,player,rating\nwalk-1,a_b,tester-a,4\nwalk-2,a_b-2,tester-a,4\n");
  EXPECT_THAT(files.at("feelings.csv"), HasSubstr("note\nwalk-1,0.50,-1,\"'=1+1, \"\"dull\"\"\nhere\"\nwalk-2,"));
  EXPECT_EQ(parse_game(files.at("study.json")).player, level.player);

  const std::vector<std::string> header{"x"};
  const Table walks(files.at("telemetry/walks.csv"), header),
      painting(files.at("paintings/a_b-2/tester-a.csv"), header);
  for (const auto& [name, value] : {std::pair("time", 0.5), {"x", 503}, {"y", 7}, {"z", -88}})
    EXPECT_NEAR(walks.number(2, walks.column(name)), value, 0.02) << name;
  EXPECT_NEAR(painting.number(0, painting.column("x")), 504, 0.02);
  EXPECT_EQ(painting.cell(0, painting.column("class")), "-1");

  const Scene scene = read_scene("a_b.level", files.at("levels/a_b.level"), {});
  const Level read = understand_scene("a_b", scene, {}, {.up = Up::z, .metres_per_unit = 0.01});
  EXPECT_EQ(stamp_of(read), stamp_of(level));
  EXPECT_EQ(read.markers, level.markers);
}

}  // namespace
}  // namespace playheat
