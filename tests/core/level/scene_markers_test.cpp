#include <gmock/gmock.h>

#include "base/text.h"
#include "support/blockout.h"

namespace playheat {
namespace {

using testing::Blockout;
using testing::count_of;
using ::testing::HasSubstr;

Blockout marked_yard() { return Blockout().yard(20, 20); }

void add_empty(Blockout& level, std::vector<std::string> names, Vec3d at, const std::string& extras = "") {
  level.scene.parts.push_back({.names = std::move(names), .extras = extras, .position = at});
}

/// The six sides are the last six parts.
void add_box(Blockout& level, Vec3d low, Vec3d high, const std::vector<std::string>& names,
             const std::string& material = "", const std::string& extras = "") {
  level.box(low, high);
  for (ScenePart& part : std::span(level.scene.parts).last(6)) {
    std::tie(part.names, part.material, part.extras) = std::tie(names, material, extras);
  }
}

bool is_inside(const Level& level, MarkerKind kind, Vec3d p) {
  return std::ranges::any_of(level.markers, [&](const Marker& box) {
    const auto within = [&](int axis) { return (p[axis] - box.at[axis]) * (p[axis] - box.to[axis]) <= 0; };
    return box.kind == kind && within(0) && within(1) && within(2);
  });
}

MATCHER_P3(IsNear, x, y, z, "") { return distance(arg, Vec3d{x + 0.0, y + 0.0, z + 0.0}) < 0.02; }

TEST(Surfaces, ComeFromNodesAncestorsAndMaterials) {
  Blockout level = marked_yard();
  add_box(level, {1, 0, 1}, {2, 2, 2}, {"Cube", "Doors"});
  add_box(level, {3, 0, 1}, {4, 2, 2}, {"Frame", "Door_01"});
  add_box(level, {5, 0, 1}, {6, 2, 2}, {"Wall"}, "common/clip");
  add_box(level, {7, 0, 1}, {8, 2, 2}, {"brush7"}, "tools/toolstrigger");
  add_box(level, {9, 0, 1}, {10, 2, 2}, {"Collider", "Door_01"});
  add_box(level, {11, 0, 1}, {12, 2, 2}, {"brush9"}, "sky1");
  add_box(level, {13, 0, 1}, {14, 2, 2}, {"sky"}, "", R"({"playheat": "solid"})");
  const Level understood = level.level();
  EXPECT_EQ(count_of(understood, Surface::door), 12);
  EXPECT_EQ(count_of(understood, Surface::clip), 12);
  EXPECT_EQ(count_of(understood, Surface::sky), 12);
  EXPECT_EQ(count_of(understood, Surface::solid), 60 + 24);
}

TEST(Surfaces, IgnoreTheNameOfTheWholeLevel) {
  Blockout level = marked_yard();
  for (ScenePart& part : level.scene.parts) part.names = {text("Cube", part.first_triangle), "Lava"};
  EXPECT_EQ(count_of(level.level(), Surface::solid), 60);
  EXPECT_THAT(level.level().markers, ::testing::IsEmpty());
}

TEST(SceneMarkers, ComeFromNamesFoldersAndExtras) {
  Blockout level = marked_yard();
  add_empty(level, {"RedSpawns"}, {});
  add_empty(level, {"a", "RedSpawns"}, {1, 0, 1});
  add_empty(level, {"b", "RedSpawns"}, {3, 0, 1});
  add_empty(level, {"Spawn"}, {});
  add_empty(level, {"spawn_blue", "Spawn"}, {5, 0, 1});
  add_empty(level, {"Empty.004"}, {7, 0, 1}, R"({"Kind": "objective", "team": 2, "name": "hill"})");
  const std::vector<Marker> expected{{MarkerKind::spawn, {1, 0, 1}, {}, "a", "red"},
                                     {MarkerKind::spawn, {3, 0, 1}, {}, "b", "red"},
                                     {MarkerKind::spawn, {5, 0, 1}, {}, "spawn_blue", "blue"},
                                     {MarkerKind::objective, {7, 0, 1}, {}, "hill", "2"}};
  EXPECT_EQ(level.level().markers, expected);
}

TEST(SceneMarkers, LeaveOutAPlaceholderButNotARoomOrAFloor) {
  Blockout level = marked_yard();
  add_empty(level, {"PlayerStart"}, {2, 1, 2});
  add_box(level, {1.6, 0, 1.6}, {2.4, 1.8, 2.4}, {"Capsule", "PlayerStart"});
  add_box(level, {5, 0, 5}, {15, 1, 15}, {"spawn_a"});
  add_box(level, {16, 0, 1}, {18, 1, 3}, {"floor_spawn"});
  add_empty(level, {"RedSpawn"}, {});
  add_box(level, {16, 0, 5}, {18, 1, 7}, {"Wall", "RedSpawn"});
  const Level understood = level.level();
  EXPECT_EQ(understood.surfaces.size(), 60 + 36);
  ASSERT_EQ(understood.markers.size(), 1);
  EXPECT_THAT(understood.markers[0].at, IsNear(2, 0, 2));
}

TEST(SceneMarkers, FindTheFarEndOfALinkInFourWays) {
  Blockout level = marked_yard();
  add_empty(level, {"teleporter_1"}, {1, 0, 1});
  add_empty(level, {"target", "teleporter_1"}, {11, 0, 1});
  add_empty(level, {"teleporter_2_in"}, {2, 0, 1});
  add_empty(level, {"Teleporter2Exit"}, {12, 0, 1});
  add_empty(level, {"e1"}, {3, 0, 1}, R"({"classname": "trigger_teleport", "target": "t7"})");
  add_empty(level, {"e2"}, {13, 0, 1}, R"({"classname": "info_teleport_destination", "targetname": "t7"})");
  add_empty(level, {"teleporter_4"}, {4, 0, 1}, R"({"to": [14, 0, 1]})");
  add_empty(level, {"jump_pad_lost"}, {5, 0, 1});
  const Level understood = level.level();
  ASSERT_EQ(understood.markers.size(), 4);
  for (const Marker& marker : understood.markers) EXPECT_EQ(marker.to.x, marker.at.x + 10) << marker.name;
  EXPECT_THAT(understood.notices, ::testing::ElementsAre(HasSubstr("jump_pad_lost")));
}

TEST(SceneMarkers, DoNotRepeatThoseOfTheCsv) {
  Blockout level = marked_yard().spawn({2, 0, 2}, "green");
  add_empty(level, {"spawn_1"}, {2.1, 0.9, 2});
  add_empty(level, {"spawn_2"}, {4, 0, 2});
  const Level understood = level.level();
  ASSERT_EQ(understood.markers.size(), 2);
  EXPECT_EQ(understood.markers[0].team, "green");
}

TEST(SceneMarkers, GiveALiftItsTravelWhereverItRests) {
  for (const auto& [low, high, bottom] : {std::tuple{0.0, 3.0, 0.0}, {2.8, 3.0, 0.0}, {0.0, 0.2, 0.2}}) {
    Blockout level = Blockout().yard(20, 20, 8).box({10, 0, 0}, {20, 3, 20});
    const Level understood = level.box({8, low, 8}, {10, high, 10}, "func_plat_1").level();
    EXPECT_EQ(count_of(understood, Surface::door), 12);
    ASSERT_EQ(understood.markers.size(), 1) << low << " to " << high;
    EXPECT_THAT(understood.markers[0].at, IsNear(9, bottom, 9));
    EXPECT_THAT(understood.markers[0].to, IsNear(9, 3, 9));
  }
}

TEST(SceneMarkers, SplitOneMeshIntoItsLadders) {
  Blockout level = marked_yard();
  for (const double x : {2.0, 12.0}) {
    for (int rung = 0; rung < 10; ++rung) level.box({x, 0.3 * rung, 5}, {x + 1, 0.3 * rung + 0.1, 5.1}, "ladder");
  }
  const Level understood = level.level();
  ASSERT_EQ(understood.markers.size(), 2);
  EXPECT_THAT(understood.markers[1].at, IsNear(12.5, 0, 5.05));
  EXPECT_THAT(understood.markers[1].to, IsNear(12.5, 2.8, 5.05));
}

TEST(SceneMarkers, FollowTheOutlineOfLavaAtAnyHeading) {
  for (const double degrees : {0, 35}) {
    Blockout level = marked_yard();
    level.quad({2, 0, 2}, {2, 0, 18}, {5, 0, 18}, {5, 0, 2}, "lava")
        .quad({5, 0, 2}, {5, 0, 5}, {18, 0, 5}, {18, 0, 2}, "lava");
    const Level understood = level.move(degrees, {}).level();
    const auto burns = [&](Vec3d p) {
      return is_inside(understood, MarkerKind::hazard, Blockout::moved(p, degrees, {}));
    };
    EXPECT_TRUE(burns({3.5, 0, 15}));
    EXPECT_TRUE(burns({15, 0, 3.5}));
    EXPECT_FALSE(burns({8, 0, 8}));
    EXPECT_FALSE(burns({3.5, 0.3, 15}));
  }
}

TEST(SceneMarkers, FillWaterDownToItsBedAndNoFurther) {
  const Level level =
      marked_yard().ground(0, 0, 20, 20, -5).quad({2, 2, 2}, {2, 2, 8}, {8, 2, 8}, {8, 2, 2}, "Water").level();
  EXPECT_EQ(level.surfaces.size(), 62);
  EXPECT_TRUE(is_inside(level, MarkerKind::water, {5, 0, 5}));
  EXPECT_FALSE(is_inside(level, MarkerKind::water, {5, -5, 5}));
}

}  // namespace
}  // namespace playheat
