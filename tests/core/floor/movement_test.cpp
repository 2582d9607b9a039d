#include <gmock/gmock.h>

#include "base/random.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

constexpr Player kGrounded{.jump_height = 0};

/// A yard with a spawn in its western half.
Blockout yard() { return Blockout().yard(20, 8, 12).spawn({2, 0, 4}); }

Blockout with_ledge(double height) { return yard().box({10, 0, 0}, {20, height, 8}); }

TEST(Movement, OpenFloorHasItsAreaAndStraightLineTimes) {
  const Site site = site_of(yard());
  EXPECT_NEAR(floor_area(site), 160, 12);
  EXPECT_NEAR(seconds_between(site, {2, 0, 4}, {18, 0, 4}), 16 / Player{}.speed, 0.15);
  EXPECT_TRUE(site.traps.empty());
  EXPECT_TRUE(site.unreachable.empty());
}

TEST(Movement, StepAndJumpHeightsDecideWhichLedgesAreReached) {
  EXPECT_TRUE(has_floor(site_of(with_ledge(0.44), kGrounded), {15, 0.44, 4}));
  EXPECT_FALSE(has_floor(site_of(with_ledge(0.55), kGrounded), {15, 0.55, 4}));
  EXPECT_TRUE(has_floor(site_of(with_ledge(0.98)), {15, 0.98, 4}));
  const Site too_high = site_of(with_ledge(1.2));
  EXPECT_FALSE(has_floor(too_high, {15, 1.2, 4}));
  ASSERT_EQ(too_high.unreachable.size(), 1U);
  EXPECT_NEAR(too_high.unreachable[0].area, 80, 15);
}

TEST(Movement, TheTopOfAThickWallIsNotUnreachableFloor) {
  for (const double x : {8.0, 8.25, 8.5}) {
    const auto wall = [&](double width, double height) {
      return Blockout().yard(20, 20).box({x, 0, 2}, {x + width, height, 18});
    };
    EXPECT_TRUE(site_of(wall(1.3, 1.5).spawn({2, 0, 2})).unreachable.empty()) << x;
    EXPECT_EQ(site_of(wall(2.3, 1.5).spawn({2, 0, 2})).unreachable.size(), 1U) << x;
    EXPECT_TRUE(site_of(wall(8, 3).spawn({2, 0, 2})).unreachable.empty()) << x;
  }
}

TEST(Movement, StairsAndRampsAreClimbedUpToTheSlopeLimit) {
  Blockout stairs = with_ledge(3);
  for (int i = 0; i < 15; ++i) stairs.box({7 + 0.2 * i, 0, 3}, {10, 0.2 * (i + 1), 4.2});
  EXPECT_TRUE(has_floor(site_of(stairs, kGrounded), {15, 3, 4}));
  const auto ramp = [](double run) {
    return with_ledge(3).quad({10 - run, 0, 0}, {10 - run, 0, 8}, {10, 3, 8}, {10, 3, 0});
  };
  EXPECT_TRUE(has_floor(site_of(ramp(3.1), kGrounded), {15, 3, 4}));
  EXPECT_FALSE(has_floor(site_of(ramp(2.4)), {15, 3, 4}));
}

TEST(Movement, AGapIsJumpedOnlyWithinTheBallisticRange) {
  // Speed times time aloft: 5.5 * 2 * sqrt(2 / 15) = 4.0 m.
  const auto across = [](double gap) {
    return Blockout().ground(0, 0, 6, 6).ground(6 + gap, 0, 12 + gap, 6).spawn({2, 0, 3});
  };
  EXPECT_TRUE(has_floor(site_of(across(3.6)), {12, 0, 3}));
  EXPECT_FALSE(has_floor(site_of(across(5.2)), {14, 0, 3}));
  EXPECT_FALSE(has_floor(site_of(across(1.5), kGrounded), {10, 0, 3}));
}

TEST(Movement, ADropIsOneWayAndThePitIsATrap) {
  const Site site = site_of(Blockout().yard(20, 8, 12).box({0, 0, 0}, {14, 3, 8}).spawn({2, 3, 4}));
  EXPECT_LT(seconds_between(site, {2, 3, 4}, {18, 0, 4}), 5);
  EXPECT_EQ(seconds_between(site, {18, 0, 4}, {2, 3, 4}), kInfinity);
  ASSERT_EQ(site.traps.size(), 1U);
  EXPECT_NEAR(site.traps[0].area, 48, 8);
  EXPECT_FALSE(has_floor(site, {7, 0, 4}));
}

TEST(Movement, ALowTunnelIsCrouchedThroughSlowlyOrNotAtAll) {
  const auto tunnel = [](double height) { return yard().box({7, height, 0}, {13, 12, 8}); };
  EXPECT_NEAR(seconds_between(site_of(tunnel(1.3)), {2, 0, 4}, {18, 0, 4}), (16 + 6) / Player{}.speed, 0.4);
  EXPECT_FALSE(has_floor(site_of(tunnel(1.0)), {18, 0, 4}));
}

TEST(Movement, ARailingOfThinBarsStopsThePlayer) {
  Blockout fenced = yard();
  for (int i = 0; i < 18; ++i) fenced.box({10, 0, 0.45 * i}, {10.02, 3, 0.45 * i + 0.02});
  EXPECT_FALSE(has_floor(site_of(fenced), {15, 0, 4}));
}

