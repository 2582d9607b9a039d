#include <gmock/gmock.h>

#include <cstring>
#include <ctime>

#include "base/random.h"
#include "support/faults.h"
#include "telemetry/read/clock_time.h"
#include "telemetry/read/parse_telemetry.h"
#include "telemetry/read/row_store.h"
#include "telemetry/walks.h"

namespace playheat {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::message_of;
using testing::tracks_of;

TEST(ClockTime, ReadsTheUsualSpellings) {
  constexpr double kMoment = 1'717'165'805.25;  // 31 May 2024, 14:30:05.25 UTC.
  for (const char* cell :
       {"2024-05-31T14:30:05.25Z", "2024-05-31 14:30:05.250000 UTC", "2024-05-31T16:30:05,25+02:00",
        "2024-05-31 09:00:05.25-0530", "2024-05-31 14:30:05.25+00", "2024/05/31 14:30:05.25", "31.05.2024 14:30:05,25",
        "31/05/24 14:30:05.25", "5/31/2024 2:30:05.25 PM", "2024.05.31-14.30.05:250",
        "Fri, 31 May 2024 14:30:05.25 GMT", "May 31, 2024 2:30:05.25 pm"}) {
    EXPECT_EQ(parse_clock_time(cell), kMoment) << cell;
  }
  EXPECT_EQ(parse_clock_time("1:02:03.5"), 3723.5);
  EXPECT_EQ(parse_clock_time("02:03.5"), 123.5);
  for (const double unit : {1.0, 1e3, 1e6, 1e9}) EXPECT_NEAR(seconds_by_size(kMoment * unit), kMoment, 1e-6);
  for (const char* cell : {"2024-05-31", "soon", "12:99", "2024-13-45 10:00:00", "1.2.3", "5 s"})
    EXPECT_FALSE(parse_clock_time(cell)) << cell;
}

TEST(ClockTime, AgreesWithTheCLibrary) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const std::time_t time = random.below(4'000'000'000);
    std::array<char, 32> spelt{};
    std::strftime(spelt.data(), spelt.size(), "%FT%TZ", std::gmtime(&time));
    ASSERT_EQ(parse_clock_time(spelt.data()), static_cast<double>(time)) << spelt.data();
  }
}

TEST(ParseTelemetry, SortsRowsAndDropsRepeats) {
  const auto tracks =
      tracks_of(parse_telemetry("Session;Timestamp;Pos X;Pos Y;Pos Z;Alive\nb;7;0;0;0;true\n"
                                "a;1717165806500;2,5;0;0;false\na;1717165805000;1;0;0;true\nb;7;0;0;0;true\n"));
  ASSERT_EQ(tracks.size(), 2U);
  EXPECT_THAT(tracks[0].times, ElementsAre(0, 1.5));
  EXPECT_EQ(tracks[0].positions[1].x, 2.5);
  EXPECT_THAT(tracks[0].alive, ElementsAre(1, 0));
  EXPECT_EQ(tracks[1].size(), 1U);
  EXPECT_EQ(tracks[1].duplicates, 1U);
}

TEST(ParseTelemetry, TellsCountsFromLevelsAndTotals) {
  std::string csv = "time,x,y,z,kills,health,armour,score,weapon,frame\n";
  for (int t = 0; t < 200; ++t) {
    csv += text(t, ",0,0,0,", t % 9 == 0 ? "1" : "", ',', 100 - t % 30, ',', t % 100 < 20 ? 50 : 0, ',', t / 20,
                ",axe,", 60 * t, '\n');
  }
  const Telemetry telemetry = parse_telemetry(csv);
  EXPECT_THAT(telemetry.actions, ElementsAre("kills", "score"));
  EXPECT_THAT(telemetry.states, ElementsAre("armour", "frame", "health"));
  const Track track = tracks_of(telemetry)[0];
  EXPECT_THAT(std::vector(&track.actions[2 * 40], &track.actions[2 * 42]), ElementsAre(0, 1, 0, 0));
}

TEST(ParseTelemetry, KeepsOnlyThisLevelsRows) {
  const std::string csv = "map,time,x,y,z\n/Game/Maps/Arena.umap,0,1,0,0\nlanes,0,2,0,0\nlanes,1,3,0,0\n";
  const Telemetry telemetry = parse_telemetry(csv, "arena");
  ASSERT_EQ(tracks_of(telemetry).size(), 1U);
  EXPECT_EQ(tracks_of(telemetry)[0].positions[0].x, 1);
  EXPECT_THAT(telemetry.notices, Contains(HasSubstr("2 rows of telemetry from other maps")));
  EXPECT_THAT(message_of([&] { parse_telemetry(csv, "tower"); }), HasSubstr("none is called \"tower\""));
}

TEST(ParseTelemetry, EachLogWithoutAPlaythroughIsOne) {
  const std::vector<LogText> logs{{"a.csv", "time,x,y,z\n0,0,0,0\n1,,0,0\n"},
                                  {"b.csv", "z\ty\tx\ttime\tjumps\n0\t0\t0\t0\t0\n0\t0\t1\t1\t1\n"}};
  const Telemetry telemetry = parse_telemetry(logs, "");
  EXPECT_THAT(telemetry.actions, ElementsAre("jumps"));
  EXPECT_EQ(tracks_of(telemetry).size(), 2U);
  EXPECT_THAT(telemetry.notices, Contains(HasSubstr("a.csv: line 3: x is empty")));
}

TEST(ParseTelemetry, NamesTheLineAndCause) {
  const auto complaint = [](const char* csv) { return message_of([&] { parse_telemetry(csv); }); };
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

TEST(RowStore, GivesBackEveryRowThatOverflowed) {
  std::vector<std::byte> disk;
  RowStore store(
      {2000, [&](std::span<const std::byte> bytes) { disk.insert(disk.end(), bytes.begin(), bytes.end()); },
       [&](uint64_t offset, std::span<std::byte> bytes) { std::memcpy(bytes.data(), &disk[offset], bytes.size()); }});
  std::map<std::string, std::vector<float>> expected;
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const std::string name = std::to_string(random.below(7));
    const auto value = static_cast<float>(i);
    store.add({{{{value, {}}}, {1, value}}, {{{name}, 1}}});
    expected[name].push_back(value);
  }
  EXPECT_GT(disk.size(), 30'000U);
  ASSERT_EQ(store.keys().size(), expected.size());
  for (const TrackKey& key : store.keys()) {
    const Rows rows = store.rows(key);
    std::vector<float> found;
    for (size_t row = 0; row < rows.sightings.size(); ++row) {
      ASSERT_EQ(rows.sightings[row].time, rows.values[2 * row + 1]);
      found.push_back(rows.values[2 * row + 1]);
    }
    std::ranges::sort(found);
    EXPECT_EQ(found, expected[key.playthrough]);
    EXPECT_EQ(store.row_count(key), found.size());
  }
}

TEST(RowStore, RefusesAnEndlessPlaythrough) {
  constexpr size_t kRows = 100'000;
  RowStore store({0, [](std::span<const std::byte> /*bytes*/) {}});
  const RowBatch batch{{std::vector<Sighting>(kRows), std::vector<float>(kRows)}, {{{"idle"}, kRows}}};
  for (uint64_t rows = 0; rows < RowStore::kMostRowsInATrack; rows += kRows) store.add(batch);
  EXPECT_EQ(testing::fault_of([&] { store.add(batch); }), Fault::too_large);
}

}  // namespace
}  // namespace playheat
