#include <gtest/gtest.h>

#include "base/parallel.h"
#include "base/random.h"
#include "support/faults.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

/// Roofed, with a solid block, and stairs to a gallery.
Blockout hall() {
  Blockout level = Blockout().yard(22, 13, 7).box({-0.3, 7, -0.3}, {22.3, 7.3, 13.3});
  level.box({4, 0, 3}, {9, 2.8, 7}).box({16, 2.8, 0}, {22, 3, 13});
  for (int i = 0; i < 15; ++i) level.box({11.5 + 0.3 * i, 0, 10}, {11.8 + 0.3 * i, 0.2 * (i + 1), 13});
  return level;
}

void expect_the_hall(const Site& site) {
  EXPECT_TRUE(has_floor(site, {2, 0, 10}));
  EXPECT_TRUE(has_floor(site, {19, 0, 5}));
  EXPECT_TRUE(has_floor(site, {19, 3, 5}));
  EXPECT_FALSE(has_floor(site, {6.5, 0, 5})) << "inside the block";
  EXPECT_FALSE(has_floor(site, {10, 7.3, 6})) << "on the roof";
}

void expect_same_floor(const Site& a, const Site& b) {
  ASSERT_EQ(a.floor.size(), b.floor.size());
  for (size_t i = 0; i < a.floor.size(); ++i) ASSERT_LT(distance(a.floor.points[i], b.floor.points[i]), 0.005F);
  EXPECT_EQ(a.floor.walks, b.floor.walks);
}

TEST(Awkward, WithoutSpawnsTheMainAreaIsInsideTheBuilding) {
  expect_the_hall(site_of(hall()));
  const Site on_a_plain = site_of(hall().box({-200, -5, -200}, {200, -0.3, 200}));
  expect_the_hall(on_a_plain);
  EXPECT_LT(floor_area(on_a_plain), 400);
}

TEST(Awkward, WithoutSpawnsAThickSlabIsNotARoom) {
  const Site site = site_of(Blockout().box({0, -4, 0}, {30, 0, 30}).box({10, 0, 10}, {16, 3, 16}));
  EXPECT_TRUE(has_floor(site, {4, 0, 4}));
  EXPECT_FALSE(has_floor(site, {4, -4, 4}));
  EXPECT_FALSE(has_floor(site, {13, 0, 13}));
}

TEST(Awkward, WithoutSpawnsABareRoomBeatsItsRoof) {
  const Site site = site_of(Blockout().yard(10, 8, 3).box({-0.3, 3, -0.3}, {10.3, 3.3, 8.3}));
  EXPECT_TRUE(has_floor(site, {4, 0, 4}));
  EXPECT_FALSE(has_floor(site, {4, 3.3, 4}));
}

TEST(Awkward, WindingMakesNoDifference) {
  Blockout flipped = hall();
  Random random(2);
  for (size_t i = 0; i < flipped.scene.indices.size(); i += 3) {
    if (random.below(2) == 0) std::swap(flipped.scene.indices[i], flipped.scene.indices[i + 1]);
  }
  expect_same_floor(site_of(hall()), site_of(flipped));
}

TEST(Awkward, TheOrderOfTheTrianglesMakesNoDifference) {
  Blockout reversed = hall();
  std::ranges::reverse(reversed.scene.indices);
  expect_same_floor(site_of(hall()), site_of(reversed));
}

TEST(Awkward, HeadingAndDistanceFromTheOriginMakeNoDifference) {
  const Site original = site_of(hall());
  for (const double degrees : {0.0, 17.0, 45.0, 90.0, 203.5, 301.0}) {
    SCOPED_TRACE(degrees);
    expect_same_floor(original, site_of(hall().move(degrees, {731'000.37, -2'500.5, -88'000.11})));
  }
}

TEST(Awkward, StrayGeometryMakesNoDifference) {
  Blockout littered = hall().ground(-5e4, -5e4, 5e4, 5e4, -3000).box({9e5, 0, 9e5}, {9e5 + 3, 3, 9e5 + 3});
  expect_same_floor(site_of(hall()), site_of(littered));
}

TEST(Awkward, ANarrowDoorStaysOpenOnKilometresOfGround) {
  Blockout hut = Blockout().ground(-800, -800, 800, 800).spawn({-20, 0, 2});
  hut.box({0, 0, 0}, {0.2, 3, 1.6}).box({0, 0, 2.4}, {0.2, 3, 5}).box({5, 0, 0}, {5.2, 3, 5});
  hut.box({0, 0, -0.2}, {5.2, 3, 0}).box({0, 0, 5}, {5.2, 3, 5.2});
  const Site site = site_of(hut);
  EXPECT_TRUE(has_floor(site, {3, 0, 2}));
  EXPECT_TRUE(has_floor(site, {700, 0, -650}));
  EXPECT_NEAR(floor_area(site), 1600 * 1600, 1000);
  EXPECT_LT(site.floor.size(), 130'000U);
  EXPECT_NEAR(seconds_between(site, {-20, 0, 2}, {-720, 0, 2}), 700 / Player{}.speed, 6);
}

TEST(Awkward, ThreadsMakeNoDifference) {
  set_thread_count(1);
  const Site serial = site_of(hall());
  set_thread_count(3);
  const Site threaded = site_of(hall());
  set_thread_count(0);
  EXPECT_EQ(serial.floor.points, threaded.floor.points);
  EXPECT_EQ(serial.graph.edge_count(), threaded.graph.edge_count());
}

TEST(Awkward, AWallAloneHasNoFloor) {
  EXPECT_EQ(fault_of([] { site_of(Blockout().quad({0, 0, 0}, {9, 0, 0}, {9, 5, 0}, {0, 5, 0})); }), Fault::no_floor);
}

}  // namespace
}  // namespace playheat::testing
