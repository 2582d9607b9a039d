#include <gmock/gmock.h>

#include "preference/examples.h"
#include "preference/features/design.h"
#include "preference/features/feature_map.h"
#include "support/faults.h"

namespace playheat::preference {
namespace {

using ::testing::DoubleEq;
using ::testing::ElementsAre;
using testing::fault_of;
using ::testing::HasSubstr;
using testing::message_of;

constexpr std::string_view kSmallLevel =
    "-----S?-------o------\n"
    "-------------%%------\n"
    "-g---k---E---||#-r---\n"
    "XX--XXXXXXXXXXXXXXXXX\n";

TEST(TileLevel, IsReadFromTheBottomUp) {
  const TileLevel level = level_from(kSmallLevel);
  EXPECT_EQ(level.width, 21);
  EXPECT_EQ(level.height, 4);
  EXPECT_EQ(level.at(0, 0), Tile::ground);
  EXPECT_EQ(level.at(1, 1), Tile::walker);
  EXPECT_EQ(level.at(6, 3), Tile::powerup_box);
}

TEST(TileLevel, IsTheSameHoweverItWasSaved) {
  for (const char* grid : {"-g\r\nXX\r\n", "-g\rXX", "\xEF\xBB\xBF-E\nXX", "\n-g  \n\nXX\t\n\n"}) {
    EXPECT_EQ(level_from(grid).tiles, level_from("-g\nXX\n").tiles) << grid;
  }
}

TEST(TileLevel, FaultsNameTheirPlace) {
  EXPECT_THAT(message_of([] { level_from("---\r\n\r\n-~-\r\nXXX"); }),
              HasSubstr("line 3, column 2: \"~\" is not a known"));
  EXPECT_THAT(message_of([] { level_from("---\nXX"); }), HasSubstr("line 2 has 2 tiles, but line 1 has 3"));
  EXPECT_THAT(message_of([] { level_from("\xFF\xFEX"); }), HasSubstr("byte 255"));
  EXPECT_THAT(message_of([] { level_from(" \n"); }), HasSubstr("empty"));
  EXPECT_EQ(fault_of([] { level_from("-o-"); }), Fault::no_floor);
  EXPECT_EQ(fault_of([] { level_from(std::string(TileLevel::kMaxWidth + 1, 'X')); }), Fault::too_large);
}

TEST(Legend, GivesAnotherGamesSymbolsTheSameMeanings) {
  const Legend legend = read_legend(R"({"empty": " ", "Ground": "=", "walker": "wW", "coin box": "$"})");
  EXPECT_EQ(read_tile_level("", " $\n\nw W\n====\n", legend).tiles, level_from("-Q--\n----\ng-g-\nXXXX").tiles);
  EXPECT_THAT(message_of([&] { read_tile_level("", "X=", legend); }), HasSubstr("\"X\" is not a known tile"));
}

TEST(Legend, FaultsNameTheirCause) {
  const auto message = [](const std::string& json) { return message_of([&] { read_legend(json); }); };
  EXPECT_THAT(message(R"({"lava": "~"})"), HasSubstr("\"lava\" is not a kind of tile"));
  EXPECT_THAT(message(R"({"coin": "o", "ground": "o"})"), HasSubstr("both coin and ground"));
  EXPECT_THAT(message(R"({"coin": 1})"), HasSubstr("one string"));
  EXPECT_THAT(message("{\n\"coin\" \"o\"}"), HasSubstr("line 2"));
  EXPECT_THAT(message(std::string(40'000, '[') + std::string(40'000, ']')), HasSubstr("nested deeper"));
  EXPECT_THAT(message("{}"), HasSubstr("symbols of each kind"));
}

TEST(ControllableFeatures, MatchACountOnPaper) {
  const auto columns =
      columns_of(level_from("--------S?-----o----\n"
                            "--------------%%----\n"
                            "-g------k--E--||--#-\n"
                            "XX--XXXXXXXXXXXXXXX-\n"));
  // Of three enemies, one is by a gap and one under a box.
  EXPECT_THAT(controllable_features(columns), ElementsAre(2, 1.5, 3, 0, 1, 2));
  EXPECT_THAT(controllable_features(segment_of(columns, {0, 3})), ElementsAre(1, 2, 1, -1, 0, 0));
  EXPECT_THAT(controllable_features(segment_of(columns, {1, 3})), ElementsAre(0, 0, 2, 0.5, 1, 2));
  EXPECT_THAT(controllable_features(segment_of(columns, {2, 3})), ElementsAre(1, 1, 0, 0, 0, 0));

  const auto digits = [&](SequenceKind kind) {
    std::string out;
    for (const uint32_t symbol : sequence_of(columns, kind)) out += text(symbol);
    return out;
  };
  EXPECT_EQ(digits(SequenceKind::platform), "11001111111111331120");
  EXPECT_EQ(digits(SequenceKind::enemies), "01000000100100000000");
  EXPECT_EQ(digits(SequenceKind::items), "01000000320100020000");
}

TEST(DesignFeatures, AreRatesThatIgnoreEmptySky) {
  const auto measure = [](const std::string& grid, std::string_view name) {
    const auto measures = design_features(level_from(grid));
    return std::ranges::find(measures, name, &Measure::name)->value;
  };
  const std::string grid(kSmallLevel);
  EXPECT_THAT(measure(grid, "enemies"), DoubleEq(std::log1p(100.0 * 4 / 21)));
  EXPECT_THAT(measure(grid, "widest gap"), DoubleEq(std::log(3)));
  EXPECT_THAT(measure("TT-Tt\nTT-tt", "plants"), DoubleEq(std::log1p(100.0 * 2 / 5)));
  EXPECT_EQ(item_of(level_from(std::string(21, '-') + '\n' + grid)).values, item_of(level_from(grid)).values);
}

TEST(FeatureMap, MinesOnlyTheTrainingLevels) {
  const std::vector levels{level_from("-gg--\nXXXXX"), level_from("-gg-o\nXXXXX"), level_from("ooooo\nXXXXX")};
  const Items items = items_of(levels);
  const FeatureChoice choice{.sequences = {SequenceKind::items}, .mining = {.support = 1}};
  const FeatureMap map = map_features(choice, items, std::vector<uint32_t>{0, 1});
  EXPECT_THAT(map.names(), ElementsAre("D 011", "D 110"));
  EXPECT_THAT(map.measure(item_of(level_from("-gg-gg\nXXXXXX"))), ElementsAre(2, 1));
}

}  // namespace
}  // namespace playheat::preference
