#include <gmock/gmock.h>

#include "study/read/read_playtest.h"
#include "support/faults.h"
#include "telemetry/walks.h"

namespace playheat {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::message_of;
using testing::tracks_of;

Telemetry playtest_of(const std::string& csv, const std::string& level = "") {
  return parse_playtest(std::array{Log{"", csv}}, {}, {level});
}

TEST(Playtest, SortsRowsAndDropsRepeats) {
  const auto tracks =
      tracks_of(playtest_of("Session;Timestamp;Pos X;Pos Y;Pos Z;Alive\nb;7;0;0;0;true\n"
                            "a;1717165806500;2,5;0;0;false\na;1717165805000;1;0;0;true\nb;7;0;0;0;true\n"));
  ASSERT_EQ(tracks.size(), 2U);
  EXPECT_THAT(tracks[0].times, ElementsAre(0, 1.5));
  EXPECT_EQ(tracks[0].positions[1].x, 2.5);
  EXPECT_THAT(tracks[0].alive, ElementsAre(1, 0));
  EXPECT_EQ(tracks[1].size(), 1U);
  EXPECT_EQ(tracks[1].duplicates, 1U);
}

TEST(Playtest, TellsCountsFromLevelsAndTotals) {
  std::string csv = "time,x,y,z,kills,health,armour,score,weapon,frame\n";
  for (int t = 0; t < 200; ++t) {
    csv += text(t, ",0,0,0,", t % 9 == 0 ? "1" : "", ',', 100 - t % 30, ',', t % 100 < 20 ? 50 : 0, ',', t / 20,
                ",axe,", 60 * t, '\n');
  }
  const Telemetry telemetry = playtest_of(csv);
  EXPECT_THAT(telemetry.actions, ElementsAre("kills", "score"));
  EXPECT_THAT(telemetry.states, ElementsAre("armour", "frame", "health"));
  const Track track = tracks_of(telemetry)[0];
  EXPECT_THAT(std::vector(&track.actions[2 * 40], &track.actions[2 * 42]), ElementsAre(0, 1, 0, 0));
}

TEST(Playtest, KeepsOnlyThisLevelsRows) {
  const std::string csv = "map,time,x,y,z\n/Game/Maps/Arena.umap,0,1,0,0\nlanes,0,2,0,0\nlanes,1,3,0,0\n";
  const Telemetry telemetry = playtest_of(csv, "arena");
  ASSERT_EQ(tracks_of(telemetry).size(), 1U);
  EXPECT_EQ(tracks_of(telemetry)[0].positions[0].x, 1);
  EXPECT_THAT(telemetry.notices, Contains(HasSubstr("2 rows of telemetry from other maps")));
  EXPECT_THAT(message_of([&] { playtest_of(csv, "tower"); }), HasSubstr("none is called \"tower\""));
}

TEST(Playtest, EachLogWithoutAPlaythroughIsOne) {
  const std::vector<Log> logs{{"a.csv", "time,x,y,z\n0,0,0,0\n1,,0,0\n"},
                              {"b.csv", "z\ty\tx\ttime\tjumps\n0\t0\t0\t0\t0\n0\t0\t1\t1\t1\n"}};
  const Telemetry telemetry = parse_playtest(logs);
  EXPECT_THAT(telemetry.actions, ElementsAre("jumps"));
  EXPECT_EQ(tracks_of(telemetry).size(), 2U);
  EXPECT_THAT(telemetry.notices, Contains(HasSubstr("a.csv: line 3: x is empty")));
}

TEST(Playtest, NamesTheLineAndCause) {
  const auto complaint = [](const char* csv) { return message_of([&] { playtest_of(csv); }); };
  EXPECT_THAT(complaint("time,x,y\n0,0,0\n"), HasSubstr("no column \"z\""));
  EXPECT_THAT(complaint("Log\n\ntime,x,y,z\n0,0,0,0\n1,far,0,0\n"), HasSubstr("line 5: x is \"far\""));
  EXPECT_THAT(complaint("time,x,y,z\nnoon,0,0,0\n"), HasSubstr("line 2: time is \"noon\""));
  EXPECT_THAT(complaint("time,x,y,z\n0,\"1,234\",0.5,0\n"), HasSubstr("thousands"));
  EXPECT_THAT(complaint("time,x,y,z\n0,1,5,0,0\n"), HasSubstr("5 cells under 4 columns"));
  EXPECT_THAT(complaint("time,x,y,z\n"), HasSubstr("no rows"));
  std::string in_days = "time,x,y,z\n";
  for (int second = 0; second < 20; ++second) in_days += text(fixed(45'000 + second / 86'400.0, 9), ",0,0,0\n");
  EXPECT_THAT(complaint(in_days.c_str()), HasSubstr("in days"));
}

TEST(Playtest, TwoLogsOfOneNameAreTwoPlaythroughs) {
  const Log log{"log.csv", "time,x,y,z\n0,0,0,0\n"};
  EXPECT_EQ(tracks_of(parse_playtest(std::array{log, log})).size(), 2U);
}

TEST(Playtest, EverySettingOfADescriptionIsHonoured) {
  const std::array logs{Log{"log.csv", "tick,east,y,z,frags,ammo,ping\n0,400,0,800,3,0,9\n500,800,4,0,1,7,9\n"}};
  const std::string description = R"({"columns": {"time": "tick", "x": "east", "kills": "frags"}, "time_unit": "ms",
      "actions": ["kills"], "states": ["ammo"], "telemetry_scale": 0.25, "telemetry_axes": "-x,z,y+1"})";
  const Telemetry telemetry = parse_playtest(logs, description);
  EXPECT_THAT(telemetry.actions, ElementsAre("kills"));
  EXPECT_THAT(telemetry.notices, ElementsAre(HasSubstr("ping")));
  const Track track = tracks_of(telemetry).at(0);
  EXPECT_THAT(track.times, ElementsAre(0, 0.5));
  EXPECT_THAT(track.positions, ElementsAre(Vec3d{-100, 200, 1}, Vec3d{-200, 0, 2}));
  EXPECT_THAT(track.actions, ElementsAre(3, 1));
  EXPECT_THAT(track.states, ElementsAre(0, 7));
  EXPECT_EQ(tracks_of(parse_playtest(logs, description, {.axes = "x,y,z"}))[0].positions[0], (Vec3d{100, 0, 200}));
  EXPECT_THAT(message_of([&] { parse_playtest(logs, R"({"time_unit": "ticks"})"); }),
              HasSubstr("study.json: time_unit must be"));
}

}  // namespace
}  // namespace playheat
