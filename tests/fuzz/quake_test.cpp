#include "fuzz.h"
#include "import/read_scene.h"
#include "level/understand.h"
#include "mesh/decoders.h"
#include "support/quake_files.h"

namespace playheat::testing {
namespace {

void use(std::string_view name, std::string_view input) {
  const Scene scene = read_scene(name, input, cli::native_host());
  for (const Vec3d vertex : scene.vertices) ASSERT_TRUE(is_finite(vertex));
  for (const Marker& marker : understand_scene("fuzz", scene, {}, {}).markers) {
    ASSERT_TRUE(is_finite(marker.at) && is_finite(marker.to));
  }
}

/// Changes numbers in place, since a byte more or less only cuts a binary file off.
void fuzz_binary(std::string_view name, const std::vector<std::string>& seeds) {
  fuzz_text(300, seeds, [&](std::string_view input) { use(name, input); });
  const size_t accepted = fuzz(1500, [&](Random& random) {
    const std::string& seed = seeds[random.below(seeds.size())];
    std::vector<char> input(seed.begin(), seed.end());
    for (uint32_t changes = 1 + random.below(4); changes > 0; --changes) {
      char* at = &input[random.below(input.size() - 3)];
      const auto change = [&](auto number) {
        std::memcpy(&number, at, sizeof number);
        mutate_field(number, random);
        std::memcpy(at, &number, sizeof number);
      };
      const uint32_t type = random.below(3);
      type == 0 ? change(float{}) : type == 1 ? change(uint32_t{}) : change(uint16_t{});
    }
    use(name, {input.data(), input.size()});
  });
  EXPECT_GT(accepted, 0);
}

const Block kPad{{256, 64, 0}, {384, 192, 16}};

/// One of each kind, each with `keys` and `brushes` for its body.
std::string entities(const Keys& keys, const std::string& brushes) {
  std::string all = kSpawn + entity("path_corner", {{"targetname", "a"}, {"target", "b"}, {"origin", "9 9 9"}}) +
                    entity("path_corner", {{"targetname", "b"}, {"origin", "500 9 200"}, {"wait", "2"}});
  for (const char* type :
       {"func_door", "func_plat", "func_train", "trigger_push", "trigger_teleport", "trigger_hurt", "func_ladder"}) {
    Keys own{{"target", "a"}, {"angle", "-1"}, {"lip", "-90"}, {"speed", "50"}, {"height", "99"}, {"spawnflags", "4"}};
    own.insert(keys.begin(), keys.end());
    all += entity(type, own, brushes);
  }
  return all;
}

const std::string kPatch =
    "{ patchDef2 { a/b ( 3 3 0 0 0 ) ( ( ( 0 0 0 0 0 ) ( 0 9 9 0 0 ) ( 0 90 0 0 0 ) ) ( ( 9 0 0 0 0 ) ( 9 9 90 0 0 ) "
    "( 9 90 0 0 0 ) ) ( ( 90 0 0 0 0 ) ( 90 9 9 0 0 ) ( 90 90 0 0 0 ) ) ) } }\n";

TEST(Fuzz, QuakeMap) {
  const std::string layer =
      entity("func_group", {{"_tb_type", "_tb_layer"}, {"_tb_id", "1"}}, brush({kPad.low, kPad.high, "*lava"}));
  fuzz_text(2000,
            {hall_map() + layer + entities({{"_tb_layer", "1"}}, brush(kPad)),
             "// Game: Half-Life\n" + hall_map("", "sky", Dialect::valve) + entities({{"dmg", "5"}}, brush(kPad)),
             hall_map(kPatch, "a/b", Dialect::primitives) + entities({}, brush(kPad, Dialect::flagged))},
            [](std::string_view input) { use("a.map", input); });
}

TEST(Fuzz, QuakeBsp) {
  std::vector<std::string> seeds;
  for (const std::string& magic : {packed(29), packed(30), std::string("BSP2")}) {
    QuakeBsp bsp(magic);
    bsp.model({{{0, 0, 0}, {200, 256, 64}, "*water"}, {{700, 9, 0}, {800, 99, 64}, "clip"}}).model({kPad});
    seeds.push_back(bsp.file(entities({{"model", "*1"}}, "")));
  }
  fuzz_binary("a.bsp", seeds);
}

TEST(Fuzz, Quake3Bsp) {
  std::vector<Vec3d> controls;
  for (const double z : {0, 50, 99}) controls.insert(controls.end(), {{500, 0, z}, {600, 128, z}, {500, 256, z}});
  Quake3Bsp bsp;
  bsp.brush(kPad, Quake3Bsp::kLava)
      .surface(controls, "a/b")
      .surface({{9, 9, 9}, {90, 9, 9}, {9, 90, 90}}, "a/c")
      .model();
  fuzz_binary("a.bsp", {bsp.brush(kPad).model().file(entities({{"model", "*1"}}, ""))});
}

TEST(Fuzz, Archives) {
  const Files files{{"maps/a.map", entity("worldspawn", {}, brush({kPad.low, kPad.high, "a/b"}))},
                    {"scripts/a.shader", "textures/a/b\n{\nsurfaceparm trans\n{\nblendFunc add\n}\n}\n"}};
  fuzz_binary("a.zip", {zip_of(files), pak_of(files), zip_of({{"a.pak", pak_of(files)}})});
}

}  // namespace
}  // namespace playheat::testing
