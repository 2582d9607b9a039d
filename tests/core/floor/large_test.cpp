#include <gtest/gtest.h>

#include "base/random.h"
#include "floor/search/floor_search.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

/// A hut with a narrow door and a post, on a plain too wide for fine cells.
Blockout plain() {
  Blockout level = Blockout().ground(-900, -900, 900, 900).spawn({-10, 0, 0}).box({60, 0, 40}, {60.4, 6, 40.4});
  level.box({0, 0, 0}, {8, 3, 0.2}).box({0, 0, 5.8}, {8, 3, 6}).box({7.8, 0, 0}, {8, 3, 6});
  return level.box({0, 0, 0}, {0.2, 3, 2.3}).box({0, 0, 3.1}, {0.2, 3, 6});
}

TEST(LargeFloor, IsFineOnlyBesideWallsAndLosesNothing) {
  const Site site = site_of(plain());
  EXPECT_NEAR(floor_area(site), 1800 * 1800, 200);
  EXPECT_LT(site.floor.size(), 130'000U);
  EXPECT_LT(seconds_between(site, {-0.5, 0, 2.7}, {7.2, 0, 2.7}), 9 / site.player.speed) << "through the door";
  EXPECT_GT(seconds_between(site, {8.6, 0, 2.7}, {7.2, 0, 2.7}), 20 / site.player.speed) << "not through the wall";
  const Vec3 post = site.level.frame.to_level({60.2, 0, 40.2});
  size_t finest = 0;
  for (size_t point = 0; point < site.floor.size(); ++point)
    finest += site.floor.coarseness[point] == 0 && distance(site.floor.points[point], post) < 30 ? 1 : 0;
  EXPECT_TRUE(finest > 8 && finest < 40) << finest;
  for (size_t i = 0; i < site.floor.walks.size(); i += 2)
    ASSERT_LE(std::abs(site.floor.coarseness[site.floor.walks[i]] - site.floor.coarseness[site.floor.walks[i + 1]]), 1);
}

Blockout storeys() {
  Blockout level = Blockout().yard(48, 40, 8).spawn({2, 0, 2}).box({10, 2.8, 10}, {30, 3, 22});
  for (int step = 0; step < 10; ++step) level.box({4 + 0.6 * step, 0, 12}, {10, 0.3 * (step + 1), 14});
  level.box({33, 0, 10}, {37, 2.6, 20}).box({20, 0, 28}, {20.2, 3, 40}).box({5, 0, 30}, {7, 0.9, 32});
  level.mark(MarkerKind::hazard, {40, -1, 30}, {44, 1, 34}).mark(MarkerKind::ladder, {37.3, 0, 15}, {37.3, 2.6, 15});
  return level.mark(MarkerKind::item, {20, 3, 15});
}

TEST(EditedFloor, IsAsAFreshSearchFindsItAndIsMostlyCopied) {
  Random random(3);
  for (const auto& [blockout, edits] : {std::pair(storeys(), 16), {plain(), 3}}) {
    Level level = blockout.level();
    Site last = find_site(level, {}, {}, {.for_edits = true});
    for (int edit = 0; edit < edits; ++edit) {
      const Vec3d at{random.uniform(1, 42), 3.0 * random.below(2), random.uniform(4, 26)};
      const Vec3d size{random.uniform(0.2, 3), random.uniform(0.3, 3), random.uniform(0.2, 3)};
      if (edit % 4 == 3) level.markers.pop_back();
      if (edit % 4 == 2) level.markers.front().at = at;
      if (edit % 4 < 2)
        level.markers.push_back({edit % 4 == 0 ? MarkerKind::block : MarkerKind::opening, at, at + size});
      Site quick = find_site(level, {}, {}, {.for_edits = true, .earlier = &last});
      const Site fresh = find_site(level, {});
      ASSERT_TRUE(quick.floor.fields() == fresh.floor.fields()) << edit;
      ASSERT_TRUE(quick.graph == fresh.graph) << edit;
      ASSERT_EQ(quick.marker_points, fresh.marker_points) << edit;
      const Ground& ground = quick.search->passes.back()->ground;
      size_t copied = 0;
      for (uint32_t spot = 0; spot < ground.spots.size(); ++spot)
        copied += ground.earlier_spot(spot) != kNoPoint ? 1 : 0;
      if (edit % 2 == 0) EXPECT_GT(copied, ground.spots.size() * 0.8) << edit;
      last = std::move(quick);
    }
  }
}

}  // namespace
}  // namespace playheat::testing
