#include <gmock/gmock.h>

#include "base/random.h"
#include "level/presets.h"
#include "support/blockout.h"
#include "support/faults.h"

namespace playheat {
namespace {

using testing::Blockout;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Two roofed storeys and a flight of stairs, on a grid of `riser`.
Blockout stepped_house(double riser = 0.2) {
  const double storey = 16 * riser;
  Blockout level;
  level.yard(100 * riser, 70 * riser, 2 * storey).ground(0, 0, 100 * riser, 70 * riser, 2 * storey);
  level.box({50 * riser, storey - riser, 0}, {100 * riser, storey, 70 * riser});
  for (int step = 1; step <= 16; ++step)
    level.box({(16 + 2 * step) * riser, 0, 0}, {(18 + 2 * step) * riser, step * riser, 10 * riser});
  return level;
}

Scene exported(Blockout level, Up up, double metres_per_unit) {
  for (Vec3d& p : level.scene.vertices) p = (up == Up::z ? Vec3d{p.x, -p.z, p.y} : p) / metres_per_unit;
  return level.scene;
}

Level read_as(const Scene& scene, const Game& game = {}) { return understand_scene("test", scene, {}, game); }

const Game& preset_game(std::string_view id) { return std::ranges::find(presets(), id, &Preset::id)->game; }

TEST(Units, LeaveOrdinaryLevelsAloneAndSayNothing) {
  Blockout spire = Blockout().yard(10, 10, 40);
  for (int storey = 1; storey < 10; ++storey) spire.box({0, 4 * storey - 0.3, 0}, {7, 4.0 * storey, 10});
  const std::vector<Blockout> levels{stepped_house(), stepped_house().move(31, {5e4, 2e3, -5e4}),
                                     stepped_house().quad({0, -2e3, 0}, {9e3, -2e3, 0}, {9e3, 0, 9e3}, {0, 0, 9e3}),
                                     spire};
  for (const Blockout& level : levels) {
    SCOPED_TRACE(&level - levels.data());
    const Level read = read_as(level.scene);
    EXPECT_EQ(read.frame.up, Up::y);
    EXPECT_EQ(read.frame.metres_per_unit, 1);
    EXPECT_THAT(read.notices, IsEmpty());
  }
}

TEST(Units, AreStatedWithTheWholeWidthOfALevelOfManyTriangles) {
  Blockout plain;
  for (int x = 0; x < 2000; x += 5) {
    for (int z = 0; z < 2000; z += 5) plain.ground(x, z, x + 5, z + 5);
  }
  EXPECT_THAT(read_as(plain.scene).notices, Contains(HasSubstr("about 2000 m across")));
}

TEST(Units, AreStatedWhenNoStairsOrCeilingsShowThem) {
  for (const Blockout& level : {Blockout().ground(-500, -500, 500, 500), Blockout().yard(1000, 1000, 3),
                                Blockout().yard(200, 5, 5), Blockout().yard(60, 40, 6).box({9, 0, 9}, {12, 3, 12})}) {
    const Level read = read_as(level.scene);
    EXPECT_EQ(read.frame.up, Up::y);
    EXPECT_EQ(read.frame.metres_per_unit, 1);
    EXPECT_THAT(read.notices, Contains(HasSubstr("Assumed metres")));
  }
}

TEST(Units, AreNeverWrongInSilenceAtAnyScale) {
  for (const double unit : {5.0, 0.4, 0.3048, 0.2, 0.125, 0.1, 0.05, 0.03125, 0.02}) {
    std::string said;
    const std::string asked =
        testing::message_of([&] { said = joined(read_as(exported(stepped_house(), Up::y, unit)).notices); });
    EXPECT_THAT(said + asked, HasSubstr("metres per unit")) << unit;
  }
}

TEST(Units, AreNotFeetForAPlayerWhoCouldClimbTheStairsInMetres) {
  const Player giant{.height = 6, .crouch_height = 4, .step_height = 1.5F};
  EXPECT_EQ(read_as(exported(stepped_house(), Up::y, 0.3048), {.player = giant}).frame.metres_per_unit, 1);
}

TEST(Units, StateAnUpAxisThatTheShapeDoesNotShow) {
  const Level cube = read_as(Blockout().box({0, 0, 0}, {6, 6, 6}).scene, {.metres_per_unit = 1});
  EXPECT_THAT(cube.notices, Contains(HasSubstr("Assumed y")));
}

TEST(Units, AreInferredAtAnyHeadingAndWinding) {
  Random random(1);
  for (const Up up : {Up::y, Up::z}) {
    for (const auto& [unit, riser] :
         {std::pair{1.0, 0.2}, {0.01, 0.2}, {0.001, 0.2}, {0.3048, 0.2}, {0.0254, 8 * 0.0254}}) {
      for (const double degrees : {0, 17, 90}) {
        SCOPED_TRACE(text(name_of(up), ' ', unit, ' ', degrees));
        Scene scene = exported(stepped_house(riser).move(degrees, {300, 0, -70}), up, unit);
        for (size_t i = 0; i < scene.indices.size(); i += 3) {
          if (random.below(2) == 0) std::swap(scene.indices[i], scene.indices[i + 1]);
        }
        const Level level = read_as(scene);
        EXPECT_EQ(level.frame.up, up);
        EXPECT_EQ(level.frame.metres_per_unit, unit);
        EXPECT_EQ(level.notices.size(), (up == Up::z) + (unit != 1));
      }
    }
  }
}

TEST(Units, AreAskedForWhenNoCommonOneFits) {
  const auto error = testing::error_of([] { read_as(exported(stepped_house(), Up::y, 0.05)); });
  ASSERT_TRUE(error);
  EXPECT_EQ(error->fault(), Fault::unclear_units);
  EXPECT_THAT(error->what(), HasSubstr("steps 4 m high"));
}

TEST(Units, ThatAFileDeclaresAreHonouredAndExplainedIfAbsurd) {
  Scene scene = stepped_house().scene;
  scene.declared_up = Up::y;
  scene.declared_metres_per_unit = 0.01;
  EXPECT_THAT(testing::message_of([&] { read_as(scene); }), HasSubstr("centimetres that the file declares"));
  EXPECT_EQ(read_as(scene, {.metres_per_unit = 1}).frame.metres_per_unit, 1);

  scene.declared_metres_per_unit = 100;
  EXPECT_EQ(read_as(scene).frame.metres_per_unit, 100);
  EXPECT_THAT(read_as(scene).notices, Contains(HasSubstr("steps 20 m high")));

  scene = exported(stepped_house(), Up::z, 1);
  scene.declared_up = Up::y;
  EXPECT_EQ(read_as(scene).frame.up, Up::y);
  EXPECT_THAT(read_as(scene).notices, Contains(HasSubstr("as if z")));
}

TEST(Presets, YieldToWhatAFileDeclares) {
  Scene scene = exported(stepped_house(), Up::y, 0.01);
  EXPECT_EQ(read_as(scene, preset_game("unreal")).frame.metres_per_unit, 0.01);
  EXPECT_THAT(read_as(scene, preset_game("unreal")).notices, IsEmpty());

  scene = stepped_house().scene;
  scene.declared_up = Up::y;
  scene.declared_metres_per_unit = 1;
  for (const Preset& preset : presets()) {
    EXPECT_EQ(read_as(scene, preset.game).frame.metres_per_unit, 1) << preset.id;
    EXPECT_EQ(read_as(scene, preset.game).frame.up, Up::y) << preset.id;
    EXPECT_NO_THROW(check_player(preset.game.player.value_or(Player{}))) << preset.id;
  }
}

TEST(Presets, YieldToAShapeThatPlainlyHasTheOtherAxisUp) {
  EXPECT_EQ(read_as(exported(stepped_house(), Up::y, 0.0254), preset_game("hammer")).frame.up, Up::y);
  EXPECT_EQ(read_as(exported(stepped_house(), Up::z, 1), preset_game("unity")).frame.up, Up::z);
}

}  // namespace
}  // namespace playheat
