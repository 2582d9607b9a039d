// What must hold of the bundled model's predictions on any level, in each mode.
#include <gmock/gmock.h>

#include <fstream>
#include <iterator>

#include "base/random.h"
#include "enjoyment/model.h"
#include "evaluation/evaluate.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using enum MarkerKind;

Evaluation evaluated(const Blockout& blockout, std::optional<Mode> mode = {}) {
  static const Model model = [] {
    std::ifstream file(PLAYHEAT_SOURCE_DIR "/models/openarena.model", std::ios::binary);
    return decode_model(std::vector<uint8_t>(std::istreambuf_iterator<char>(file), {}));
  }();
  Level level = blockout.level();
  level.mode = mode;
  return Evaluator().evaluate(level, model, {.player = Player{}});
}

/// By area, over the floor whose place in the blockout is `within`.
double mean_of(const Evaluation& evaluation, std::string_view layer, auto&& within) {
  double sum = 0, area = 0;
  for (size_t point = 0; point < evaluation.floor.size(); ++point) {
    if (!within(evaluation.frame.to_file(evaluation.floor.points[point]))) continue;
    sum += evaluation.floor.areas[point] * evaluation.layer(layer)->values[point];
    area += evaluation.floor.areas[point];
  }
  return sum / area;
}

double around(const Evaluation& evaluation, std::string_view layer, Vec3d place, double radius = 2.5) {
  return mean_of(evaluation, layer, [&](Vec3d at) { return ground_distance(at, place) < radius; });
}

Blockout& named(Blockout& level, MarkerKind kind, Vec3d at, const std::string& name, Vec3d to = {}) {
  level.markers.push_back({kind, at, to, name});
  return level;
}

/// Lanes along z at x = 3, 20 and 37, between a yard at each end.
Blockout three_lanes() { return Blockout().yard(40, 60).box({6, 0, 7}, {17, 4, 50}).box({23, 0, 7}, {34, 4, 50}); }

TEST(Modes, EveryFairLaneIsUsed) {
  Blockout attack = three_lanes().spawn({20, 0, 2}, "attackers").spawn({20, 0, 58}, "defenders");
  attack.mark(objective, {12, 0, 55}).mark(objective, {28, 0, 55});
  Blockout flag = three_lanes().spawn({20, 0, 2}, "attackers").spawn({20, 0, 58}, "blue");
  flag.mark(objective, {20, 0, 1}, {}, "attackers").mark(objective, {20, 0, 59}, {}, "blue");
  for (const auto& [level, mode] : {std::pair(attack, Mode::attack), {flag, Mode::flag}}) {
    const Evaluation evaluation = evaluated(level);
    EXPECT_EQ(evaluation.mode, mode);
    std::vector<double> lanes;
    for (const double x : {3, 20, 37}) lanes.push_back(around(evaluation, "traffic_attackers", {x, 0, 20}, 4));
    EXPECT_GT(std::ranges::min(lanes), 0.15 * std::accumulate(lanes.begin(), lanes.end(), 0.0)) << name_of(mode);
  }
}

TEST(Modes, DefendersKeepToTheirSitesAndAttackersGatherShortOfThem) {
  Blockout level = three_lanes().spawn({20, 0, 2}, "T").spawn({20, 0, 58}, "CT").mark(objective, {5, 0, 55});
  const Evaluation evaluation = evaluated(level);
  EXPECT_GT(around(evaluation, "traffic_ct", {5, 0, 55}), 3 * around(evaluation, "traffic_ct", {20, 0, 4}));
  EXPECT_GT(around(evaluation, "traffic_t", {20, 0, 19}), around(evaluation, "traffic_t", {20, 0, 42}));
}

TEST(Modes, InFlagSomeStayAtHomeAndTheRestCross) {
  Blockout level = Blockout().yard(120, 12).spawn({14, 0, 6}, "red").spawn({106, 0, 6}, "blue");
  const Evaluation evaluation =
      evaluated(level.mark(objective, {4, 0, 6}, {}, "red").mark(objective, {116, 0, 6}, {}, "blue"));
  EXPECT_GT(around(evaluation, "traffic_red", {5, 0, 6}), 1.2 * around(evaluation, "traffic_red", {115, 0, 6}));
  EXPECT_GT(around(evaluation, "traffic_red", {100, 0, 6}), 0.5);
  EXPECT_THAT(evaluation.layer("traffic")->description, HasSubstr("Not fitted to any play"));
}

