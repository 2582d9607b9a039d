#include <assimp/config.h>
#include <assimp/scene.h>

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <numbers>

#include "base/json.h"
#include "base/limits.h"
#include "import/words.h"
#include "mesh/formats.h"
#include "mesh/isolated.h"
#include "mesh/polygons.h"
#include "mesh/scalars.h"
#include "mesh/scene_builder.h"

namespace playheat::cli {
namespace {

/// Whatever a level refers to, assimp finds no such file.
class NoFiles : public Assimp::IOSystem {
  bool Exists(const char* /*file*/) const override { return false; }
  char getOsSeparator() const override { return '/'; }
  Assimp::IOStream* Open(const char* /*file*/, const char* /*mode*/) override { return nullptr; }
  void Close(Assimp::IOStream* /*stream*/) override {}
};

/// An FBX node's own properties, as a JSON object.
std::string extras_of(const aiNode& node) {
  Json extras;
  for (unsigned i = 0; node.mMetaData && i < node.mMetaData->mNumProperties; ++i) {
    const char* key = node.mMetaData->mKeys[i].C_Str();
    if (aiString words; node.mMetaData->Get(i, words) && words.length > 0) extras[key] = words.C_Str();
    if (int32_t number = 0; node.mMetaData->Get(i, number)) extras[key] = number;
    if (aiVector3D point; node.mMetaData->Get(i, point)) extras[key] = {point.x, point.y, point.z};
  }
  return extras.is_null() ? "" : extras.dump(-1, ' ', false, Json::error_handler_t::replace);
}

class Import {
 public:
  Import(std::string_view contents, const char* extension) {
    importer_.SetIOHandler(new NoFiles);
    for (const char* unwanted : {AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
                                 AI_CONFIG_IMPORT_FBX_READ_LIGHTS, AI_CONFIG_IMPORT_FBX_READ_TEXTURES}) {
      importer_.SetPropertyBool(unwanted, false);
    }
    source_ = importer_.ReadFileFromMemory(contents.data(), contents.size(), 0, extension);
    if (!source_ || !source_->mRootNode) {
      const std::string cause = importer_.GetErrorString();
      for (const char* sign : {"end of file", "out of bounds", "out of range", "too short"}) {
        if (cause.find(sign) != cause.npos) fail_cut_off("it ends in the middle of a record");
      }
      fail_damaged("it cannot be decoded (", cause.substr(0, 200), ')');
    }
    for (const aiMesh* mesh : std::span(source_->mMeshes, source_->mNumMeshes)) shapes_.push_back(shape_of(*mesh));
  }

  template <class T>
  T setting(const char* name, T usual) const {
    if (source_->mMetaData) source_->mMetaData->Get(name, usual);
    return usual;
  }

  /// assimp's root turns and scales the file into assimp's own coordinates, so `root` takes its place.
  Scene scene(const Transform& root, std::optional<Up> up, std::optional<double> metres_per_unit) {
    add_children(*source_->mRootNode, {.transform = root});
    return builder_.finish(up, metres_per_unit);
  }

 private:
  SharedShape shape_of(const aiMesh& mesh) {
    std::vector<Vec3d> vertices;
    for (const aiVector3D& p : std::span(mesh.mVertices, mesh.mNumVertices)) vertices.push_back({p.x, p.y, p.z});
    std::vector<uint32_t> triangles;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
      triangulate(vertices, {face.mIndices, face.mNumIndices}, triangles);
    }
    const bool has_material = mesh.mMaterialIndex < source_->mNumMaterials;
    return builder_.shape(vertices, triangles,
                          has_material ? source_->mMaterials[mesh.mMaterialIndex]->GetName().C_Str() : "");
  }

  void add_children(const aiNode& source, const SceneNode& parent) {
    for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
      const std::string name = child->mName.C_Str();
      SceneNode node = parent.child(name, child->mTransformation);
      // assimp spells out an FBX node's pivots as a chain of nodes.
      if (name.find("$AssimpFbx$") != name.npos) {
        node.names = parent.names;
      } else {
        node.extras = extras_of(*child);
        std::vector<SharedShape> shapes;
        for (const unsigned mesh : std::span(child->mMeshes, child->mNumMeshes)) shapes.push_back(shapes_.at(mesh));
        builder_.add(node, shapes);
      }
      add_children(*child, node);
    }
  }

  Assimp::Importer importer_;
  const aiScene* source_;
  SceneBuilder builder_;
  std::vector<SharedShape> shapes_;
};

void check_fbx(std::string_view contents) {
  double version = 0;
  if (contents.starts_with("Kaydara FBX Binary")) {
    if (contents.size() < 27) fail_cut_off("it ends in its header");
    version = scalar_at(&contents[23], Scalar::uint32);
  } else {
    const size_t key = contents.find("FBXVersion:");
    if (key == contents.npos) fail_damaged("it does not start as an FBX file does");
    std::string_view rest = contents.substr(key + 11);
    version = coordinate_in(take_word(rest)).value_or(0);
  }
  if (version < 7000) {
    fail(Fault::bad_input, "this is FBX version ", version, ", which is too old. Export it as FBX 2011 or later.");
  }
  if (contents.find("Connections") == contents.npos) fail_cut_off("it ends before the connections between its objects");
}

/// Returns the contents without any padding, by which assimp would take a binary file for text.
std::string_view checked_stl(std::string_view contents) {
  constexpr size_t kHeaderBytes = 84, kTriangleBytes = 50;
  const size_t listed = contents.size() < kHeaderBytes ? UINT32_MAX : whole(scalar_at(&contents[80], Scalar::uint32));
  if (const size_t length = kHeaderBytes + listed * kTriangleBytes; length <= contents.size()) {
    check_limit(listed, limits::kTriangles, "triangles");
    return contents.substr(0, length);
  }
  // Some binary files start with "solid" too, but text has no zeros.
  if (contents.substr(0, 1000).find('\0') != contents.npos)
    fail_cut_off("it holds fewer triangles than its header lists");
  if (std::string_view rest = contents; !take_word(rest).starts_with("solid")) {
    fail_damaged("it does not start as an STL file does");
  }
  const size_t end = contents.rfind("endsolid");
  if (end == contents.npos || contents.find("facet ", end) != contents.npos)
    fail_cut_off(R"(it does not end with "endsolid")");
  return contents;
}

}  // namespace

Scene read_fbx(std::string_view contents) {
  check_fbx(contents);
  const auto read = [&] {
    Import import(contents, "fbx");
    const int axis = import.setting<int32_t>("UpAxis", 1), sign = import.setting<int32_t>("UpAxisSign", 1) < 0 ? -1 : 1;
    // The core knows y and z as up, so any other is turned to one of those.
    Transform upright;
    if (axis == 0) Transform::RotationZ(sign * std::numbers::pi / 2, upright);
    if (axis != 0 && sign < 0) Transform::RotationX(std::numbers::pi, upright);
    // It comes as a float, and 2.54 should stay 2.54.
    const double centimetres = coordinate_in(shortest(import.setting("UnitScaleFactor", 1.0F))).value_or(1);
    return import.scene(upright, axis == 2 ? Up::z : Up::y, centimetres / 100);
  };
  return read_isolated(read, contents.size());
}

Scene read_stl(std::string_view contents) {
  contents = checked_stl(contents);
  return read_isolated([&] { return Import(contents, "stl").scene({}, {}, {}); }, contents.size());
}

}  // namespace playheat::cli
