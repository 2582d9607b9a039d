// What is taken as what, when a name alone would mislead.
#include <gmock/gmock.h>

#include "base/random.h"
#include "base/text.h"
#include "support/blockout.h"
#include "support/faults.h"

namespace playheat {
namespace {

using testing::Blockout;
using ::testing::Contains;
using testing::count_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A yard, and nodes that each have one part.
struct Yard : Blockout {
  explicit Yard(double width = 20) { yard(width, width); }

  /// Makes one part of the quads that `build` adds.
  Yard& node(ScenePart part, const std::function<void(Blockout&)>& build) {
    const size_t before = scene.parts.size();
    part.first_triangle = scene.indices.size() / 3;
    build(*this);
    part.triangle_count = scene.indices.size() / 3 - part.first_triangle;
    scene.parts.resize(before);
    scene.parts.push_back(part);
    return *this;
  }
  Yard& slab(const ScenePart& part) {
    return node(part, [](Blockout& level) { level.box({4, 0, 4}, {8, 0.2, 8}); });
  }
  /// Upright, along x.
  Yard& sheet(const ScenePart& part, double x0, double x1, double height = 1.2) {
    return node(part, [&](Blockout& level) { level.quad({x0, 0, 5}, {x1, 0, 5}, {x1, height, 5}, {x0, height, 5}); });
  }
  Yard& empty(std::vector<std::string> names, Presence presence = Presence::shown) {
    scene.parts.push_back(
        {.names = std::move(names), .position = {2.0 * scene.parts.size(), 0, 1}, .presence = presence});
    return *this;
  }
  std::string last_taken_as() const { return level().parts.back().taken_as; }
  Level overruled(std::vector<Overrule> overrules) const {
    return understand_scene("", scene, {}, {.up = Up::y, .metres_per_unit = 1.0, .overrules = std::move(overrules)});
  }
  std::vector<std::string> teams() const {
    std::vector<std::string> found;
    for (const Marker& marker : level().markers) found.push_back(marker.team);
    return found;
  }
};

TEST(Surfaces, OfASlabFollowWhatTheFileSays) {
  const std::vector<std::pair<ScenePart, std::string>> cases{
      {{{"Wall"}, "", "", {}, 0, 0, Presence::hidden}, "ignore"},
      {{.names = {"Lava"}, .presence = Presence::hidden}, "ignore"},
      {{.names = {"clip"}, .presence = Presence::hidden}, "clip"},
      {{.names = {"KillZone"}, .presence = Presence::hidden}, "kill_zone"},
      {{.names = {"Wall"}, .extras = R"({"playheat": "solid"})", .presence = Presence::hidden}, "solid"},
      {{.names = {"Guard"}, .presence = Presence::skinned}, "ignore"},
      {{.names = {"Rope_Bridge"}, .presence = Presence::skinned}, "solid"},
      {{{"Floor_Ocean"}}, "solid"},
      {{{"Platform_Sky.001"}}, "solid"},
      {{{"Bridge_Lava"}}, "solid"},
      {{{"Floor_Lava"}}, "hazard"},
      {{{"Cube"}, "Ocean_Blue"}, "solid"},
      {{{"Floor_2"}, "Water"}, "solid"},
      {{{"Stairs"}, "Sky"}, "solid"},
      {{{"Cube"}, "Water"}, "water"},
      {{{"Floor_2"}, "Lava"}, "hazard"},
      {{{"Floor_2"}, "Lava_Red"}, "solid"},
      {{.names = {"Window"}, .alpha = Alpha::cut_out}, "clip"},
      {{{"Cube", "Ocean"}}, "solid"},
      {{{"Plane", "Level_Ocean"}}, "solid"},
      {{{"Wall", "Sky"}}, "solid"},
      {{{"Plane.002", "Water"}}, "water"},
      {{{"Cube", "Hazards"}}, "hazard"},
      {{{"Cube", "NavMesh Surface"}}, "solid"},
      {{{"NavMesh"}}, "ignore"},
      {{{"AudioVolume_Hall"}}, "ignore"},
      {{{"CullDistanceVolume2"}}, "ignore"},
      {{{"CameraBlockingVolume"}}, "ignore"},
      {{{"Building_Volume"}}, "solid"},
      {{{"Door_Cutter"}}, "ignore"},
      {{{"collider", "CollisionShape3D", "StaticBody3D"}}, "clip"},
      {{{"trigger", "CollisionShape3D", "Checkpoint"}}, "ignore"},
      {{{"trigger", "CollisionShape3D", "Lava"}}, "kill_zone"},
      {{{"brush3"}, "door02_1"}, "solid"},
      {{{"brush3"}, "ladder1"}, "solid"},
      {{{"brush3"}, "skip"}, "clip"},
      {{{"brush3"}, "origin"}, "ignore"},
      {{{"Window"}, "Glass"}, "clip"},
      {{{"Glass_Door"}}, "ignore"},
      {{{"Glass_Tower"}}, "solid"},
      {{.names = {"Cube"}, .alpha = Alpha::see_through}, "clip"},
      {{.names = {"Cube"}, .alpha = Alpha::cut_out}, "solid"},
      {{.names = {"Grass"}, .alpha = Alpha::cut_out}, "solid"},
      {{.names = {"Floor_Grate"}, .alpha = Alpha::cut_out}, "clip"},
  };
  for (const auto& [part, expected] : cases) {
    const Level level = Yard().slab(part).level();
    const std::string label = joined(part.names) + ' ' + part.material;
    EXPECT_EQ(level.parts.back().taken_as, expected) << label;
    EXPECT_EQ(count_of(level, Surface::solid), expected == "solid" || expected == "hazard" ? 72 : 60) << label;
    EXPECT_EQ(count_of(level, Surface::clip), expected == "clip" ? 12 : 0) << label;
    EXPECT_EQ(level.markers.empty(), expected == "solid" || expected == "clip" || expected == "ignore") << label;
    EXPECT_THAT(level.notices, IsEmpty()) << label;
  }
}

TEST(Surfaces, TellCardsFromPanelsByNameAndShape) {
  const ScenePart unnamed{.names = {"Mesh"}, .alpha = Alpha::cut_out};
  EXPECT_EQ(Yard().sheet(unnamed, 5, 6).last_taken_as(), "ignore");
  EXPECT_EQ(Yard().sheet(unnamed, 0, 1).last_taken_as(), "ignore");
  Yard gate;
  gate.box({4, 0, 4}, {5, 3, 6}).box({6, 0, 4}, {7, 3, 6});
  EXPECT_EQ(gate.sheet(unnamed, 5, 6).last_taken_as(), "clip");
  EXPECT_EQ(Yard().sheet(unnamed, 2, 4).sheet(unnamed, 4, 6).last_taken_as(), "clip");
  EXPECT_EQ(Yard().sheet({.names = {"Fence"}, .alpha = Alpha::cut_out}, 5, 6).last_taken_as(), "clip");
  EXPECT_EQ(Yard().sheet({.names = {"Wall"}, .alpha = Alpha::cut_out}, 5, 6).last_taken_as(), "solid");
  EXPECT_EQ(Yard().sheet({.names = {"Mesh"}, .material = "Ivy", .alpha = Alpha::cut_out}, 0, 20, 4).last_taken_as(),
            "ignore");
  EXPECT_EQ(Yard()
                .node({.names = {"Fern"}, .alpha = Alpha::cut_out}, [](Blockout& l) { l.box({5, 0, 5}, {6, 1, 5.02}); })
                .last_taken_as(),
            "ignore");
  EXPECT_EQ(Yard().sheet({{"Grass_03"}}, 5, 6).last_taken_as(), "ignore");
  EXPECT_EQ(Yard().sheet({{"Mesh"}}, 5, 6).last_taken_as(), "solid");
  EXPECT_EQ(Yard()
                .node({.names = {"Grass"}, .alpha = Alpha::cut_out}, [](Blockout& l) { l.ground(1, 1, 9, 9, 1); })
                .last_taken_as(),
            "solid");
}

TEST(Surfaces, OfAHintAreLeftOutWithItsSkip) {
  const Level level = Yard().sheet({{"brush1"}, "hint"}, 0, 5).sheet({{"brush1"}, "skip"}, 5, 9).level();
  EXPECT_EQ(level.surfaces.size(), 60);
}

TEST(Surfaces, AnOverrulingWordMayBeTypedLoosely) {
  const Yard level = Yard().slab({{"Wall"}, "", ""});
  EXPECT_EQ(level.overruled({{"Wall", "", " Ignore "}}).parts.back().taken_as, "ignore");
  EXPECT_EQ(level.overruled({{"Wall", "", "DECORATION"}}).parts.back().taken_as, "decoration");
}

TEST(Surfaces, CanBeOverruledByPathNameOrMaterial) {
  const Yard level = Yard().slab({{"Pane", "House"}, "Glass", R"({"playheat": "door"})"});
  for (const Overrule& overrule :
       std::vector<Overrule>{{"House/Pane", "", "solid"}, {"Pane", "Glass", "Solid"}, {"Glass", "", "solid"}}) {
    const Level overruled = level.overruled({overrule});
    EXPECT_EQ(count_of(overruled, Surface::solid), 72) << overrule.node;
    EXPECT_EQ(overruled.parts.back().why, "you said so");
  }
  EXPECT_EQ(Yard().slab({{"Pane", "House"}, "Glass"}).overruled({{"House", "", "ignore"}}).surfaces.size(), 60);
  EXPECT_THAT(level.overruled({{"Pain", "", "solid"}}).notices,
              ElementsAre(HasSubstr("no node or material called Pain")));
  EXPECT_THAT(testing::message_of([&] { level.overruled({{"Pane", "", "jelly"}}); }), HasSubstr("jelly"));
  EXPECT_EQ(parse_game(R"({"Take as": {"Cube": "ignore"}})").overrules.at(0).as, "ignore");
}

TEST(Surfaces, NameTheCutterThatPlugsItsOwnDoorway) {
  const auto wall_with_doorway = [](Blockout& level) {
    for (const double z : {4.0, 6.0}) level.quad({10, 0, z}, {11, 0, z}, {11, 2.5, z}, {10, 2.5, z});
    level.quad({10, 2.5, 4}, {11, 2.5, 4}, {11, 2.5, 6}, {10, 2.5, 6})
        .quad({10, 0, 0}, {10, 4, 0}, {10, 4, 4}, {10, 0, 4});
  };
  const auto notices = [&](Vec3d low, Vec3d high, double degrees) {
    return Yard()
        .node({{"Wall"}}, wall_with_doorway)
        .node({{"Cube"}}, [&](Blockout& level) { level.box(low, high); })
        .move(degrees, {})
        .level()
        .notices;
  };
  for (const double degrees : {0, 25}) {
    EXPECT_THAT(notices({9.5, -0.1, 4}, {11.5, 2.5, 6}, degrees), ElementsAre(HasSubstr("\"Cube\"")));
    EXPECT_THAT(notices({9.5, -1, 4}, {11.5, 5, 6}, degrees), ElementsAre(HasSubstr("\"Cube\"")));
    EXPECT_THAT(notices({10.4, 0, 4}, {10.6, 2.5, 6}, degrees), IsEmpty());
    EXPECT_THAT(notices({9.5, 0, 4}, {11.5, 1, 5}, degrees), IsEmpty());
  }
}

TEST(Surfaces, MakeSkyOfABoxThatTheLevelFloatsIn) {
  const auto boxed = [](double bottom) {
    return Yard().node({{"Cube"}}, [&](Blockout& l) { l.box({-40, bottom, -40}, {60, 30, 60}); });
  };
  EXPECT_EQ(count_of(boxed(-20).level(), Surface::sky), 12);
  EXPECT_EQ(boxed(-20).last_taken_as(), "sky");
  EXPECT_EQ(count_of(boxed(-2).level(), Surface::sky), 0);
  EXPECT_EQ(count_of(boxed(-20).spawn({0, -20, 0}).level(), Surface::sky), 0);
}

TEST(Teams, HaveTheirUsualNames) {
  EXPECT_THAT(Yard().empty({"T_Spawn.001"}).empty({"CT_Spawn"}).empty({"Site_A"}).teams(), ElementsAre("t", "ct", ""));
  EXPECT_THAT(Yard().empty({"Spawn_Axis"}).empty({"AlliesSpawn"}).teams(), ElementsAre("axis", "allies"));
  EXPECT_THAT(Yard().empty({"Spawn_A_1"}).empty({"spawn", "Side_B"}).teams(), ElementsAre("a", "b"));
  EXPECT_THAT(Yard().empty({"Spawn_A"}).empty({"Spawn_B"}).empty({"Spawn_C"}).teams(), ElementsAre("", "", ""));
  EXPECT_THAT(Yard().empty({"Terrorist_Spawn"}).empty({"Counter_Terrorist_Spawn"}).teams(),
              ElementsAre("terrorist", "counterterrorist"));
}

TEST(SceneMarkers, ThatAreHiddenCountOnlyIfAllAre) {
  EXPECT_THAT(Yard().empty({"spawn_red"}, Presence::hidden).empty({"spawn_blue"}).teams(), ElementsAre("blue"));
  EXPECT_THAT(Yard().empty({"spawn_red"}, Presence::hidden).teams(), ElementsAre("red"));
}

TEST(SceneMarkers, CoverLongBentLavaAndLittleElse) {
  Random random(1);
  for (const double degrees : {0, 17, 45}) {
    Yard yard(200);
    yard.node({{"lava"}}, [](Blockout& level) { level.ground(0, 0, 200, 3, 0.02).ground(0, 3, 3, 200, 0.02); });
    const Level level = yard.move(degrees, {}).level();
    EXPECT_LT(level.markers.size(), degrees == 0 ? 3 : 1500);
    for (int i = 0; i < 2000; ++i) {
      const double along = random.uniform(1, 199), across = random.uniform(0.3, 6);
      if (across > 2.7 && (across < 3.7 || along < 3.7)) continue;
      const Vec3d p = Blockout::moved(i % 2 == 0 ? Vec3d{along, 0, across} : Vec3d{across, 0, along}, degrees, {});
      const bool burns = std::ranges::any_of(level.markers, [&](const Marker& box) {
        return p.x >= box.at.x && p.x <= box.to.x && p.z >= box.at.z && p.z <= box.to.z;
      });
      ASSERT_EQ(burns, across < 3) << degrees << ": " << along << ", " << across;
    }
  }
}

TEST(SceneMarkers, FollowASlopingRiverUnderItsBridge) {
  const Level level =
      Yard(100).node({{"lava"}}, [](Blockout& l) { l.quad({0, 0, 4}, {0, 0, 8}, {100, 10, 8}, {100, 10, 4}); }).level();
  for (const Marker& box : level.markers) EXPECT_LT(box.to.y - box.at.y, 1);
  EXPECT_GT(level.markers.size(), 10);
}

TEST(Units, NoticeAHammerMapImportedAtACentimetreToTheInch) {
  const auto notices = [](double inch) {
    Blockout level;
    level.yard(1024 * inch, 768 * inch, 128 * inch).box({0, 128 * inch, 0}, {1024 * inch, 144 * inch, 768 * inch});
    level.scene.declared_up = Up::y;
    level.scene.declared_metres_per_unit = 1;
    return understand_scene("", level.scene, {}, {}).notices;
  };
  EXPECT_THAT(notices(0.01), Contains(HasSubstr("metres per unit to 2.54")));
  EXPECT_THAT(notices(0.0254), IsEmpty());
  EXPECT_THAT(notices(0.03), IsEmpty());
}

}  // namespace
}  // namespace playheat