TEST(Modes, InDeathmatchAStrongItemDrawsMoreThanAWeakOne) {
  Blockout level = Blockout().yard(60, 10).spawn({30, 0, 5});
  named(named(named(level, item, {4, 0, 5}, "red armour"), item, {56, 0, 5}, "shells"), item, {30, 0, 8}, "shotgun");
  const Evaluation evaluation = evaluated(level);
  EXPECT_GT(around(evaluation, "traffic", {8, 0, 5}), 2 * around(evaluation, "traffic", {52, 0, 5}));
}

/// A hall from x = 0 to 70 with a lock at x = 50, and two side rooms off it.
Blockout campaign(Vec3d key_at) {
  Blockout level = Blockout().yard(70, 30).box({0, 0, 8}, {18, 4, 30}).box({21, 0, 8}, {38, 4, 30});
  level.box({41, 0, 8}, {70, 4, 30}).box({50, 0, 0}, {50.3, 4, 3}).box({50, 0, 5}, {50.3, 4, 8});
  named(named(level, key, key_at, "Key_Gold"), lock, {50, 0, 3}, "gold", {50.3, 3, 5});
  return level.spawn({2, 0, 4}).mark(exit, {68, 0, 4});
}

TEST(Modes, ACampaignFetchesItsKeyAndLooksIntoSideRooms) {
  const Evaluation evaluation = evaluated(campaign({19.5, 0, 28}));
  const double to_key = around(evaluation, "traffic", {19.5, 0, 20}),
               aside = around(evaluation, "traffic", {39.5, 0, 20});
  EXPECT_GT(to_key, 2 * aside);
  EXPECT_GT(aside, 0.1);
  EXPECT_GT(around(evaluation, "traffic", {66, 0, 4}), 0.4);
}

TEST(Modes, NobodyPassesALockWhoseKeyIsBehindIt) {
  const Evaluation evaluation = evaluated(campaign({60, 0, 4}));
  EXPECT_LT(around(evaluation, "traffic", {66, 0, 4}), 0.01);
  EXPECT_THAT(evaluation.notices, Contains(HasSubstr("a lock or a one-way drop is in the way")));
}

TEST(Modes, EnemiesSlowPlayersDownAndAreWhereTheKillsAre) {
  const Evaluation empty = evaluated(campaign({19.5, 0, 28}));
  const Evaluation guarded = evaluated(campaign({19.5, 0, 28}).mark(enemy, {30, 0, 4}));
  EXPECT_GT(around(guarded, "traffic", {30, 0, 4}), 1.4 * around(empty, "traffic", {30, 0, 4}));
  EXPECT_GT(around(guarded, "kills", {30, 0, 4}), 5 * around(guarded, "kills", {62, 0, 4}));
}

TEST(Modes, ALongLevelCarriesItsTrafficToTheEnd) {
  const Blockout level = Blockout().yard(1000, 4).spawn({2, 0, 2}).mark(objective, {998, 0, 2});
  for (const Mode mode : {Mode::control, Mode::campaign}) {
    const Evaluation evaluation = evaluated(level, mode);
    for (double x = 50; x < 1000; x += 100) EXPECT_GT(around(evaluation, "traffic", {x, 0, 2}), 0.5) << x;
  }
}

TEST(Modes, MarkersThatAModeHasNoUseForAreNamed) {
  EXPECT_THAT(evaluated(campaign({19.5, 0, 28}), Mode::deathmatch).notices,
              Contains("The deathmatch mode has no use for 1 exit marker, 1 key marker, 1 lock marker."));
}

