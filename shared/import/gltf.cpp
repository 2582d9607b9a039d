#include <numeric>
#include <set>

#include "import/bytes.h"
#include "import/gltf_physics.h"
#include "import/readers.h"
#include "import/scene_builder.h"

namespace playheat {
namespace {

constexpr uint64_t kListMode = 4, kStripMode = 5, kFanMode = 6;

/// Strips are joined by triangles with a repeated corner, which are left out.
std::vector<uint32_t> triangle_list(std::vector<uint32_t> corners, uint64_t mode) {
  if (mode == kListMode) return corners;
  std::vector<uint32_t> list;
  for (size_t i = 2; i < corners.size(); ++i) {
    const uint32_t a = corners[mode == kStripMode ? i - 2 : 0], b = corners[i - 1], c = corners[i];
    if (a != b && b != c && a != c) list.insert(list.end(), {a, b, c});
  }
  return list;
}

Transform composed(const double* translation, const double* rotation, const double* scale) {
  return Eigen::Translation3d(Eigen::Vector3d(translation)) * Eigen::Quaterniond(rotation).normalized() *
         Eigen::Scaling(Eigen::Vector3d(scale));
}

constexpr std::array<double, 3> kNoTranslation{0, 0, 0}, kNoScale{1, 1, 1};
constexpr std::array<double, 4> kNoRotation{0, 0, 0, 1};

Transform local_transform(const Json& node) {
  if (!node.contains("matrix")) {
    return composed(node.value("translation", kNoTranslation).data(), node.value("rotation", kNoRotation).data(),
                    node.value("scale", kNoScale).data());
  }
  Transform transform(Eigen::Matrix4d(node["matrix"].get<std::array<double, 16>>().data()));
  transform.makeAffine();
  return transform;
}

std::string name_in(const Json& object) {
  const Json& name = part_of(object, "name");
  return name.is_string() ? name.get<std::string>() : "";
}

Alpha alpha_of(const Json& material) {
  const Json &mode = part_of(material, "alphaMode"),
             &colour = part_of(part_of(material, "pbrMetallicRoughness"), "baseColorFactor");
  if (part_of(extension_in(material, "KHR_materials_transmission"), "transmissionFactor") > 0.5)
    return Alpha::see_through;
  if (mode == "BLEND" && colour.is_array() && colour.size() == 4 && colour[3] < kNearlyOpaque)
    return Alpha::see_through;
  return mode == "BLEND" || mode == "MASK" ? Alpha::cut_out : Alpha::opaque;
}

class GltfReader {
 public:
  GltfReader(std::string_view contents, const Host& host) : file_(contents, host), host_(host) {}

  Scene read() {
    for (const Json& skin : part_of(file_.json(), "skins")) {
      for (const Json& joint : part_of(skin, "joints")) joints_.insert(&file_.entry("nodes", joint));
    }
    for (const Json& root : roots()) add_node(root, {});
    return builder_.finish(Up::y, 1.0);
  }

 private:
  Json roots() const {
    const Json& json = file_.json();
    if (!part_of(json, "scenes").empty()) return part_of(file_.entry("scenes", size_in(json, "scene")), "nodes");
    const Json& nodes = part_of(json, "nodes");
    std::set<size_t> parentless;
    for (size_t i = 0; i < nodes.size(); ++i) parentless.insert(i);
    for (const Json& node : nodes) {
      for (const Json& child : part_of(node, "children")) parentless.erase(child.get<size_t>());
    }
    return parentless;
  }

  uint64_t count_of(const Json& accessor) const { return size_in(file_.entry("accessors", accessor), "count"); }

  /// Primitives often share them.
  const std::vector<Vec3d>& positions(const Json& accessor) {
    const auto [entry, added] = positions_.try_emplace(&file_.entry("accessors", accessor));
    if (added) entry->second = points_in(file_.values(accessor, 3));
    return entry->second;
  }

  SharedShape shape_of(const Json& primitive) {
    const Json &position = part_of(part_of(primitive, "attributes"), "POSITION"),
               &indices = part_of(primitive, "indices");
    const uint64_t mode = size_in(primitive, "mode", kListMode);
    if (position.is_null() || mode < kListMode || mode > kFanMode) return nullptr;
    const uint64_t listed = count_of(indices.is_null() ? position : indices);
    builder_.check_room(listed / 3);

    if (const Json& draco = extension_in(primitive, "KHR_draco_mesh_compression"); !draco.is_null()) {
      const auto shape =
          host_.draco(file_.view(part_of(draco, "bufferView")), size_in(part_of(draco, "attributes"), "POSITION"));
      if (!shape) fail_damaged("its Draco data cannot be decoded");
      return builder_.shape(shape->vertices, shape->indices);
    }
    const std::vector<Vec3d>& vertices = positions(position);
    std::vector<uint32_t> corners(listed);
    std::iota(corners.begin(), corners.end(), 0);
    if (!indices.is_null()) std::ranges::transform(file_.values(indices, 1), corners.begin(), whole);
    return builder_.shape(vertices, triangle_list(std::move(corners), mode));
  }

