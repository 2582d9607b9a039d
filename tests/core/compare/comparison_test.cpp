#include "compare/comparison.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "compare/floor_match.h"
#include "formats/evaluation_file.h"
#include "support/faults.h"
#include "support/painted.h"

namespace playheat::testing {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;

Blockout hall(double width = 30) { return Blockout().yard(width, 20).box({8, 0, 6}, {9, 4, 11}).spawn({2, 0, 2}); }

Blockout with_crate() { return hall().box({25.1, 0, 3.1}, {25.4, 0.3, 3.4}); }

double chequers(Vec3d p) { return std::sin(p.x / 2) * std::sin(p.z / 2) > 0 ? 0.8 : -0.8; }

void expect_no_difference(const Evaluation& before, const Evaluation& after) {
  const Comparison comparison = compare(before, after);
  EXPECT_FALSE(comparison.changed) << joined(comparison.summary, " ");
  EXPECT_THAT(comparison.difference.values, Each(0.0F));
}

TEST(Comparison, SeesNoChangeInAStoredCopy) {
  const Evaluation e = painted(galleried_yard().level(), ripples);
  expect_no_difference(e, decode_evaluation(encode_evaluation(e)));
}

TEST(Comparison, SeesNoChangeInAnotherUnitAndUpAxis) {
  Blockout centimetres = hall();
  for (Vec3d& v : centimetres.scene.vertices) v = Vec3d{v.x, -v.z, v.y} * 100;
  centimetres.markers[0].at = {200, -200, 0};
  const Level level = understand_scene("cm", centimetres.scene, centimetres.markers, {Up::z, 0.01});
  expect_no_difference(painted(hall().level(), ripples),
                       painted(level, [&](Vec3d p) { return ripples(level.frame.upright(p)); }));
}

Level on_another_grid(const Level& level) { return in_frame(level, {.heading = 0.4, .origin = {0.3, 0, 0.2}}); }

TEST(Comparison, SeesNoChangeInAShiftedGridEvenAtSharpEdges) {
  const Evaluation before = painted(galleried_yard().level(), chequers);
  const Level edited = on_another_grid(galleried_yard().spawn({4, 0, 8}).level());
  expect_no_difference(before, painted(edited, chequers));
  const Comparison raised = compare(before, painted(edited, [](Vec3d p) { return chequers(p) + 0.6; }));
  EXPECT_GT(raised.area_rose, 100);
  EXPECT_THAT(raised.summary, Contains(HasSubstr("grid moved")));
}

TEST(Comparison, OnTheOldGridFindsASmallChangeAndCarriesItToTheNewFloor) {
  const Field bumped = [](Vec3d p) { return ripples(p) + (p.x > 20 ? 0.15 : 0); };
  const Level edited = on_another_grid(with_crate().level());
  const Evaluation before = painted(hall().level(), ripples), after = painted(edited, bumped);
  EXPECT_EQ(compare(before, after).area_rose, 0);
  int regrids = 0;
  const Regrid regrid = [&](const Frame& frame) {
    ++regrids;
    return painted(in_frame(edited, frame), bumped);
  };
  EXPECT_TRUE(compare(before, painted(with_crate().level(), bumped), {}, regrid).changed);
  EXPECT_EQ(regrids, 0);

  const Comparison comparison = compare(before, after, {}, regrid);
  ASSERT_EQ(comparison.regions.size(), 1);
  EXPECT_NEAR(after.frame.to_file(comparison.regions[0].centre).x, 25, 1);
  ASSERT_EQ(comparison.difference.values.size(), after.floor.size());
  for (size_t point = 0; point < after.floor.size(); ++point) {
    const Vec3d place = after.frame.to_file(after.floor.points[point]);
    if (std::abs(place.x - 20) < 3 || distance(place, Vec3d{25, 0, 3}) < 2) continue;
    EXPECT_NEAR(comparison.difference.values[point], place.x > 20 ? 0.15 : 0, 0.02);
  }
}

TEST(Comparison, NeedsALargerChangeBetweenVersionsThatLookTheSame) {
  const Evaluation before = painted(hall().level(), ripples);
  const Field nudged = [](Vec3d p) { return ripples(p) + 0.15; };
  expect_no_difference(before, painted(hall().level(), nudged));
  expect_no_difference(before, painted(on_another_grid(hall().level()), chequers));
  EXPECT_TRUE(compare(before, painted(hall().level(), chequers)).changed);
  EXPECT_TRUE(compare(before, painted(with_crate().level(), nudged)).changed);
}

TEST(Comparison, SeesNoChangeInNoise) {
  Random random(1);
  const Field noisy = [&](Vec3d p) { return ripples(p) + 0.05 * random.normal(); };
  expect_no_difference(painted(hall().level(), noisy), painted(with_crate().level(), noisy));
}

TEST(Comparison, DistrustsSampledHeatWhereFewPathsPass) {
  const auto sampled = [](const Blockout& blockout, double value) {
    Evaluation e = painted(blockout.level(), [&](Vec3d p) { return std::abs(p.x - 15) > 5 ? value : 0; });
    e.layers.push_back(layer_of(e, "traffic", [](Vec3d p) { return p.x < 15 ? 2 : 0.001; }));
    e.card.method = Method::pre;
    return e;
  };
  const Evaluation after = sampled(with_crate(), 0.5);
  const Comparison comparison = compare(sampled(hall(), 0), after);
  ASSERT_EQ(comparison.regions.size(), 1);
  EXPECT_LT(after.frame.to_file(comparison.regions[0].centre).x, 10);
}

TEST(Comparison, MatchesALevelThatWasMovedWhole) {
  const Field flat = [](Vec3d) { return 0.2; };
  const Comparison comparison =
      compare(painted(hall().level(), flat), painted(hall().move(30, {500, 9, 0}).level(), flat));
  EXPECT_FALSE(comparison.changed);
  EXPECT_THAT(comparison.summary, Contains(HasSubstr("has moved")));
}

TEST(Comparison, FindsWhatGotBetterAndWorse) {
  const Vec3d better{20, 0, 10}, worse{4, 0, 15};
  const Evaluation after = painted(with_crate().level(), [&](Vec3d p) {
    return ripples(p) + 0.4 * (distance(p, better) < 4) - 0.3 * (distance(p, worse) < 2.5);
  });
  const Comparison comparison = compare(painted(hall().level(), ripples), after);
  ASSERT_EQ(comparison.regions.size(), 2);
  EXPECT_EQ(comparison.regions[0].kind, ChangeKind::rose);
  EXPECT_LT(distance(after.frame.to_file(comparison.regions[0].centre), better), 1.5);
  EXPECT_LT(distance(after.frame.to_file(comparison.regions[1].centre), worse), 1.5);
  EXPECT_NEAR(comparison.area_rose * comparison.regions[0].change, 0.4 * std::numbers::pi * 16, 3);
  EXPECT_NEAR(std::ranges::max(comparison.difference.values), 0.4, 0.02);
  EXPECT_THAT(comparison.summary, ::testing::ElementsAre(HasSubstr("Better on"), HasSubstr("Worse on")));
}

TEST(Comparison, FindsFloorGainedAndLost) {
  const Evaluation small = painted(hall(30).level(), ripples), large = painted(hall(40).level(), ripples);
  const Comparison grown = compare(small, large), shrunk = compare(large, small);
  EXPECT_NEAR(grown.area_gained, 200, 25);
  EXPECT_NEAR(shrunk.area_lost, 200, 25);
  EXPECT_EQ(grown.area_lost + grown.area_rose + grown.area_fell + shrunk.area_gained, 0);
  EXPECT_NEAR(small.frame.to_file(shrunk.regions.at(0).centre).x, 35, 1.5);
  EXPECT_THAT(grown.difference.values, Contains(::testing::IsNan()));
}

TEST(Comparison, ListsFiguresThatMovedAndDistrustsANeutralLayer) {
  Evaluation before = painted(hall().level(), ripples), after = painted(hall().level(), chequers);
  before.figures = {{.id = "same", .value = 0.5}, {.id = "balance", .title = "Balance", .value = 0.9}};
  after.figures = {{.id = "same", .value = 0.505}, {.id = "balance", .title = "Balance", .value = 0.6}};
  after.layers[0].scale = Scale::neutral;
  const Comparison comparison = compare(before, after);
  EXPECT_TRUE(comparison.regions.empty());
  EXPECT_EQ(comparison.difference.scale, Scale::neutral);
  EXPECT_THAT(comparison.summary, ::testing::ElementsAre("Balance went from 0.90 to 0.60.", HasSubstr("chance")));
  EXPECT_THAT(message_of([&] { compare(before, after, "fun"); }), HasSubstr("Its layers are enjoyment"));
}

}  // namespace
}  // namespace playheat::testing
