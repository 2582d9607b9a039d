#include "played.h"

namespace playheat::testing {
namespace {

class QuakeVersions : public ::testing::TestWithParam<std::string> {
 protected:
  static Played hall_with(const std::vector<Block>& blocks) {
    return Played(QuakeBsp(GetParam()).model(blocks).file(kSpawn), "a.bsp");
  }
};
INSTANTIATE_TEST_SUITE_P(Bsp, QuakeVersions, ::testing::Values(packed(29), packed(30), "BSP2", "2PSB"));

TEST_P(QuakeVersions, TheHullDecidesMovementAndTheFacesSight) {
  const std::map<std::string, std::string> stops{{"wall", "both"},      {"clip", "players"}, {"skip", "players"},
                                                 {"{grate", "players"}, {"sky1", "players"}, {"vines", "sight"}};
  for (const auto& [texture, stopped] : stops) EXPECT_EQ(hall_with({barrier(texture)}).stops(), stopped) << texture;
  EXPECT_EQ(hall_with({}).stops(), "nothing");
  EXPECT_EQ(hall_with({}).scene.game, GetParam()[0] == 30 ? "half-life" : "quake");
}

TEST_P(QuakeVersions, ClipComesBackAtItsOwnSizeAndNowhereElse) {
  const auto clip_in = [](const Played& played) {
    const Level& level = played.site.level;
    Box box;
    for (size_t i = 0; i < level.surfaces.size(); ++i) {
      if (level.surfaces[i] != Surface::clip) continue;
      for (const Vec3 corner : level.mesh.triangle(i)) {
        const Vec3d p = level.frame.to_file(corner);
        box.add(Vec3{static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)});
      }
    }
    return box;
  };
  EXPECT_TRUE(clip_in(hall_with({ledge()})).empty());
  const Played stepped = hall_with({{{400, 64, 0}, {600, 192, 32}, "clip"}});
  EXPECT_TRUE(stepped.reaches({500, 128, 32}));
  EXPECT_LT(distance(clip_in(stepped).low, Vec3{400, 64, 0}), 1.5);
  EXPECT_LT(distance(clip_in(stepped).high, Vec3{600, 192, 32}), 1.5);
}

TEST_P(QuakeVersions, LiquidsAreJoinedFromTheirLeaves) {
  const Played pool =
      hall_with({{{256, 0, 0}, {768, 256, 100}, "*water"}, {{256, 0, 100}, {768, 256, 180}, "*water"}, ledge()});
  ASSERT_EQ(pool.markers(MarkerKind::water).size(), 1);
  EXPECT_EQ(pool.markers(MarkerKind::water)[0].at, (Vec3d{256, 0, 0}));
  EXPECT_EQ(pool.markers(MarkerKind::water)[0].to, (Vec3d{768, 256, 180}));
  EXPECT_TRUE(pool.reaches(kOnLedge));
  EXPECT_FALSE(hall_with({{{768, 0, 0}, {1024, 256, 16}, "*lava"}}).reaches(kFarEnd));
}

TEST_P(QuakeVersions, AModelIsPlacedByItsEntity) {
  const auto with = [](const std::string& type, const std::string& texture) {
    QuakeBsp bsp(GetParam());
    bsp.model({}).model({{{-8, -128, 0}, {8, 128, 384}, texture}});
    return Played(bsp.file(kSpawn + entity(type, {{"model", "*1"}, {"origin", "500 128 0"}})), "a.bsp").stops();
  };
  EXPECT_EQ(with("func_wall", "wall"), "both");
  EXPECT_EQ(with("func_wall", "clip"), "players");
  EXPECT_EQ(with("func_door", "wall"), "sight");
  EXPECT_EQ(with("trigger_once", "wall"), "nothing");
}

TEST(Quake3Bsp, FlagsDecideAndNamesDoNot) {
  using Bsp = Quake3Bsp;
  const auto stopped_by = [](uint32_t contents, uint32_t surface) {
    return Played(Bsp().brush(barrier("door/water"), contents, surface).model().file(kSpawn), "a.bsp").stops();
  };
  EXPECT_EQ(stopped_by(Bsp::kSolid, 0), "both");
  EXPECT_EQ(stopped_by(Bsp::kSolid, Bsp::kNoDraw), "both");
  EXPECT_EQ(stopped_by(Bsp::kSolid | Bsp::kTranslucent, 0), "players");
  EXPECT_EQ(stopped_by(Bsp::kPlayerClip, Bsp::kNoDraw), "players");
  EXPECT_EQ(stopped_by(Bsp::kLava, 0), "players");
  EXPECT_EQ(stopped_by(0, Bsp::kNoDraw), "nothing");
}

TEST(Quake3Bsp, PatchesAreSolidAndModelsOnlySeen) {
  std::vector<Vec3d> controls;
  for (const double z : {0, 192, 384}) controls.insert(controls.end(), {{500, 0, z}, {600, 128, z}, {500, 256, z}});
  EXPECT_EQ(Played(Quake3Bsp().surface(controls, "a/curve").model().file(kSpawn), "a.bsp").stops(), "both");
  const std::vector<Vec3d> statue{{500, -300, 0}, {500, 600, 0}, {500, 128, 900}};
  EXPECT_EQ(Played(Quake3Bsp().surface(statue, "a/statue").model().file(kSpawn), "a.bsp").stops(), "sight");
}

TEST(Quake3Bsp, APatchThatIsWiderThanItsPointsIsPassedOver) {
  std::string file = Quake3Bsp().surface(std::vector<Vec3d>(9), "a/curve").model().file(kSpawn);
  EXPECT_EQ(Played(file.replace(file.size() - 8, 4, packed(2'000'000'000)), "a.bsp").stops(), "nothing");
}

TEST(Bsp, OtherGamesAreRefusedByName) {
  const std::string rest(400, '\0');
  EXPECT_THAT(refusal("IBSP" + packed(38) + rest, "a.bsp"), HasSubstr("Quake 2"));
  EXPECT_THAT(refusal("VBSP" + packed(20) + rest, "a.bsp"), HasSubstr("Source"));
  EXPECT_THAT(refusal("RBSP" + packed(1) + rest, "a.bsp"), HasSubstr("Jedi Knight"));
  EXPECT_THAT(refusal("IBSP" + packed(59) + rest, "a.bsp"), HasSubstr("Call of Duty"));
  EXPECT_THAT(refusal(Quake3Bsp().model().file(kSpawn).replace(4, 4, packed(47)), "a.bsp"), HasSubstr("Wolfenstein"));
  EXPECT_EQ(Played(Quake3Bsp().model().file(kSpawn, 47), "a.bsp").scene.game, "quake3");
  std::vector<std::string> lumps(15);
  lumps[14].resize(80);
  EXPECT_THAT(refusal(with_lumps(packed(29), lumps), "a.bsp"), HasSubstr("Hexen 2"));
}

TEST(Bsp, FaultsNameTheirLump) {
  const std::string file = QuakeBsp(packed(29)).model({}).file(kSpawn);
  EXPECT_THAT(refusal(file.substr(0, file.size() - 1), "a.bsp"), HasSubstr("cut off: its models lump"));
  EXPECT_THAT(refusal(QuakeBsp(packed(29)).model({}).file(entity("func_wall", {{"model", "*7"}})), "a.bsp"),
              HasSubstr("models lump has no record 7"));
  EXPECT_THAT(refusal(Quake3Bsp().model().file("{\nwhat"), "a.bsp"), HasSubstr("the entities lump: line 5"));
  uint32_t clip_nodes = 0;
  std::memcpy(&clip_nodes, &file[4 + 9 * 8], 4);
  EXPECT_THAT(refusal(std::string(file).replace(clip_nodes + 4, 4, packed(0)), "a.bsp"),
              HasSubstr("clipnodes lump has a loop"));
}

}  // namespace
}  // namespace playheat::testing
