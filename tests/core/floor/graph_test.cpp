#include <gtest/gtest.h>

#include "base/random.h"
#include "floor/analysis/blocks.h"
#include "floor/blur.h"
#include "floor/nearest_points.h"
#include "floor/strong_components.h"
#include "floor/travel_time.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

TEST(Graph, TimesAndComponentsMatchFloydWarshall) {
  constexpr uint32_t kSize = 40;
  Random random(9);
  for (int trial = 0; trial < 10; ++trial) {
    std::vector<Link> links;
    std::vector<std::vector<float>> best(kSize, std::vector<float>(kSize, kInfinity));
    for (uint32_t i = 0; i < kSize; ++i) best[i][i] = 0;
    for (int i = 0; i < 70; ++i) {
      const uint32_t from = random.below(kSize), to = random.below(kSize);
      links.push_back({from, {to, static_cast<float>(std::exp(random.uniform(-4, 4))), Move::drop}});
      best[from][to] = std::min(best[from][to], links.back().edge.seconds);
    }
    for (uint32_t via = 0; via < kSize; ++via) {
      for (auto& row : best) {
        for (uint32_t to = 0; to < kSize; ++to) row[to] = std::min(row[to], row[via] + best[via][to]);
      }
    }
    const Graph graph(kSize, links);
    const std::vector<uint32_t> component = strong_components(graph, graph.reversed());
    for (uint32_t from = 0; from < kSize; ++from) {
      const std::vector<float> seconds = travel_seconds(graph, std::array{from});
      for (uint32_t to = 0; to < kSize; ++to) {
        ASSERT_FLOAT_EQ(seconds[to], best[from][to]);
        ASSERT_EQ(component[from] == component[to], best[from][to] + best[to][from] < kInfinity);
      }
    }
  }
}

TEST(FloorIndex, FindsWhatASearchOfEveryPointFinds) {
  const Site site = site_of(Blockout().yard(15, 9).box({4, 0, 0}, {9, 0.9, 5}).spawn({1, 0, 1}));
  Random random(4);
  std::vector<uint32_t> found;
  for (int trial = 0; trial < 50; ++trial) {
    const Vec3 place =
        site.level.frame.to_level({random.uniform(-2, 17), random.uniform(0, 2), random.uniform(-2, 11)});
    std::vector<uint32_t> expected;
    for (uint32_t point = 0; point < site.floor.size(); ++point) {
      const Vec3 p = site.floor.points[point];
      if (ground_distance(p, place) <= 2.5F && p.y >= place.y - 1 && p.y <= place.y + 0.2F) expected.push_back(point);
    }
    site.index.near(place, {2.5F, 1, 0.2F}, found);
    std::ranges::sort(found);
    EXPECT_EQ(found, expected);
  }
}

TEST(NearestPoints, AgreesWithTheFloorIndexOnFineAndWideCellsAndInTies) {
  const Site site = site_of(Blockout().ground(-90, -90, 90, 90).box({0, 0, 0}, {5, 0.9, 5}).spawn({-3, 0, 0}));
  ASSERT_GT(std::ranges::max(site.floor.coarseness), 0);
  const NearestPoints tree(site.floor);
  Random random(5);
  int misses = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const auto cells = [&] { return site.floor.spacing * (static_cast<float>(random.below(9)) / 2 - 2); };
    const Vec3 place = site.floor.points[random.below(site.floor.size())] + Vec3{cells(), cells(), cells()};
    const uint32_t expected = site.index.nearest(place, {0.6F, 0.5F, 0.2F});
    ASSERT_EQ(tree.nearest(place, {0.6F, 0.5F, 0.2F}), expected);
    misses += expected == kNoPoint ? 1 : 0;
  }
  EXPECT_TRUE(misses > 100 && misses < 2500) << misses;
}

TEST(FloorBlocks, StaySmallByAHutOnAWidePlain) {
  const Site site = site_of(Blockout().ground(-200, -200, 200, 200).box({0, 0, 0}, {5, 3, 5}).spawn({-3, 0, 0}));
  const Blocks blocks = floor_blocks(site.floor, 3, 2000);
  EXPECT_LE(blocks.size(), 2000U);
  EXPECT_LT(blocks.areas[blocks.of_point[point_at(site, {-1, 0, 2})]], 6);
  EXPECT_GT(blocks.areas[blocks.of_point[point_at(site, {100, 0, 100})]], 60);
}

TEST(FloorBlur, SpreadsAsFarAsAskedKeepsTheSumAndStopsAtWalls) {
  const Site site = site_of(Blockout().yard(30, 20).box({20, 0, 0}, {20.1, 4, 20}).spawn({1, 0, 1}).spawn({25, 0, 1}));
  const auto blurred_from = [&](uint32_t point) {
    std::vector<float> values(site.floor.size());
    values[point] = 1 / site.floor.areas[point];
    return FloorBlur(site.floor, 2)(values);
  };
  const uint32_t middle = point_at(site, {10, 0, 10});
  const std::vector<float> open = blurred_from(middle), by_wall = blurred_from(point_at(site, {19.5, 0, 10}));
  double sum = 0, variance = 0;
  for (uint32_t point = 0; point < site.floor.size(); ++point) {
    sum += by_wall[point] * site.floor.areas[point];
    variance +=
        open[point] * site.floor.areas[point] * std::pow(site.floor.points[point].x - site.floor.points[middle].x, 2);
  }
  EXPECT_NEAR(sum, 1, 1e-4);
  EXPECT_NEAR(variance, 4, 0.05);
  EXPECT_EQ(by_wall[point_at(site, {20.6, 0, 10})], 0);
}

TEST(FloorBlur, BlursEachColumnAsItWouldAlone) {
  const Site site = site_of(Blockout().yard(9, 7).box({4, 0, 0}, {4.2, 4, 5}).spawn({1, 0, 1}));
  const FloorBlur blur(site.floor, 1.5F);
  Random random(2);
  for (const size_t width : {2, 4, 31, 48}) {
    std::vector<float> values(site.floor.size() * width), alone(site.floor.size());
    for (float& value : values) value = static_cast<float>(random.normal());
    const std::vector<float> together = blur(values, width);
    for (size_t column = 0; column < width; ++column) {
      for (size_t point = 0; point < alone.size(); ++point) alone[point] = values[point * width + column];
      alone = blur(alone);
      for (size_t point = 0; point < alone.size(); ++point)
        ASSERT_NEAR(together[point * width + column], alone[point], 1e-5) << width;
    }
  }
}

}  // namespace
}  // namespace playheat::testing