TEST(Movement, ADoorwayIsOpenExactlyWhenTheBodyFitsWhereverItLiesOnTheGrid) {
  Random random(5);
  for (int trial = 0; trial < 40; ++trial) {
    const double thickness = trial % 2 == 0 ? random.uniform(0.02, 0.3) : random.uniform(0.3, 2);
    const double degrees = trial % 4 == 0 ? 0 : random.uniform(-45, 45);
    const Vec3d place{random.uniform(9, 11), 0, random.uniform(3, 5)};
    for (const double width : {0.52, 0.8}) {
      Blockout walled = Blockout()
                            .box({0, 0, width / 2}, {thickness, 3, 7.9})
                            .box({0, 0, -7.9}, {thickness, 3, -width / 2})
                            .move(degrees, place);
      const Site site = site_of(walled.yard(20, 8).spawn({1, 0, 4}));
      EXPECT_EQ(has_floor(site, {19, 0, 4}), width > 0.7) << width << " m wide, trial " << trial;
    }
  }
}

TEST(Movement, ClipBlocksThePlayerAndDoorsDoNot) {
  const auto barrier = [](const std::string& name) { return yard().box({10, 0, 0}, {10.2, 12, 8}, name); };
  const Site clipped = site_of(barrier("player_clip"));
  EXPECT_FALSE(has_floor(clipped, {15, 0, 4}));
  EXPECT_FALSE(
      clipped.sight.blocked(clipped.level.frame.to_level({5, 1, 4}), clipped.level.frame.to_level({15, 1, 4})));
  EXPECT_TRUE(has_floor(site_of(barrier("func_door")), {15, 0, 4}));
  EXPECT_TRUE(has_floor(site_of(barrier("solid").mark(MarkerKind::door, {10, 0, 3}, {10.2, 2.2, 4.2})), {15, 0, 4}));
}

TEST(Movement, ATrapdoorIsWalkedOverAndDroppedThrough) {
  Blockout cellar = Blockout().yard(20, 8, 12).ground(0, 0, 9, 8, 4).ground(11, 0, 20, 8, 4).spawn({2, 4, 4});
  const Site site = site_of(cellar.box({9, 3.8, 0}, {11, 4, 8}, "func_door"));
  EXPECT_TRUE(has_floor(site, {10, 4, 4}));
  EXPECT_TRUE(has_floor(site, {2, 0, 4}));
}

TEST(Movement, FloorBeyondTheSkyIsNotReportedAsUnreachable) {
  const auto behind = [](const std::string& name) { return site_of(yard().box({10, 0, 0}, {10.2, 12, 8}, name)); };
  EXPECT_FALSE(behind("player_clip").unreachable.empty());
  EXPECT_TRUE(behind("sky").unreachable.empty());
}

TEST(Movement, LinksGoOneWayOrBothByTheirKind) {
  const auto linked = [](MarkerKind kind, Vec3d at, Vec3d to) { return site_of(with_ledge(5).mark(kind, at, to)); };
  for (const MarkerKind kind : {MarkerKind::ladder, MarkerKind::lift}) {
    const Site site = linked(kind, {9.7, 0, 4}, {9.7, 5, 4});
    EXPECT_LT(seconds_between(site, {2, 0, 4}, {18, 5, 4}), 8);
  }
  EXPECT_TRUE(has_floor(linked(MarkerKind::jump_pad, {6, 0.2, 4}, {11, 7, 4}), {18, 5, 4}));
  EXPECT_TRUE(has_floor(linked(MarkerKind::jump_pad, {9, 0.2, 4}, {9, 6, 4}), {18, 5, 4}));
  EXPECT_FALSE(has_floor(linked(MarkerKind::jump_pad, {6, 0.2, 4}, {8, 3, 4}), {18, 5, 4}));

  const Site sealed =
      site_of(yard().box({10, 0, 0}, {10.2, 12, 8}).mark(MarkerKind::teleporter, {5, 1, 4}, {15, 3, 4}));
  EXPECT_LT(seconds_between(sealed, {2, 0, 4}, {15, 0, 4}), 1);
  EXPECT_EQ(seconds_between(sealed, {15, 0, 4}, {2, 0, 4}), kInfinity);
}

TEST(Movement, HazardsAreNotFloorAndWaterCanBeLeft) {
  const Site burning = site_of(yard().mark(MarkerKind::hazard, {7, -1, 0}, {14, 0.5, 8}));
  EXPECT_FALSE(has_floor(burning, {10, 0, 4}));
  EXPECT_FALSE(has_floor(burning, {18, 0, 4}));
  EXPECT_FALSE(has_floor(site_of(yard().mark(MarkerKind::hazard, {7, -1e20, -1e3}, {14, 0.5, 1e3})), {10, 0, 4}));

  Blockout pool = Blockout().yard(20, 8, 12).box({0, 0, 0}, {14, 4, 8}).spawn({2, 4, 4});
  EXPECT_TRUE(site_of(pool.mark(MarkerKind::water, {14, 0, 0}, {20, 3.6, 8})).traps.empty());
}

TEST(Movement, MarkersDropToTheFloorOrAreReported) {
  const Site site = site_of(with_ledge(5)
                                .mark(MarkerKind::item, {5, 9, 4})
                                .mark(MarkerKind::item, {60, 0, 4})
                                .mark(MarkerKind::objective, {15, 5, 4}));
  EXPECT_EQ(site.marker_points[1], point_at(site, {5, 0, 4}));
  EXPECT_THAT(site.notices, Contains(HasSubstr("no floor: item at (60, 0, 4)")));
  EXPECT_THAT(site.notices, Contains(HasSubstr("cannot reach: objective at (15, 5, 4)")));
}

}  // namespace
}  // namespace playheat::testing
