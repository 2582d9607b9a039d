#include <gtest/gtest.h>

#include "base/statistics.h"
#include "floor/blur.h"
#include "routes/chokepoints.h"
#include "routes/fit_habits.h"
#include "routes/sample_paths.h"
#include "routes/traffic.h"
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

std::vector<double> blurred(const Site& site, const std::vector<float>& seconds) {
  const std::vector<float> values = FloorBlur(site.floor, site.player.height)(seconds);
  return {values.begin(), values.end()};
}

TEST(RouteChain, ExactTrafficIsWhatWalkedLegsAverageTo) {
  const Site site = two_yards();
  const RouteMap map(site);
  const Habits habits{.lingering = {0, 0, 0}, .life_seconds = 8, .lanes = 1};
  const std::vector<Leg> legs = legs_of(map, habits, 0);
  std::vector<float> rates, walked(site.floor.size());
  std::ranges::transform(legs, std::back_inserter(rates), &Leg::rate);
  constexpr int kWalks = 20'000;
  const float each = std::accumulate(rates.begin(), rates.end(), 0.0F) / kWalks;
  const LegWalker walker(map);
  Random random(7);
  for (int i = 0; i < kWalks; ++i) {
    const Leg& leg = legs[random.weighted(rates)];
    const auto walk = walker.walk(habits, leg.from, leg.to, static_cast<Way>(random.weighted(leg.rates)), random);
    for (size_t step = 0; step < walk.points.size(); ++step) walked[walk.points[step]] += each * walk.seconds[step];
  }
  const std::vector<float> exact = expected_time(map, habits, 0).seconds;
  EXPECT_GT(pearson(std::vector<double>(exact.begin(), exact.end()), std::vector<double>(walked.begin(), walked.end())),
            0.99);
  EXPECT_NEAR(std::accumulate(exact.begin(), exact.end(), 0.0) / std::accumulate(walked.begin(), walked.end(), 0.0), 1,
              0.02);
}

TEST(RouteChain, LegsAreTakenAsOftenAsSimulatedLivesTakeThem) {
  const Site site = two_yards();
  const RouteMap map(site);
  const Habits habits{.shares = {1, 1, 1e-6F}, .life_seconds = 8};
  const std::vector<Leg> legs = legs_of(map, habits, 0);
  std::vector<double> counts(legs.size()), weights(legs.size());
  Random random(5);
  for (int life = 0; life < 20'000; ++life) {
    size_t stop = map.teams[0].starts[0];
    for (double left = -habits.life_seconds * map.stretch * std::log(1 - random.uniform()); left > 0;) {
      for (size_t i = 0; i < legs.size(); ++i) weights[i] = legs[i].from == stop ? legs[i].rate() : 0;
      const size_t leg = random.weighted(weights);
      ++counts[leg];
      left -= map.seconds_between(stop, legs[leg].to);
      stop = legs[leg].to;
    }
  }
  const size_t commonest = std::ranges::max_element(counts) - counts.begin();
  for (size_t i = 0; i < legs.size(); ++i)
    EXPECT_NEAR(legs[i].rate() / legs[commonest].rate(), counts[i] / counts[commonest], 0.03);
}

TEST(RouteChain, ChancesAddUpAtAPointWithManyWaysOn) {
  Blockout level = Blockout().yard(60, 20).spawn({2, 0, 2}).mark(MarkerKind::objective, {58, 0, 10});
  for (int i = 0; i < 40; ++i) level.mark(MarkerKind::teleporter, {4, 0, 4}, {10 + 1.2 * i, 0, 10});
  const Site site = site_of(level);
  const RouteMap map(site);
  const uint32_t hub = point_at(site, {4, 0, 4});
  ASSERT_GT(site.graph.from(hub).size(), 40U);
  float sum = 0;
  map.goals().front().to.for_each_step(hub, [&](const Step& /*step*/, float chance) { sum += chance; });
  EXPECT_NEAR(sum, 1, 1e-5);
}

