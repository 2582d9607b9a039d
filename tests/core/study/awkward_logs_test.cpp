// One made-up playtest, written in the ways that people write logs. Each must give its time and kills back.
#include <gmock/gmock.h>

#include <numeric>

#include "base/random.h"
#include "study/files/memory_files.h"
#include "study/read/read_playtest.h"
#include "study/read/telemetry_files.h"
#include "support/faults.h"
#include "telemetry/walks.h"

namespace playheat {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::message_of;
using testing::tracks_of;

constexpr int kPlayers = 6, kRows = 80;

struct Row {
  int player, step;
  Vec3d at;
  int kills, total;  ///< The total starts again every 20 steps.

  double time() const { return step / 2.0; }
  std::string place() const { return text(fixed(at.x, 2), ',', at.y, ',', fixed(at.z, 2)); }
};

/// By player and then by time. They wander about a yard of 30 m.
std::vector<Row> play() {
  Random random(3);
  std::vector<Row> rows;
  for (int player = 0; player < kPlayers; ++player) {
    Vec3d at{random.uniform(5, 35), 0, random.uniform(5, 35)};
    double heading = random.uniform(0, 6);
    for (int step = 0, total = 0; step < kRows; ++step) {
      const int kills = step % 20 != 0 && random.below(7) == 0 ? 1 : 0;
      total = step % 20 == 0 ? 0 : total + kills;
      rows.push_back({player, step, at, kills, total});
      heading += random.uniform(-0.6, 0.6);
      at = {std::clamp(at.x + 1.5 * std::cos(heading), 5.0, 35.0), 0,
            std::clamp(at.z + 1.5 * std::sin(heading), 5.0, 35.0)};
      if (at.x == 5 || at.x == 35 || at.z == 5 || at.z == 35) heading += 2;
    }
  }
  return rows;
}

std::vector<Row> by_time() {
  std::vector<Row> rows = play();
  std::ranges::stable_sort(rows, {}, &Row::step);
  return rows;
}

std::string written(std::string header, const std::function<std::string(const Row&)>& line,
                    const std::vector<Row>& rows = play()) {
  for (const Row& row : rows) (header += '\n') += line(row);
  return header;
}

std::string usual(const Row& row) { return text(row.time(), ',', row.place(), ',', row.kills); }
std::string named(const Row& row) { return text('p', row.player, ',', usual(row)); }

Telemetry parsed(const std::string& log, const std::optional<std::string>& description = {}) {
  return parse_playtest(std::array{Log{"log", log}}, description);
}

Telemetry as_study(const std::string& log) {
  MemoryFiles files;
  files.contents["log"] = log;
  LogFormat format{.actions = {"kills"}, .of_study = true};
  allow_usual_names(format);
  return stored_tracks(load_rows(files, std::array{FilePath("log")}, format));
}

/// Living half-seconds, kills, and the longest step between them.
void expect_the_play(const Telemetry& telemetry, double longest_step = 1.6) {
  const auto kills = static_cast<size_t>(std::ranges::find(telemetry.actions, "kills") - telemetry.actions.begin());
  ASSERT_LT(kills, telemetry.actions.size());
  double seconds = 0, counted = 0, expected = 0, longest = 0;
  for (const Track& track : tracks_of(telemetry)) {
    for (size_t row = 0; row < track.size(); ++row) {
      counted += track.actions[row * telemetry.actions.size() + kills];
      if (row == 0 || !track.alive[row] || !track.alive[row - 1] || track.times[row] - track.times[row - 1] > 60)
        continue;
      seconds += track.times[row] - track.times[row - 1];
      longest = std::max(longest, distance(track.positions[row], track.positions[row - 1]));
    }
  }
  for (const Row& row : play()) expected += row.kills;
  EXPECT_NEAR(seconds, kPlayers * (kRows - 1) / 2.0, 1e-2);
  EXPECT_EQ(counted, expected);
  EXPECT_LT(longest, longest_step);
}

void expect_in_both(const std::string& log) {
  SCOPED_TRACE(log.substr(0, 150));
  expect_the_play(parsed(log));
  expect_the_play(as_study(log));
}

TEST(AwkwardLogs, AClockThatStartsAgain) {
  expect_the_play(parsed(written("time,x,y,z,kills", usual)));
  expect_in_both(written("player,time,x,y,z,kills", [](const Row& row) { return "me," + usual(row); }));
  expect_the_play(parsed(written("time,x,y,z,kills", [](const Row& row) {
    return text(row.time() + 0.13 * row.player, ',', row.place(), ',', row.kills);
  })));
  std::vector<Log> logs(kPlayers, {"log.csv", "player,time,x,y,z,kills\n"});
  for (const Row& row : play()) logs[row.player].text.value() += text("me,", usual(row), '\n');
  logs.push_back(logs[0]);
  expect_the_play(parse_playtest(logs));
}

TEST(AwkwardLogs, HeadersThatRepeatWithTitlesAndOtherColumns) {
  expect_the_play(parsed(written("# A log", [](const Row& row) {
    if (row.player % 2 == 0) return (row.step == 0 ? "# A log\n\xEF\xBB\xBF\"time\",x,y,z,kills\n" : "") + usual(row);
    return text(row.step == 0 ? "Kills,X,Y,Z,ping,Time\n" : "", row.kills, ',', row.place(), ",20,", row.time());
  })));
}

TEST(AwkwardLogs, RowsOutOfOrderAreNotSessions) {
  std::vector<Row> rows = play();
  Random random(1);
  for (size_t i = 1; i < rows.size(); ++i) std::swap(rows[i], rows[random.below(i + 1)]);
  EXPECT_EQ(tracks_of(parsed(written("player,time,x,y,z,kills", named, rows))).size(), kPlayers);
  for (const int shards : {2, 3, 10}) {
    std::vector<Log> logs(shards, {"part.csv", "player,time,x,y,z,kills\n"});
    for (const Row& row : play()) logs[random.below(shards)].text.value() += named(row) + '\n';
    EXPECT_EQ(tracks_of(parse_playtest(logs)).size(), kPlayers) << shards;
  }
  const auto coarse = [](const Row& row) { return text(row.player, ',', row.step / 4, ',', row.place()); };
  EXPECT_EQ(tracks_of(as_study(written("playthrough,time,x,y,z,kills", coarse))).size(), kPlayers);
}

TEST(AwkwardLogs, APlayerBesideASessionOrMatch) {
  const auto line = [](const Row& row) { return text(row.player % 2, ',', row.player / 2, ',', usual(row)); };
  for (const std::string ids : {"player,session", "playerId,match_id", "session_id,player_name"})
    expect_in_both(written(ids + ",time,x,y,z,kills", line, by_time()));
  const Telemetry rounds = parsed(written("steamid,round,time,x,y,z,kills", line, by_time()));
  expect_the_play(rounds);
  EXPECT_EQ(tracks_of(rounds)[5].player, "1");
  EXPECT_EQ(tracks_of(rounds)[5].match, "log, round 2");
}

TEST(AwkwardLogs, TicksAtAGivenRate) {
  const auto line = [](const Row& row) {
    return text(row.player, ',', 640 + 32 * row.step, ',', row.place(), ',', row.kills);
  };
  for (const auto& [name, clock] : {std::pair{"time", Clock::whole_numbers}, {"frame", Clock::ticks}}) {
    const std::string log = written(text("player,", name, ",x,y,z,kills"), line);
    EXPECT_EQ(tracks_of(parsed(log))[0].clock, clock);
    const Telemetry telemetry = parsed(log, R"({"tick_rate": 64})");
    expect_the_play(telemetry);
    EXPECT_EQ(tracks_of(telemetry)[0].clock, Clock::seconds);
    EXPECT_EQ(tracks_of(telemetry)[0].time_at(*telemetry.seconds_of("768")), 2);
  }
}

TEST(AwkwardLogs, RowsThatAreNotPlay) {
  struct Case {
    std::string column, playing, idle, place;
  };
  for (const Case& one : {Case{"ping", "9", "9", "0,0,0"},
                          {"ping", "9", "9", "0,1.08,0"},
                          {"health", "80", "0", "9,0,9"},
                          {"HP", "80", "-15", "9,0,9"},
                          {"team", "red", "Spectator", "9,4,9"},
                          {"state", "ok", "dead", "9,0,9"},
                          {"isSpectator", "false", "true", "9,4,9"},
                          {"is_dead", "0", "1", "9,0,9"}}) {
    expect_in_both(written("player,time,x,y,z,kills," + one.column, [&](const Row& row) {
      std::string lines = text(named(row), ',', one.playing);
      for (int i = 1; i < 12 && (row.step == 0 || row.step == kRows - 1); ++i)
        lines += text("\np", row.player, ',', row.time() + (row.step == 0 ? -i : i), ',', one.place, ",0,", one.idle);
      return lines;
    }));
  }
}

TEST(AwkwardLogs, ASpawnAtTheOriginAndAnUnusedHealthArePlay) {
  const std::vector<Row> rows = play();
  expect_in_both(written("player,time,x,y,z,kills,health", [&](Row row) {
    row.at = row.at - rows[static_cast<size_t>(row.player) * kRows].at;
    return named(row) + ",0";
  }));
}

TEST(AwkwardLogs, ATotalThatResets) {
  const auto line = [](const Row& row) { return text(row.player, ',', row.time(), ',', row.place(), ',', row.total); };
  expect_in_both(written("player,time,x,y,z,kills", line));
  const Telemetry telemetry = parsed(written("player,time,x,y,z,coins,crouching,armour", [&](const Row& row) {
    return text(line(row), ',', row.step / 10 % 2, ',', 25 * row.total);
  }));
  EXPECT_THAT(telemetry.actions, ElementsAre("coins"));
}

TEST(AwkwardLogs, EventsAsWords) {
  const auto log = [](const std::string& column, const std::function<std::string(const Row&)>& cell) {
    return written("player,time,x,y,z," + column,
                   [&](const Row& row) { return text(row.player, ',', row.time(), ',', row.place(), ',', cell(row)); });
  };
  expect_in_both(log("event", [](const Row& row) { return row.kills ? "Kill" : ""; }));
  expect_in_both(log("EventType", [](const Row& row) {
    return row.kills ? text("tick\n", row.player, ',', row.time() + 0.2, ",,,,player_frag") : "tick";
  }));
  const Telemetry several = parsed(log("what", [](const Row& row) { return row.kills ? "jump|kill" : "strolling"; }));
  expect_the_play(several);
  EXPECT_THAT(several.actions, ElementsAre("jump", "kills"));
}

TEST(AwkwardLogs, PlayersWhoShareARoundedId) {
  for (const std::string id : {"7.65612E+16", "76561198012345600"}) {
    for (const double lag : {0.0, 0.07}) {
      const auto line = [&](const Row& row) {
        return text(id, ',', row.time() + lag * row.player, ',', row.place(), ',', row.kills);
      };
      for (const auto& rows : {play(), by_time()}) {
        const std::string log = written("player,time,x,y,z,kills", line, rows);
        expect_the_play(parsed(log), 8);
        EXPECT_THAT(parsed(log).notices, Contains(HasSubstr("rounded")));
        EXPECT_THAT(message_of([&] { as_study(log); }), HasSubstr("rounded"));
      }
    }
  }
}

TEST(AwkwardLogs, JsonLines) {
  expect_in_both(written("",
                         [](const Row& row) {
                           return text(R"({"player": {"id": "p\u00e9)", row.player, R"("}, "t": )", row.time(),
                                       R"(, "pos": [)", row.place(), R"(], "bag": [{"x": 1}, []])",
                                       row.kills ? R"(, "events": ["kill", "shot"]})" : "}", '\r');
                         }) +
                 "\n{\"player\": {\"id");
  expect_in_both(written("[",
                         [](const Row& row) {
                           return text(R"({"kills":)", row.kills ? "1" : "null", R"(,"position":{"z":)", row.at.z,
                                       R"(,"y":0,"x":)", row.at.x, R"(},"time":")", row.time(), R"(","session":)",
                                       row.player, "},");
                         }) +
                 "\n]");
  EXPECT_THAT(message_of([] { parsed("{\"t\": 0}\n\n{\"t\" 1}\n{\"t\": 2}"); }), HasSubstr("line 3: this is not JSON"));
}

TEST(AwkwardLogs, JsonLinesThatPartlyResembleTheLineBefore) {
  Random random(1);
  expect_in_both(written("", [&](const Row& row) {
    const std::array<std::string, 5> starts{
        text(R"({"t":)", row.time()), text(R"({"t": )", row.time()), text(R"({"t":")", row.time(), '"'),
        text(R"({"a":{"t":[]},"t":)", row.time()), text(R"({"a":"\",\"t\":","t":)", row.time())};
    return text(starts[random.below(starts.size())], R"(,"player":)", row.player, R"(,"pos":[)", row.place(), ']',
                row.kills              ? R"(,"kills":1})"
                : random.below(2) == 0 ? R"(,"kills":null})"
                                       : "}");
  }));
}

TEST(ParsedLogs, AreReadAgainOnlyIfSomethingHasChanged) {
  const std::string log = written("player,time,x,y,z,kills", named);
  std::array logs{Log{.name = "log", .bytes = std::vector<uint8_t>(log.begin(), log.end())}};
  ParsedLogs kept;
  const auto first_x = [&](const std::optional<std::string>& description = {}, const std::string& axes = "") {
    return tracks_of(kept.of(logs, description, {.axes = axes}).value()).at(0).positions.at(0).x;
  };
  const double x = first_x();
  // Only rows that were kept can still have this mark.
  const_cast<Telemetry&>(*kept.of(logs, {}, {})).parties = {"kept"};
  EXPECT_THAT(kept.of(logs, {}, {})->parties, ElementsAre("kept"));
  EXPECT_EQ(first_x({}, "-x,y,z"), -x);
  EXPECT_EQ(first_x(), x);
  EXPECT_EQ(first_x(R"({"telemetry_axes": "2x,y,z"})"), 2 * x);
  EXPECT_EQ(first_x(), x);
  logs[0].bytes->at(log.find("p0,0,") + 5) = '-';
  EXPECT_LT(first_x(), 0);
  EXPECT_FALSE(kept.of({}, {}, {}));
}

TEST(AwkwardLogs, NoHeader) {
  const std::string log = written("", named);
  EXPECT_THAT(message_of([&] { parsed(log); }), HasSubstr(R"(.option("header", true))"));
  expect_the_play(
      parsed(log, R"({"columns": {"player": "1", "time": "2", "x": "3", "y": "4", "z": "5", "kills": "6"}})"));
}

TEST(Playtest, KeepsLabelsAndOtherPartiesButNoOpinions) {
  const std::array logs{
      Log{"study/playthroughs.csv", "playthrough,map,match,won,rating\na,hall,m1,1,5\nb,hall,m1,0,2\n"},
      Log{"study/feelings.csv", "playthrough,time,feeling\na,1,1\n"},
      Log{"study/telemetry/log.csv",
          "playthrough,time,x,y,z,team,deaths,feeling,note,killerX,killerY,killerZ\n"
          "a,10,1,0,1,,0,1,fun,,,\na,11,2,0,1,T,1,0,,7,8,9\na,12,3,0,1,CT,0,0,dull,,,\nb,11,5,0,1,CT,0,0,,,,\n"}};
  const Telemetry telemetry = parse_playtest(logs, {}, {.axes = "-x,y,z"});
  EXPECT_THAT(telemetry.actions, ElementsAre("deaths"));
  EXPECT_THAT(telemetry.states, ElementsAre());
  ASSERT_EQ(telemetry.labels.size(), 3U);
  EXPECT_THAT(telemetry.labels[1].values, ElementsAre("", "CT", "T"));
  EXPECT_EQ(telemetry.labels[2].name, "won");
  const Track track = tracks_of(telemetry)[0];
  EXPECT_EQ(track.start, 10);
  EXPECT_EQ(track.match, "m1");
  EXPECT_THAT(track.labels[1], ElementsAre(LabelChange{0, 2}, LabelChange{2, 1}));
  EXPECT_THAT(track.labels[2], ElementsAre(LabelChange{0, 2}));
  EXPECT_THAT(telemetry.parties, ElementsAre("killer"));
  ASSERT_EQ(track.others.size(), 1U);
  EXPECT_EQ(track.others[0].position, (Vec3d{-7, 8, 9}));
}

TEST(Playtest, ReportsEachFileAndCarriesOn) {
  std::string long_log = "time,x,y,z\n";
  for (int row = 0; row < 17'000; ++row) long_log += text(row, ",1,0,1\n");
  const std::array logs{Log{"a.csv", "time,x,y,z\n0,1,0,1\n1,,0,1\n"}, Log{"b.csv", "clock,x,y,up\n0,1,0,1\n"},
                        Log{"c.csv", long_log + "1,far,0,0\n"}, Log{"d.csv", ""}};
  const Telemetry telemetry = parse_playtest(logs, {}, {.carries_on = true});
  EXPECT_EQ(tracks_of(telemetry).size(), 1U);
  ASSERT_EQ(telemetry.files.size(), 4U);
  EXPECT_EQ(telemetry.files[0].rows, 2U);
  EXPECT_EQ(telemetry.files[0].left_out.at(0).rows, 1U);
  EXPECT_THAT(telemetry.files[1].missing, ElementsAre("time", "z"));
  EXPECT_THAT(telemetry.files[1].columns, ElementsAre("clock", "x", "y", "up"));
  EXPECT_THAT(telemetry.files[2].refusal, HasSubstr("line 17002"));
  EXPECT_THAT(telemetry.files[3].refusal, HasSubstr("empty"));
  const PlaytestOptions assigned{.columns = {{"time", "clock"}, {"z", "up"}}};
  EXPECT_EQ(tracks_of(parse_playtest(std::span(logs).first(2), {}, assigned)).size(), 2U);
}

}  // namespace
}  // namespace playheat