  const std::vector<Primitive>& primitives_of(const Json& mesh) {
    const auto [entry, added] = meshes_.try_emplace(&mesh);
    if (!added) return entry->second;
    for (const Json& primitive : part_of(mesh, "primitives")) {
      const Json& materials = part_of(file_.json(), "materials");
      const uint64_t slot = size_in(primitive, "material", materials.size());
      const Material material =
          slot < materials.size() ? Material{name_in(materials.at(slot)), alpha_of(materials.at(slot))} : Material{};
      if (SharedShape shape = shape_of(primitive)) entry->second.push_back({std::move(shape), material});
    }
    return entry->second;
  }

  std::vector<Transform> instances_of(const Json& node, std::span<const Primitive> primitives) {
    const Json& attributes = part_of(extension_in(node, "EXT_mesh_gpu_instancing"), "attributes");
    uint64_t triangles = 0;
    for (const Primitive& primitive : primitives) triangles += primitive.shape->indices.size() / 3;
    if (attributes.empty() || triangles == 0) return {Transform::Identity()};
    const uint64_t count = count_of(attributes.front());
    builder_.check_room(count * triangles);
    const auto column = [&](const char* name, size_t width) {
      if (!attributes.contains(name)) return std::vector<double>();
      if (count_of(attributes[name]) != count) fail_damaged("the lists of its instances differ in length");
      return file_.values(attributes[name], width);
    };
    const std::vector<double> translations = column("TRANSLATION", 3), rotations = column("ROTATION", 4),
                              scales = column("SCALE", 3);
    std::vector<Transform> instances(count);
    for (size_t i = 0; i < count; ++i) {
      instances[i] = composed(translations.empty() ? kNoTranslation.data() : &translations[3 * i],
                              rotations.empty() ? kNoRotation.data() : &rotations[4 * i],
                              scales.empty() ? kNoScale.data() : &scales[3 * i]);
    }
    return instances;
  }

  void add_node(const Json& index, const SceneNode& parent) {
    const Json& described = file_.entry("nodes", index);
    if (!ancestors_.insert(&described).second) fail_damaged("node ", excerpt(index), " is its own ancestor");
    const Json& mesh_index = part_of(described, "mesh");
    const Json& mesh = mesh_index.is_null() ? mesh_index : file_.entry("meshes", mesh_index);
    const std::string name = name_in(described);
    SceneNode node = parent.child(name.empty() ? name_in(mesh) : name, local_transform(described));
    const Json& extras = part_of(described.contains("extras") ? described : mesh, "extras");
    if (extras.is_object()) node.extras = extras.dump();
    if (joints_.contains(&described)) node.presence = Presence::skinned;
    if (part_of(extension_in(described, "KHR_node_visibility"), "visible") == false) node.presence = Presence::hidden;

    SceneNode own = node;
    // A skinned mesh is placed by its joints alone.
    if (described.contains("skin")) own = {node.names, node.extras, Transform::Identity(), Presence::skinned};
    const std::vector<Primitive>& primitives = primitives_of(mesh);
    builder_.add(own, primitives, instances_of(described, primitives));
    // As children whose names say what they are.
    for (const auto& [kind, shape, shape_mesh] : colliders_of(described, file_.json())) {
      const std::vector<Primitive> made{{builder_.shape(shape.vertices, shape.indices)}};
      builder_.add(node.child(kind), shape_mesh.is_null() ? made : primitives_of(file_.entry("meshes", shape_mesh)));
    }
    for (const Json& child : part_of(described, "children")) add_node(child, node);
    ancestors_.erase(&described);
  }

  GltfFile file_;
  const Host& host_;
  SceneBuilder builder_;
  std::map<const Json*, std::vector<Vec3d>> positions_;
  std::map<const Json*, std::vector<Primitive>> meshes_;
  std::set<const Json*> ancestors_, joints_;
};

}  // namespace

Scene read_gltf(std::string_view contents, const Host& host) {
  try {
    return GltfReader(contents, host).read();
  } catch (const Json::exception& error) {
    fail_damaged("its contents do not fit its own description (", std::string_view(error.what()).substr(0, 200), ')');
  }
}

}  // namespace playheat