TEST(RouteChain, PlayersStayInAVillageThatStandsOnAWideSlab) {
  Blockout level = Blockout().box({-150, -1, -150}, {150, 0, 150}).spawn({0, 0, 0});
  for (const double x : {-12, 4}) level.box({x, 0, -12}, {x + 8, 5, -4}).box({x, 0, 4}, {x + 8, 5, 12});
  const Site site = site_of(level);
  const std::vector<float> seconds = expected_time(RouteMap(site), {}, 0).seconds;
  double in_village = 0;
  for (size_t point = 0; point < seconds.size(); ++point) {
    if (length(site.level.frame.to_file(site.floor.points[point])) < 45) in_village += seconds[point];
  }
  EXPECT_GT(in_village / std::accumulate(seconds.begin(), seconds.end(), 0.0), 0.9);
}

TEST(RouteChain, PathsFollowEdgesAndLastAsLongAsAsked) {
  const Site site = two_yards();
  const RouteMap map(site);
  const PathSampler sampler = route_chain(map, {{.lanes = 1}, {}});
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
  const std::vector<double> blue = blurred(site, expected_time(map, habits, 0).seconds);
  const std::vector<double> red = blurred(site, expected_time(map, habits, 1).seconds);
  EXPECT_GT(red[point_at(site, {3, 0, 3})], 5 * blue[point_at(site, {3, 0, 3})]);
  EXPECT_GT(blue[point_at(site, {37, 0, 13})], 5 * red[point_at(site, {37, 0, 13})]);
}

TEST(RouteChain, TheDoorIsTheChokepoint) {
  const Site site = two_yards();
  const std::vector<float> choke = chokepoints(site, expected_time(RouteMap(site), {}, 0).seconds);
  const Vec3 worst = site.floor.points[std::ranges::max_element(choke) - choke.begin()];
  EXPECT_LT(distance(worst, site.level.frame.to_level({20.2, 0, 8})), 1.2);
  EXPECT_LT(choke[point_at(site, {30, 0, 6})], 0.02 * std::ranges::max(choke));
}

TEST(Habits, FittingFindsThoseThatMadeTheTraffic) {
  const Site site = two_yards();
  const RouteMap map(site);
  const Habits planted{.shares = {1, 6, 0.2F}, .appeal = {1, 1, 1, 12, 1, 1}, .life_seconds = 6};
  const auto traffic = [&](const Habits& habits) { return blurred(site, expected_time(map, habits, 0).seconds); };
  std::vector<float> seconds = expected_time(map, planted, 0).seconds;
  for (float& of_much_play : seconds) of_much_play *= 50'000;
  const Habits fitted = fit_habits(std::vector(8, Observed{&map, {0}, seconds}), {});
  EXPECT_LT(pearson(traffic({}), traffic(planted)), 0.8);
  EXPECT_GT(pearson(traffic(fitted), traffic(planted)), 0.95);
}

TEST(Habits, ItemsAreKnownByTheirNames) {
  EXPECT_EQ(item_name("Medkit.003"), "medkit");
  EXPECT_EQ(item_name("Medkit (2)"), "medkit");
  EXPECT_EQ(item_name("item_armor2"), "item_armor2");
  EXPECT_EQ(item_class("Rocket Launcher"), ItemClass::weapon);
  EXPECT_EQ(item_class("ammo_rockets"), ItemClass::ammo);
  for (const char* name : {"weapon_railgun", "item_armorInv", "item_health_mega", "Quad Damage", "Red Armour"})
    EXPECT_TRUE(is_strong_item(name)) << name;
  for (const char* name : {"weapon_shotgun", "item_armor_shard", "ammo_rockets", "medkit"})
    EXPECT_FALSE(is_strong_item(name)) << name;
}

}  // namespace
}  // namespace playheat::testing
