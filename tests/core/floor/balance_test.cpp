#include "floor/analysis/balance.h"

#include <gtest/gtest.h>

#include "floor/analysis/dead_ends.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

/// A corridor of equal tiles, a second apart, with a side on each of `spawns`.
Balance corridor(uint32_t tiles, const std::vector<uint32_t>& spawns, const std::vector<uint32_t>& resources) {
  std::vector<Side> sides;
  for (const uint32_t spawn : spawns) {
    Side& side = sides.emplace_back(Side{{spawn}});
    for (uint32_t tile = 0; tile < tiles; ++tile)
      side.seconds.push_back(std::abs(static_cast<float>(tile) - static_cast<float>(spawn)));
  }
  return measure_balance(sides, resources, std::vector<float>(tiles, 1));
}

TEST(Balance, ASymmetricCorridorIsBalanced) {
  const Balance balance = corridor(5, {0, 4}, {2});
  EXPECT_EQ(balance.safety, (std::vector<float>{1, 0.5, 0, 0.5, 1}));
  EXPECT_EQ(balance.resource_control, 0);
  EXPECT_EQ(balance.resource_balance, 1);
  EXPECT_NEAR(balance.area_control, 0.8, 1e-9);
  EXPECT_EQ(balance.area_balance, 1);
  EXPECT_EQ(balance.exploration, 1);
  EXPECT_EQ(balance.exploration_balance, 1);
}

TEST(Balance, ALopsidedCorridorMatchesTheEquationsOnPaper) {
  // Safeties are 1, 0, 1, 1/2, 1/3, 1/4. The first side owns tile 0 and the second tiles 2 and 3. Their floods cover
  // 3 and 5 tiles before they meet the other's spawn.
  const Balance balance = corridor(6, {0, 2}, {3, 5});
  EXPECT_NEAR(balance.resource_control, (0.5 + 0.25) / 2, 1e-6);
  EXPECT_NEAR(balance.resource_balance, 1 - (2 * 0.5 + 2 * 0.25) / (2 * 2 * 1), 1e-6);
  EXPECT_NEAR(balance.area_control, 3.0 / 6, 1e-6);
  EXPECT_NEAR(balance.area_balance, 1 - 1.0 / 2, 1e-6);
  EXPECT_NEAR(balance.exploration, (3.0 / 6 + 5.0 / 6) / 2, 1e-6);
  EXPECT_NEAR(balance.exploration_balance, 1 - 2.0 / 5, 1e-6);
}

TEST(Balance, ThreeSidesAreComparedPairByPair) {
  // Tile 1 is 1, 3 and 7 from the sides: safety 1/2 for the first, so four of six ordered pairs differ by 1/2.
  const Balance balance = corridor(9, {0, 4, 8}, {1});
  EXPECT_NEAR(balance.resource_balance, 1 - 4 * 0.5 / 6, 1e-6);
  // They own 2, 3 and 2 tiles, and cover (5 + 9) / 2, 9 and (5 + 9) / 2.
  EXPECT_NEAR(balance.area_balance, 1 - 4 * (1.0 / 3) / 6, 1e-6);
  EXPECT_NEAR(balance.exploration, (7.0 + 9 + 7) / 27, 1e-6);
}

TEST(DeadEnds, ASideRoomIsOneUntilItGetsASecondDoor) {
  const auto with_doors = [](bool second) {
    Blockout level = Blockout().yard(40, 24).spawn({2, 0, 2}).box({30, 0, 11.8}, {40, 4, 12});
    level.box({30, 0, 12}, {30.2, 4, 13}).box({30, 0, 14.2}, {30.2, 4, second ? 22.5 : 24});
    return site_of(level);
  };
  const Site site = with_doors(false);
  const auto ends = dead_ends(site);
  ASSERT_EQ(ends.size(), 1U);
  EXPECT_TRUE(std::ranges::binary_search(ends[0], point_at(site, {37, 0, 20})));
  EXPECT_NEAR(patch_of(ends[0], site.floor.points, site.floor.areas).area, 115, 15);
  EXPECT_TRUE(dead_ends(with_doors(true)).empty());
}

}  // namespace
}  // namespace playheat::testing
