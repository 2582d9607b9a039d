#include "played.h"

namespace playheat::testing {
namespace {

const std::string kBsp = Quake3Bsp().model().file(kSpawn), kMap = hall_map();

std::vector<std::string> levels(const std::string& archive) { return levels_in("a.zip", archive, cli::native_host()); }
Scene opened(const std::string& archive, const std::string& map = "") {
  return read_scene("a.PK3", archive, cli::native_host(), map);
}

TEST(Archive, OneLevelOpensByItselfWhateverComesWithIt) {
  const Files files{{"maps/Hall.bsp", kBsp},    {"src\\hall.map", kMap},           {"models/lamp.obj", "v 0 0 0"},
                    {"maps/b_shell0.bsp", "x"}, {"__MACOSX/maps/._Hall.bsp", "x"}, {"src/autosave/hall.1.map", kMap}};
  for (const std::string& archive : {zip_of(files), pak_of(files), zip_of({{"hall.pk3", zip_of(files)}})}) {
    EXPECT_THAT(levels(archive), ElementsAre("Hall"));
    EXPECT_EQ(opened(archive).name, "Hall");
    EXPECT_EQ(opened(archive).game, "quake3");
    EXPECT_EQ(opened(archive, "hall.map").game, "quake");
  }
}

TEST(Archive, OneOfSeveralIsPickedByAnyFormOfItsName) {
  const std::string zip =
      zip_of({{"maps/dm1.bsp", kBsp}, {"maps/dm11.bsp", kBsp}, {"a/dm2.map", kMap}, {"b/dm2.map", kMap}});
  EXPECT_THAT(levels(zip), ElementsAre("dm1", "dm11", "a/dm2.map", "b/dm2.map"));
  for (const std::string& level : levels(zip)) EXPECT_THAT(level, HasSubstr(opened(zip, level).name));
  for (const char* name : {"DM1", "dm1.bsp", "maps/dm1", "Maps\\dm1.BSP"}) EXPECT_EQ(opened(zip, name).name, "dm1");
  EXPECT_THAT(refusal(zip, "a.zip"), HasSubstr("4 levels: dm1, dm11, a/dm2.map, b/dm2.map. Pick one with --map"));
  EXPECT_THAT(refusal(zip, "a.zip", "dm2"), HasSubstr("2 levels of that name"));
  EXPECT_THAT(refusal(zip, "a.zip", "m1"), HasSubstr("no level called \"m1\". It holds dm1, "));
}

TEST(Archive, AGltfFindsItsBin) {
  const std::string gltf = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
    "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],"bufferViews":[{"buffer":0,"byteLength":36}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"buffers":[{"byteLength":36,"uri":"a.bin"}]})";
  const std::string bin = packed_point({0, 0, 0}) + packed_point({9, 0, 0}) + packed_point({0, 0, 9});
  EXPECT_EQ(opened(zip_of({{"out/a.gltf", gltf}, {"out/a.bin", bin}})).vertices.at(1).x, 9);
}

TEST(Archive, ItsShaderScriptsSayWhatIsSeenThrough) {
  const auto stopped_with = [](const std::string& name, const std::string& level, const std::string& shader) {
    const std::string script = "// {\ntextures/My/Odd\n{\n" + shader + "\n}\n";
    return Played(zip_of({{"maps/" + name, level}, {"scripts/my.shader", script}}), "a.pk3").stops();
  };
  const std::string bsp = Quake3Bsp().brush(barrier("my/odd")).model().file(kSpawn);
  const std::string map = hall_map(brush(barrier("my/odd")), "my/wall");
  const std::string masked = "{\nmap a.tga\nalphaFunc GE128\ndepthWrite\n}\n{\nmap $lightmap\nblendFunc filter\n}";
  EXPECT_EQ(stopped_with("a.bsp", bsp, masked), "players");
  EXPECT_EQ(stopped_with("a.map", map, masked), "players");
  EXPECT_EQ(stopped_with("a.bsp", bsp, "{\nmap $lightmap\n}\n{\nmap a.tga\nblendFunc filter\n}"), "both");
  EXPECT_EQ(stopped_with("a.map", map, "surfaceparm nonsolid\n{\nmap a.tga\n}"), "sight");
}

TEST(Archive, FaultsAndLimitsAreNamed) {
  const std::string zip = zip_of({{"a.map", kMap}});
  const size_t entry = zip.find("PK\1\2");
  const auto changed = [&](size_t at, const std::string& bytes) {
    return refusal(std::string(zip).replace(at, bytes.size(), bytes), "a.zip");
  };
  EXPECT_THAT(refusal(zip.substr(0, zip.size() / 2), "a.zip"), HasSubstr("cut off"));
  EXPECT_THAT(refusal("Rar!\x1a\x07", "a.pk3"), HasSubstr("neither a zip"));
  EXPECT_THAT(refusal(zip_of({{"readme.txt", "a"}}), "a.zip"), HasSubstr("holds no level"));
  EXPECT_THAT(changed(100, "#"), HasSubstr("a.map: it is damaged"));
  EXPECT_THAT(changed(entry + 8, "\1"), HasSubstr("password"));
  EXPECT_THAT(changed(entry + 10, "\x0e"), HasSubstr("method 14"));
  EXPECT_THAT(changed(entry + 24, packed(2'000'000'000)), HasSubstr("limit of 1,000,000,000 bytes"));
  EXPECT_THAT(refusal("PACK" + packed(12, 64 * 300'000), "a.pak"), HasSubstr("limit of 200,000 files"));
  std::string nested = zip;
  for (int i = 0; i < 3; ++i) nested = zip_of({{"in.zip", nested}});
  EXPECT_THAT(refusal(nested, "a.zip"), HasSubstr("nested deeper"));
}

}  // namespace
}  // namespace playheat::testing