TEST(Markers, TheirOrderChangesNoLayerAndNoneIsPassedOver) {
  Blockout level = three_lanes();
  Random random(1);
  const auto anywhere = [&](double z0, double z1) { return Vec3d{random.uniform(1, 39), 0, random.uniform(z0, z1)}; };
  for (int i = 0; i < 128; ++i) level.spawn(anywhere(1, 6), "red").spawn(anywhere(51, 59), "blue");
  for (int i = 0; i < 300; ++i)
    named(level, item, i % 2 == 0 ? anywhere(1, 6) : anywhere(51, 59), i % 7 == 0 ? "railgun" : "ammo");
  const Evaluation first = evaluated(level);
  random.shuffle(level.markers);
  const Evaluation shuffled = evaluated(level);
  ASSERT_EQ(shuffled.layers.size(), first.layers.size());
  for (const Layer& layer : first.layers)
    EXPECT_THAT(shuffled.layer(layer.id)->values, ::testing::Pointwise(::testing::NanSensitiveFloatEq(), layer.values))
        << layer.id;
  for (const Marker& marker : level.markers)
    ASSERT_GT(around(first, marker.kind == spawn ? "traffic_" + marker.team : "traffic", marker.at, 1), 0.2);
}

TEST(Symmetry, OppositeHalvesOfAMirroredLevelAgree) {
  Random random(2);
  for (const Mode mode : {Mode::deathmatch, Mode::control, Mode::flag, Mode::control}) {
    const double width = random.uniform(40, 60), depth = random.uniform(16, 24);
    Blockout level = Blockout().yard(width, depth).box({8, 0, 5}, {width / 2 - 3, 4, depth - 5});
    level.box({width / 2 + 3, 0, 5}, {width - 8, 4, depth - 5}).mark(objective, {width / 2, 0, depth / 2});
    const Evaluation evaluation =
        evaluated(level.spawn({3, 0, depth / 2}, "red").spawn({width - 3, 0, depth / 2}, "blue"), mode);
    const auto gap = [&](auto&& side_of) {
      return mean_of(evaluation, "enjoyment", [&](Vec3d at) { return side_of(at) > 0.5; }) -
             mean_of(evaluation, "enjoyment", [&](Vec3d at) { return side_of(at) < -0.5; });
    };
    EXPECT_NEAR(gap([&](Vec3d at) { return at.x - width / 2; }), 0, 0.03) << name_of(mode);
    EXPECT_NEAR(gap([&](Vec3d at) { return at.z - depth / 2; }), 0, 0.03) << name_of(mode);
  }
}

TEST(Symmetry, AMirroredLevelHasMirroredHeat) {
  Blockout level = three_lanes().box({0, 0, 30}, {3, 4, 31}).spawn({9, 0, 2}).spawn({30, 0, 57});
  named(named(level, item, {3, 0, 40}, "quad"), item, {37, 0, 12}, "shotgun");
  const Evaluation original = evaluated(level);
  for (Vec3d& vertex : level.scene.vertices) vertex.x = -vertex.x;
  for (Marker& marker : level.markers) marker.at.x = -marker.at.x;
  const Evaluation mirrored = evaluated(level);
  for (const double x : {3, 20, 37}) {
    for (double z = 3; z < 60; z += 6)
      EXPECT_NEAR(around(mirrored, "enjoyment", {-x, 0, z}), around(original, "enjoyment", {x, 0, z}), 0.03)
          << x << ' ' << z;
  }
}

TEST(Edits, AWallInTheBusiestPlaceLeavesAnotherPartAlone) {
  // Two arenas with a wall between them.
  Blockout level = Blockout().yard(81, 30).box({40, 0, 0}, {41, 4, 30});
  for (const double x : {0, 41}) level.spawn({x + 3, 0, 4}).spawn({x + 37, 0, 26}).mark(objective, {x + 20, 0, 15});
  const Evaluation before = evaluated(level);
  const Evaluation after = evaluated(level.box({17, 0, 9}, {17.5, 4, 21}));
  for (const double x : {46, 61, 76}) {
    for (const double z : {4, 15, 26})
      EXPECT_NEAR(around(after, "enjoyment", {x, 0, z}), around(before, "enjoyment", {x, 0, z}), 0.01);
  }
  EXPECT_LT(around(after, "enjoyment", {15, 0, 15}), around(before, "enjoyment", {15, 0, 15}) - 0.05);
}

}  // namespace
}  // namespace playheat::testing
