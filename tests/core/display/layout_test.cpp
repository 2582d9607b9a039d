#include "display/layout.h"

#include <gmock/gmock.h>

#include "display/legend.h"
#include "formats/evaluation_file.h"
#include "support/painted.h"

namespace playheat::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Gt;
using ::testing::HasSubstr;
using ::testing::Lt;

Layout layout_of(const Blockout& blockout) { return lay_out(painted(blockout.level(), ripples)); }

TEST(Layout, CutsEachCoveredStoreyBetweenItsFloorAndItsCeiling) {
  Blockout house;
  house.yard(14, 10, 14).box({0, 3.6, 2}, {14, 4, 10}).box({0, 7.6, 2}, {14, 8, 10});
  const Evaluation evaluation = painted(house.spawn({2, 0, 5}).spawn({2, 4, 5}).spawn({2, 8, 5}).level(), ripples);
  const Storeys storeys = lay_out(evaluation).storeys;
  std::vector<double> heights(storeys.cuts.begin(), storeys.cuts.end());
  for (double& height : heights) height += evaluation.frame.to_file({0, 0, 0}).y;
  EXPECT_THAT(heights, ElementsAre(AllOf(Gt(1.8), Lt(3.6)), AllOf(Gt(5.8), Lt(7.6))));
  EXPECT_NEAR(storeys.stacked, 2 * 8.0 / (10 + 2 * 8), 0.05);
}

TEST(Layout, CutsEveryStoreyOfATower) {
  Blockout tower;
  for (int storey = 0; storey < 21; ++storey)
    tower.box({0, 3 * storey - 0.3, 0}, {4, 3.0 * storey, 4}).spawn({2, 3.0 * storey, 2});
  EXPECT_EQ(layout_of(tower).storeys.cuts.size(), 20U);
}

TEST(Layout, GivesACubbyholeNoStorey) {
  const Blockout yard = Blockout().yard(20, 20, 8).box({0, 2.8, 0}, {3, 3, 3}).spawn({9, 0, 9}).spawn({1, 3, 1});
  const Storeys storeys = layout_of(yard).storeys;
  EXPECT_GT(storeys.stacked, 0);
  EXPECT_TRUE(storeys.cuts.empty());
}

TEST(Layout, FramesAStreetOnAPlainEvenFromALightLink) {
  const Blockout street = Blockout().ground(-300, -300, 300, 300).box({-40, 0, 6}, {70, 4, 7}).spawn({0, 0, 0});
  const Evaluation whole = painted(street.level(), ripples);
  const Evaluation light = decode_evaluation(encode_to_fit(whole, encode_evaluation(whole).size() / 8));
  ASSERT_LT(light.floor.size(), whole.floor.size());
  for (const Evaluation& evaluation : {whole, light}) {
    const Bounds framed = lay_out(evaluation).framed;
    const Box box{framed.low, framed.high};
    EXPECT_TRUE(box.contains(evaluation.frame.to_level({-40, 0, 0})) &&
                box.contains(evaluation.frame.to_level({70, 0, 9})));
    EXPECT_LT(box.size().x * box.size().z, 170 * 60);
  }
}

TEST(Layout, FramesAllOfAnOrdinaryLevel) {
  EXPECT_EQ(layout_of(Blockout().yard(90, 70).spawn({2, 0, 2})).framed.low, Bounds{}.low);
}

TEST(Layout, FindsTheLidOfARoofedLevel) {
  EXPECT_FALSE(layout_of(galleried_yard()).enclosed);
  const Evaluation hall = painted(galleried_yard().ground(0, 0, 14, 10, 6).level(), ripples);
  const Layout layout = lay_out(hall);
  EXPECT_TRUE(layout.enclosed);
  EXPECT_NEAR(hall.frame.to_file(layout.inside.low).y, 0, 0.01);
  EXPECT_NEAR(hall.frame.to_file(layout.inside.high).y, 5.95, 0.01);
}

std::string ticks_of(const Layer& layer) {
  std::vector<std::string> ticks;
  for (const Tick& tick : legend_of(layer, {}).ticks) ticks.push_back(text(tick.label, " at ", fixed(tick.share, 2)));
  return joined(ticks);
}

TEST(Legend, HasRoundTicksWhereTheirValuesAre) {
  EXPECT_EQ(ticks_of({.scale = Scale::diverging, .low = -0.8F, .high = 0.8F}), "−0.5 at 0.19, 0 at 0.50, +0.5 at 0.81");
  EXPECT_EQ(ticks_of({.high = 15}), "0 at 0.00, 5 at 0.33, 10 at 0.67, 15 at 1.00");
  EXPECT_EQ(ticks_of({.high = 0.06F}),
            "0 at 0.00, 0.01 at 0.17, 0.02 at 0.33, 0.03 at 0.50, 0.04 at 0.67, 0.05 at 0.83, 0.06 at 1.00");
  EXPECT_EQ(ticks_of({.low = 2, .high = 2}), "");
  EXPECT_EQ(ticks_of({.id = "painting", .low = -1}), "Bad at 0.00, Unpainted at 0.50, Good at 1.00");
}

TEST(Legend, SaysWhatAPredictionMeansAndWhyAFloorIsGrey) {
  const ModelCard card{.rating_meaning = "A proxy."};
  EXPECT_EQ(legend_of({.description = "Heat."}, card).caption, "Heat. Rating: A proxy.");
  EXPECT_EQ(legend_of({.description = "Traffic.", .group = LayerGroup::flow}, card).caption, "Traffic.");
  const Legend grey = legend_of({.unit = "stars", .scale = Scale::neutral}, card);
  EXPECT_THAT(grey.caption, AllOf(HasSubstr("chance"), grey.warning));
  EXPECT_EQ(grey.unit, "");
}

}  // namespace
}  // namespace playheat::testing
