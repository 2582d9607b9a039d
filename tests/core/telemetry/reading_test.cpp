#include <gmock/gmock.h>

#include <cstring>
#include <ctime>
#include <map>

#include "base/random.h"
#include "support/faults.h"
#include "telemetry/read/clock_time.h"
#include "telemetry/read/row_store.h"

namespace playheat {
namespace {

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
