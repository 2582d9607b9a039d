#include "evaluation/heat_accuracy.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "support/faults.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

TEST(HeatAccuracy, MatchesACaseWorkedOnPaper) {
  // The painting is 2 bad, 5 neutral and 3 good. From the coolest up, the heat's cuts fall after 2 and 7 of area.
  const PaintClasses classes{0, -1, 1, 0};
  const std::vector<float> areas{1, 2, 3, 4};
  const HeatAccuracy result = heat_accuracy(std::vector<float>{1, 2, 3, 4}, classes, areas);
  EXPECT_NEAR(result.accuracy, (0 + 1 + 0 + 1) / 10.0, 1e-12);
  EXPECT_NEAR(result.chance, 0.04 + 0.25 + 0.09, 1e-12);
  EXPECT_NEAR(heat_accuracy(std::vector<float>{0, -7, 50, 0.1F}, classes, areas).accuracy, 1, 1e-12);
  EXPECT_NEAR(heat_accuracy(std::vector<float>{0, NAN, 0, 0}, classes, areas).accuracy, result.chance, 1e-12);
}

TEST(HeatAccuracy, TiesScoreWhatBreakingThemAtRandomWould) {
  Random random(1);
  std::vector<float> heat;
  PaintClasses classes;
  for (int i = 0; i < 60; ++i) {
    classes.push_back(static_cast<int8_t>(i < 10 ? -1 : i < 45 ? 0 : 1));
    heat.push_back(static_cast<float>(classes.back() + static_cast<int>(random.below(3))));
  }
  std::vector<size_t> order(60);
  std::iota(order.begin(), order.end(), 0U);
  double matches = 0;
  for (int round = 0; round < 1000; ++round) {
    random.shuffle(order);
    std::ranges::stable_sort(order, {}, [&](size_t i) { return heat[i]; });
    for (size_t rank = 0; rank < 60; ++rank) matches += classes[order[rank]] == classes[rank] ? 1 : 0;
  }
  EXPECT_NEAR(heat_accuracy(heat, classes, std::vector<float>(60, 1)).accuracy, matches / 60'000, 0.005);
}

/// A yard with a deck over its west end, reached by a ramp.
Blockout decked_yard() {
  return Blockout()
      .yard(24, 10, 8)
      .ground(0, 0, 8, 10, 3)
      .quad({8, 3, 0}, {8, 3, 3}, {16, 0, 3}, {16, 0, 0})
      .spawn({20, 0, 5});
}

/// The deck is good and the floor under it bad.
int8_t opinion_of(Vec3d place) { return static_cast<int8_t>(place.x > 8 ? 0 : place.y > 1.5 ? 1 : -1); }

void expect_opinions(const Site& site, const PaintClasses& classes, double blur) {
  for (size_t point = 0; point < site.floor.size(); ++point) {
    const Vec3d place = site.level.frame.to_file(site.floor.points[point]);
    if (std::abs(place.x - 8) < blur) continue;
    ASSERT_EQ(classes[point], opinion_of(place)) << place.x << ", " << place.y << ", " << place.z;
  }
}

TEST(Paintings, AreCarriedToAnotherFloorOfTheLevelStoreyByStorey) {
  const Site painted = site_of(decked_yard());
  Evaluation painting{.frame = painted.level.frame, .floor = painted.floor, .layers = {{.id = "painting"}}};
  for (const Vec3 point : painted.floor.points) {
    painting.layers[0].values.push_back(opinion_of(painting.frame.to_file(point)));
  }
  const Site other = site_of(decked_yard().box({24, 0, 0}, {40, 9, 30}), {.height = 1.5F, .eye_height = 1.4F});
  expect_opinions(other, carry_painting(painting, other.floor, other.level.frame), 0.7);

  const Site elsewhere = site_of(decked_yard().move(0, {100, 0, 0}));
  EXPECT_THAT(message_of([&] { carry_painting(painting, elsewhere.floor, elsewhere.level.frame); }),
              ::testing::HasSubstr("another level"));
  EXPECT_EQ(fault_of([&] { carry_painting({}, other.floor, other.level.frame); }), Fault::bad_input);
}

TEST(Paintings, ACoarseGridOfPointsFillsItsSquaresAndNoMore) {
  const Site site = site_of(decked_yard());
  std::vector<Vec3d> points;
  PaintClasses classes;
  for (int i = 0; i < 40; ++i) {
    const int column = i % 4, row = i / 4 % 5;
    points.push_back({1.0 + 2 * column, i < 20 ? 0.0 : 3.0, 1.0 + 2 * row});
    classes.push_back(opinion_of(points.back()));
  }
  expect_opinions(site, carry_points(points, classes, site.floor, site.level.frame, site.player), 0.7);
  for (Vec3d& point : points) point = point * 40.0;
  EXPECT_EQ(fault_of([&] { carry_points(points, classes, site.floor, site.level.frame, site.player); }),
            Fault::bad_input);
}

}  // namespace
}  // namespace playheat::testing
