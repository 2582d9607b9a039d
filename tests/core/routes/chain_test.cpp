#include <gtest/gtest.h>

#include "base/statistics.h"
#include "routes/chokepoints.h"
#include "routes/fit_habits.h"
#include "routes/traffic.h"
#include "routes/wander.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

/// Two yards joined by a door, with a team in each, an objective, and two kinds of item.
Site two_yards() {
  Blockout level = Blockout().yard(40, 16).box({20, 0, 0}, {20.4, 4, 7}).box({20, 0, 9}, {20.4, 4, 16});
  level.spawn({2, 0, 2}, "red").spawn({38, 0, 14}, "blue").mark(MarkerKind::objective, {30, 0, 4});
  level.markers.push_back({MarkerKind::item, {4, 0, 14}, {}, "Rocket Launcher.001"});
  level.markers.push_back({MarkerKind::item, {16, 0, 2}, {}, "medkit"});
  return site_of(level);
}

/// Plays out lives step by step, as the chain is defined.
std::vector<double> simulated_seconds(const RouteMap& map, const Habits& habits, int lives) {
  const Itinerary itinerary(map, habits);
  std::vector<double> seconds(map.site.floor.size());
  Random random(7);
  for (int life = 0; life < lives; ++life) {
    size_t stop = map.goals.size() + random.below(map.starts.size());
    uint32_t point = itinerary.point_of(stop);
    for (double left = -habits.life_seconds * std::log(1 - random.uniform()); left > 0;) {
      stop = random.weighted(itinerary.choices(stop));
      const Goal& goal = map.goals[stop];
      while (point != goal.point && left > 0) {
        const Edge& edge = random_step(map, goal, point, random);
        seconds[point] += step_seconds(map.site, edge) / lives;
        left -= map.seconds_to(goal, point) - map.seconds_to(goal, edge.to);
        point = edge.to;
      }
    }
  }
  return seconds;
}

TEST(RouteChain, ExactTrafficIsWhatSimulatedLivesAverageTo) {
  const Site site = two_yards();
  const RouteMap map(site);
  const Habits habits{.lingering = {0, 0, 0}, .life_seconds = 8};
  const std::vector<float> exact = expected_time(map, habits).total();
  const std::vector<double> simulated = simulated_seconds(map, habits, 6000);
  EXPECT_GT(pearson(std::vector<double>(exact.begin(), exact.end()), simulated), 0.995);
  EXPECT_NEAR(
      std::accumulate(exact.begin(), exact.end(), 0.0) / std::accumulate(simulated.begin(), simulated.end(), 0.0), 1,
      0.03);
}

TEST(RouteChain, ChancesAddUpAtAPointWithManyWaysOn) {
  Blockout level = Blockout().yard(60, 20).spawn({2, 0, 2}).mark(MarkerKind::objective, {58, 0, 10});
  for (int i = 0; i < 40; ++i) level.mark(MarkerKind::teleporter, {4, 0, 4}, {10 + 1.2 * i, 0, 10});
  const Site site = site_of(level);
  const RouteMap map(site);
  const uint32_t hub = point_at(site, {4, 0, 4});
  ASSERT_GT(site.graph.from(hub).size(), 40U);
  float sum = 0;
  map.for_each_step(map.goals.front(), hub, [&](const EffortGraph::Step& /*step*/, float chance) { sum += chance; });
  EXPECT_NEAR(sum, 1, 1e-5);
}

TEST(RouteChain, PlayersStayInAVillageThatStandsOnAWideSlab) {
  Blockout level = Blockout().box({-150, -1, -150}, {150, 0, 150}).spawn({0, 0, 0});
  for (const double x : {-12, 4}) level.box({x, 0, -12}, {x + 8, 5, -4}).box({x, 0, 4}, {x + 8, 5, 12});
  const Site site = site_of(level);
  const std::vector<float> seconds = expected_time(RouteMap(site), {}).total();
  double in_village = 0;
  for (size_t point = 0; point < seconds.size(); ++point) {
    if (length(site.level.frame.to_file(site.floor.points[point])) < 45) in_village += seconds[point];
  }
  EXPECT_GT(in_village / std::accumulate(seconds.begin(), seconds.end(), 0.0), 0.9);
}

TEST(RouteChain, PathsFollowEdgesAndLastAsLongAsAsked) {
  const Site site = two_yards();
  const RouteMap map(site);
  const PathSampler sampler = route_chain(map, {});
  Random random(1);
  for (int i = 0; i < 30; ++i) {
    const Path path = sampler(random, 12);
    EXPECT_GE(path.times.back(), 12);
    for (size_t step = 1; step < path.points.size(); ++step) {
      const auto edges = site.graph.from(path.points[step - 1]);
      ASSERT_TRUE(path.points[step] == path.points[step - 1] ||
                  std::ranges::count(edges, path.points[step], &Edge::to) > 0);
    }
  }
}

TEST(RouteChain, ATeamsTrafficLeansToItsOwnSide) {
  const Site site = two_yards();
  const RouteMap map(site);
  const Habits habits{.life_seconds = 5};
  const std::vector<float> red = traffic_from(site, expected_time(map, habits, "red").total());
  const std::vector<float> blue = traffic_from(site, expected_time(map, habits, "blue").total());
  EXPECT_GT(red[point_at(site, {3, 0, 3})], 5 * blue[point_at(site, {3, 0, 3})]);
  EXPECT_GT(blue[point_at(site, {37, 0, 13})], 5 * red[point_at(site, {37, 0, 13})]);
}

TEST(RouteChain, TheDoorIsTheChokepoint) {
  const Site site = two_yards();
  const std::vector<float> choke = chokepoints(site, expected_time(RouteMap(site), {}).total());
  const Vec3 worst = site.floor.points[std::ranges::max_element(choke) - choke.begin()];
  EXPECT_LT(distance(worst, site.level.frame.to_level({20.2, 0, 8})), 1.2);
  EXPECT_LT(choke[point_at(site, {30, 0, 6})], 0.02 * std::ranges::max(choke));
}

TEST(Habits, FittingFindsThoseThatMadeTheTraffic) {
  const Site site = two_yards();
  const RouteMap map(site);
  const Habits planted{.shares = {1, 6, 0.2F}, .appeal = {1, 1, 1, 12, 1, 1}, .life_seconds = 6};
  const auto traffic = [&](const Habits& habits) {
    const std::vector<float> values = traffic_from(site, expected_time(map, habits).total());
    return std::vector<double>(values.begin(), values.end());
  };
  std::vector<float> seconds = expected_time(map, planted).total();
  for (float& of_many_lives : seconds) of_many_lives *= 5000;
  const Habits fitted = fit_habits(std::array{Observed{&map, seconds}});
  EXPECT_LT(pearson(traffic({}), traffic(planted)), 0.8);
  EXPECT_GT(pearson(traffic(fitted), traffic(planted)), 0.95);
}

TEST(Habits, ItemsAreKnownByTheirNames) {
  EXPECT_EQ(item_name("Medkit.003"), "medkit");
  EXPECT_EQ(item_name("Medkit (2)"), "medkit");
  EXPECT_EQ(item_name("item_armor2"), "item_armor2");
  EXPECT_EQ(item_class("Rocket Launcher"), ItemClass::weapon);
  EXPECT_EQ(item_class("ammo_rockets"), ItemClass::ammo);
}

}  // namespace
}  // namespace playheat::testing
