// assimp writes a level in each format, and we must find in the file what assimp does.
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <gtest/gtest.h>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <span>

#include "import/read_scene.h"
#include "mesh/decoders.h"

namespace playheat {
namespace {

struct Moments {
  size_t triangles = 0;
  double area = 0;
  Vec3d weighted;

  void add(Vec3d a, Vec3d b, Vec3d c) {
    const double own = length(cross(b - a, c - a)) / 2;
    ++triangles;
    area += own;
    weighted += (a + b + c) * (own / 3);
  }
};

TEST(Readers, AgreeWithAssimp) {
  Assimp::Importer importer;
  const aiScene* source = importer.ReadFile(PLAYHEAT_SOURCE_DIR "/web/public/samples/tower.glb", 0);
  ASSERT_NE(source, nullptr);
  for (unsigned i = 0; i < source->mRootNode->mNumChildren; ++i) {
    const auto n = static_cast<float>(i);
    source->mRootNode->mChildren[i]->mTransformation =
        aiMatrix4x4({1 + n / 9, 2, 0.5F}, aiQuaternion(0.3F, 0.5F + n / 50, 0.7F), {n, -3, 8});
  }
  const std::vector<std::pair<const char*, const char*>> formats{{"fbx", "fbx"},      {"fbxa", "fbx"}, {"glb2", "glb"},
                                                                 {"objnomtl", "obj"}, {"stl", "stl"},  {"stlb", "stl"},
                                                                 {"ply", "ply"},      {"plyb", "ply"}};
  for (const auto& [format, extension] : formats) {
    Assimp::Exporter exporter;
    const aiExportDataBlob* file = exporter.ExportToBlob(source, format);
    ASSERT_NE(file, nullptr) << format;

    Moments ours, theirs;
    const Scene scene = read_scene(std::string("a.") + extension, {static_cast<const char*>(file->data), file->size},
                                   cli::native_host());
    for (size_t i = 0; i < scene.indices.size(); i += 3) {
      ours.add(scene.vertices[scene.indices[i]], scene.vertices[scene.indices[i + 1]],
               scene.vertices[scene.indices[i + 2]]);
    }
    Assimp::Importer reader;
    const aiScene* read = reader.ReadFileFromMemory(file->data, file->size, aiProcess_PreTransformVertices, extension);
    ASSERT_NE(read, nullptr) << format;
    for (const aiMesh* mesh : std::span(read->mMeshes, read->mNumMeshes)) {
      const auto at = [&](unsigned i) {
        return Vec3d{mesh->mVertices[i].x, mesh->mVertices[i].y, mesh->mVertices[i].z};
      };
      for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces))
        theirs.add(at(face.mIndices[0]), at(face.mIndices[1]), at(face.mIndices[2]));
    }
    EXPECT_GT(theirs.triangles, 500);
    EXPECT_EQ(ours.triangles, theirs.triangles) << format;
    EXPECT_NEAR(ours.area / theirs.area, 1, 1e-4) << format;
    EXPECT_LT(distance(ours.weighted / ours.area, theirs.weighted / theirs.area), 1e-3) << format;
  }
}

}  // namespace
}  // namespace playheat
