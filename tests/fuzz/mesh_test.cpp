#include "fuzz.h"
#include "import/read_scene.h"
#include "level/understand.h"
#include "mesh/decoders.h"

namespace playheat::testing {
namespace {

void fuzz_reader(const std::vector<std::string>& seeds, std::string_view name) {
  fuzz_text(2000, seeds, [&](std::string_view input) {
    const Scene scene = read_scene(name, input, cli::native_host());
    const Level level = understand_scene("fuzz", scene, {}, {.up = Up::y, .metres_per_unit = 1.0});
    for (const uint32_t index : level.mesh.indices) ASSERT_TRUE(is_finite(level.mesh.vertices.at(index)));
  });
}

TEST(Fuzz, Obj) {
  fuzz_reader({"o floor\nv 0 0 0\nv 9 0 0\nv 9 0 9\nv 4 0 3\nv 0 0 9\nusemtl sky\nf 1/1 2/2 3//1 4 5\ng clip\nf -1 -2 "
               "\\\n-3\n"},
              "a.obj");
}

TEST(Fuzz, Ply) {
  const std::string elements =
      " 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nelement face 1\nproperty list "
      "uchar int vertex_indices\nend_header\n";
  const Bytes corners = to_bytes(std::array<float, 9>{0, 0, 0, 9, 0, 0, 0, 0, 9}), face = to_bytes(std::array{0, 1, 2});
  std::string binary = "ply\nformat binary_little_endian" + elements;
  binary.append(corners.begin(), corners.end()).append("\3").append(face.begin(), face.end());
  fuzz_reader({"ply\nformat ascii" + elements + "0 0 0\n9 0 0\n0 0 9\n3 0 1 2\n", binary}, "a.ply");
}

TEST(Fuzz, Gltf) {
  const std::string seed = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],
    "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
                 {"bufferView":1,"byteOffset":0,"componentType":5121,"count":3,"type":"SCALAR"}],
    "bufferViews":[{"buffer":0,"byteLength":36,"byteStride":12},{"buffer":0,"byteOffset":36,"byteLength":3}],
    "nodes":[{"children":[1,2],"scale":[1,1,-1]},{"mesh":0},{"name":"spawn","translation":[1,0,1],"extras":{"team":"a"}}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1,"mode":4}]}],
    "buffers":[{"byteLength":39,"uri":"data:;base64,AAAAAAAAAAAAAAAAAAAQQQAAAAAAAAAAAAAAAAAAAAAAABBBAAEC"}]})";
  fuzz_reader({seed}, "a.gltf");
}

TEST(Fuzz, Stl) {
  const Bytes facet = to_bytes(std::array<float, 12>{0, 1, 0, 0, 0, 0, 9, 0, 0, 0, 0, 9});
  std::string binary = std::string(80, ' ').append("\1\0\0\0", 4).append(facet.begin(), facet.end()).append("  ");
  fuzz_reader({"solid a\nfacet normal 0 1 0\nouter loop\nvertex 0 0 0\nvertex 9 0 0\nvertex 0 0 "
               "9\nendloop\nendfacet\nendsolid a\n",
               binary},
              "a.stl");
}

/// Appends a record of a binary FBX, whose `values` are stored already.
void add_record(std::string& file, const std::string& name, const std::vector<std::string>& values,
                const std::function<void()>& add_children = {}) {
  const size_t start = file.size();
  file.append(12, '\0').append(1, static_cast<char>(name.size())).append(name);
  for (const std::string& value : values) file += value;
  if (add_children) add_children();
  const std::array sizes{static_cast<uint32_t>(file.size()), static_cast<uint32_t>(values.size())};
  std::memcpy(&file[start], sizes.data(), sizeof sizes);
}

std::string stored(char type, const auto&... values) {
  std::string bytes(1, type);
  (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
  return bytes;
}

TEST(Fuzz, Fbx) {
  const std::string text = R"(FBXHeaderExtension: { FBXVersion: 7400 }
    GlobalSettings: { Properties70: { P: "UpAxis", "int", "", "", 1 } }
    Objects: {
      Geometry: 1, "Geometry::a", "Mesh" { Vertices: *12 { a: 0,0,0,9,0,0,2,0,2,0,0,9 } PolygonVertexIndex: *4 { a: 0,1,2,-4 }
        LayerElementMaterial: 0 { Materials: *1 { a: 0 } } }
      Material: 3, "Material::stone", "" { Properties70: { P: "Opacity", "double", "", "", 1 } }
      Model: 2, "Model::floor", "Mesh" { Properties70: { P: "Lcl Rotation", "", "", "A", 0,30,0
        P: "RotationOrder", "", "", "", 2 P: "to", "", "", "U", 1,2.5,3 } } }
    Connections: { C: "OO",1,2 C: "OO",2,0 C: "OO",3,2 })";
  std::string binary("Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0", 27);
  const auto id = [](int64_t number) { return stored('L', number); };
  add_record(binary, "Objects", {}, [&] {
    add_record(binary, "Model", {id(2)});
    add_record(binary, "Geometry", {id(1)}, [&] {
      add_record(binary, "Vertices", {stored('f', 9, 0, 36, std::array<float, 9>{0, 0, 0, 9, 0, 0, 0, 0, 9})});
      // zlib's header, and one stored block.
      const std::array<uint8_t, 7> header{0x78, 1, 1, 12, 0, 0xF3, 0xFF};
      add_record(binary, "PolygonVertexIndex", {stored('i', 3, 1, 19, header, std::array{0, 1, -3})});
    });
  });
  add_record(binary, "Connections", {}, [&] {
    add_record(binary, "C", {stored('S', 2, 'O', 'O'), id(1), id(2)});
    add_record(binary, "C", {stored('S', 2, 'O', 'O'), id(2), id(0)});
  });
  fuzz_reader({text, binary.append(13, '\0')}, "a.fbx");
}

}  // namespace
}  // namespace playheat::testing
