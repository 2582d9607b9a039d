#include "import/readers.h"

#include <gmock/gmock.h>

#include <numbers>

#include "base/error.h"
#include "base/random.h"
#include "import/polygons.h"
#include "mesh/decoders.h"

namespace playheat {
namespace {

using ::testing::ElementsAre;

double area_of(std::span<const Vec3d> vertices, std::span<const uint32_t> indices) {
  double area = 0;
  for (size_t i = 0; i < indices.size(); i += 3) {
    const Vec3d first = vertices[indices[i]];
    area += length(cross(vertices[indices[i + 1]] - first, vertices[indices[i + 2]] - first)) / 2;
  }
  return area;
}

TEST(Polygons, CoverTheAreaOfRandomStarsInAnyPlane) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const auto count = static_cast<uint32_t>(4 + random.below(30));
    const double step = 2 * std::numbers::pi / count, tilt = 6 * random.uniform();
    std::vector<double> radii(count);
    for (double& radius : radii) radius = 0.1 + random.uniform();
    std::vector<Vec3d> vertices;
    std::vector<uint32_t> corners, triangles;
    double expected = 0;
    for (uint32_t i = 0; i < count; ++i) {
      const double across = radii[i] * std::sin(i * step);
      vertices.push_back({radii[i] * std::cos(i * step), across * std::sin(tilt), across * std::cos(tilt)});
      corners.push_back(i);
      expected += radii[i] * radii[(i + 1) % count] * std::sin(step) / 2;
    }
    triangulate(vertices, corners, triangles);
    EXPECT_EQ(triangles.size(), 3 * (count - 2));
    EXPECT_NEAR(area_of(vertices, triangles), expected, 1e-9);
  }
}

TEST(Polygons, LeaveABridgedHoleOpen) {
  const std::vector<Vec3d> vertices{{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4},
                                    {1, 0, 1}, {1, 0, 3}, {3, 0, 3}, {3, 0, 1}};
  std::vector<uint32_t> triangles;
  triangulate(vertices, std::vector<uint32_t>{0, 1, 2, 3, 0, 4, 5, 6, 7, 4}, triangles);
  EXPECT_DOUBLE_EQ(area_of(vertices, triangles), 12);
}

TEST(Obj, KeepsNamesAndEveryDigitFarFromTheOrigin) {
  const Scene scene = read_obj(
      "v 5400000.123 0 0\r\nv 5400001,5 0 0 # comma\r\nv 5400000 0 \\\r\n1\r\n"
      "o House\r\nusemtl sky 1\r\nl 1 2\r\nf 1/1 2/2 3/3\r\ng Door\r\nf -1 -2 -3",
      {});
  EXPECT_THAT(std::span(scene.vertices).first(2), ElementsAre(Vec3d{5400000.123, 0, 0}, Vec3d{5400001.5, 0, 0}));
  ASSERT_EQ(scene.parts.size(), 2);
  EXPECT_THAT(scene.parts[1].names, ElementsAre("Door", "House"));
  EXPECT_EQ(scene.parts[1].material, "sky 1");
  EXPECT_FALSE(scene.declared_up);
}

TEST(Formats, GiveASoundSceneOrAnErrorWhateverIsChangedOrCutOff) {
  const std::string gltf =
      R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0,"children":[1],"scale":[1,2,3]},{"mesh":0,"extensions":)"
      R"({"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":0}}}}],"meshes":[{"primitives":[{"attributes":{"POSITION":0},)"
      R"("indices":1,"mode":5}]}],"accessors":[{"bufferView":0,"componentType":5120,"type":"VEC3","count":3,"sparse":)"
      R"({"count":1,"indices":{"bufferView":0,"componentType":5121},"values":{"bufferView":0,"byteOffset":3}}},)"
      R"({"bufferView":0,"componentType":5121,"type":"SCALAR","count":3}],"bufferViews":[{"buffer":0,"byteLength":9}],)"
      R"("buffers":[{"byteLength":9,"uri":"data:;base64,AAECCQAAAAAJ"}]})";
  const std::vector<std::pair<std::string, decltype(&read_obj)>> samples{
      {gltf, read_gltf},
      {"v 0 0 0\nv 2 0 0\nv 1 0 1\nv 1 0 3\ng a\nf 1/1 2/1 -2/1 4/1\n", read_obj},
      {"ply\nformat binary_big_endian 1.0\nelement vertex 3\nproperty char x\nproperty short z\nelement face 1\n"
       "property list uchar uchar vertex_index\nend_header\nabcdefghi\3\1\2\1",
       read_ply}};
  for (const auto& sample : samples) {
    const auto is_read = [&](const std::string& contents) {
      Scene scene;
      try {
        scene = sample.second(contents, cli::native_host());
      } catch (const Error&) {
        return false;
      }
      EXPECT_THAT(scene.indices, ::testing::Each(::testing::Lt(scene.vertices.size()))) << contents;
      return true;
    };
    EXPECT_TRUE(is_read(sample.first));
    for (size_t at = 0; at < sample.first.size(); ++at) {
      is_read(sample.first.substr(0, at));
      for (const char c : {'0', '9', '-', '"', '\n', '\xFF'}) is_read(std::string(sample.first).replace(at, 1, 1, c));
    }
  }
}

}  // namespace
}  // namespace playheat
