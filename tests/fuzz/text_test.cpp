#include <gtest/gtest.h>

#include "fuzz.h"
#include "learn/matrix.h"
#include "level/game.h"
#include "level/markers_csv.h"
#include "preference/data/toolbox.h"
#include "preference/tiles/level_text.h"
#include "review/rules.h"
#include "study/read/read_playtest.h"
#include "table/cells.h"
#include "telemetry/axes.h"

namespace playheat::testing {
namespace {

using namespace preference;

TEST(Fuzz, Tables) {
  const std::vector<std::string> seeds{"name,x,y\nfirst,1.5,2\n\"a, \"\"b\"\"\",-3e2,\n",
                                       "Title\r\n\r\nName;X;Y\r\n'=a;1,5;1.234,5\r\n;;\r\nb;2;NA\r\n", "x\ty\n1\t2\n"};
  fuzz_text(4000, seeds, [](std::string_view input) {
    const Table table(input, {"name", "x", "y"});
    const size_t x = table.column("x");
    for (size_t row = 0; row < table.size(); ++row) {
      if (const auto number = table.optional_number(row, x)) {
        ASSERT_EQ(parse_number(number_cell(*number)), number);
      }
      for (size_t column = 0; column < table.columns().size(); ++column) parse_truth(table.cell(row, column));
    }
  });
}

TEST(Fuzz, Markers) {
  const std::vector<std::string> seeds{
      "kind,x,y,z,to_x,to_y,to_z,name,team\nspawn,1,2,3,,,,,red\nteleporter,1,0,1,9,4,9,\"to, "
      "top\",\nhazard,0,0,0,2,1,2,,\n",
      "Kind;X;Y;Z\nObjective;1,5;0;-2\n"};
  fuzz_text(4000, seeds, [](std::string_view input) {
    const auto markers = parse_markers(input);
    for (const Marker& marker : markers) ASSERT_TRUE(is_finite(marker.at) && is_finite(marker.to));
    std::vector<Marker> again;
    ASSERT_NO_THROW(again = parse_markers(format_markers(markers)));
    ASSERT_EQ(again.size(), markers.size());
  });
}

TEST(Fuzz, Rules) {
  const std::vector<std::string> seeds{R"({"unfair": {"severity": "error", "seconds": 2}, "no_cover": "off",
      "dismissed": [{"id": "trap", "reason": "Lava", "x": 1, "y": 2.5, "z": -3, "level": "yard"}]})"};
  fuzz_text(2000, seeds, [](std::string_view input) {
    const Rules rules = parse_rules(input);
    Rules again;
    ASSERT_NO_THROW(again = parse_rules(format_rules(rules)));
    ASSERT_EQ(again.dismissed.size(), rules.dismissed.size());
  });
}

TEST(Fuzz, PlaytestLogs) {
  const std::vector<std::string> seeds{
      "playthrough,time,x,y,z,alive,kills,health\na,0,1,0,1,1,0,100\na,1,2,0,1,1,1,80\nb,0.5,3,0,4,0,0,0\n",
      "Time;X;Y;Z\n2024-03-01T10:00:00.5Z;1,5;0;2\n2024-03-01 10:00:01;2;0;2\n"};
  fuzz_text(4000, seeds, [](std::string_view input) {
    const Telemetry telemetry = parse_playtest(std::array{Log{"log.csv", std::string(input)}});
    telemetry.for_each_track([&](const std::string& /*playthrough*/, const Track& track) {
      ASSERT_TRUE(std::ranges::is_sorted(track.times));
      ASSERT_TRUE(all_finite(track.times) && all_finite(track.actions) && all_finite(track.states));
      ASSERT_EQ(track.actions.size(), track.size() * telemetry.actions.size());
      for (const Vec3d position : track.positions) ASSERT_TRUE(is_finite(position));
    });
  });
}

TEST(Fuzz, TelemetryAxes) {
  fuzz_text(4000, {"-x,z,y", "0.01x,0.01z-0.9,0.01y"}, [](std::string_view input) { parse_axes(input); });
}

TEST(Fuzz, GameSettings) {
  const std::string seed =
      R"({"up": "z", "metres_per_unit": 0.0254, "player": {"height": 1.42, "radius": 0.38, "speed": 8.1, "max_slope_degrees": 45}})";
  fuzz_text(4000, {seed}, [](std::string_view input) {
    const Game game = parse_game(input);
    if (game.player) {
      ASSERT_NO_THROW(check_player(*game.player));
    }
  });
}

constexpr const char* kGrid =
    "----------------\n------?Q--oo----\n---SS-------tt--\n-M----g--k--ttF-\nXXXXXXXX--XXXXXX\n";

void expect_finite_features(const TileLevel& level) {
  for (const double value : item_of(level).values) ASSERT_TRUE(std::isfinite(value));
}

TEST(Fuzz, TileLevels) {
  fuzz_text(2000, {kGrid, "X"},
            [](std::string_view input) { expect_finite_features(read_tile_level("a", input, mario_legend())); });
}

TEST(Fuzz, Legends) {
  fuzz_text(2000, {R"({"empty": ". ", "ground": "#X"})"}, [](std::string_view input) {
    expect_finite_features(read_tile_level("a", "....\n##.#\n", read_legend(input)));
  });
}

void expect_known_items(const Votes& votes, const Items& items) {
  ASSERT_EQ(votes.players.size(), votes.pairs.size());
  for (const auto [preferred, other] : votes.pairs) ASSERT_LT(std::max(preferred, other), items.list.size());
}

TEST(Fuzz, Votes) {
  const Items items = read_objects("id,size\na,1\nb,2\nc,3\n");
  const std::vector<std::string> seeds{"first,second,result,player\na,b,first,p\nb,c,neither,q\nc,a,right,q\n",
                                       "preferred;other\na;b\nc;b\n", "rank1,rank2,rank3\na,b,c\nc,a\n"};
  fuzz_text(4000, seeds, [&](std::string_view input) { expect_known_items(read_votes(input, items), items); });
}

TEST(Fuzz, ToolboxRatings) {
  fuzz_text(4000, {"id,size,speed,rating\n0,1,2,3\n1,2,0.5,1\n2,4,4,5\n", "1.5,2,3\n2,1,1\n7,1,2\n"},
            [](std::string_view input) {
              const Dataset data = read_ratings(input);
              expect_known_items(data.votes, data.items);
            });
}

}  // namespace
}  // namespace playheat::testing
