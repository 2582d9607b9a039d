#include <map>
#include <numbers>
#include <set>
#include <unordered_map>

#include "base/json.h"
#include "import/bytes.h"
#include "import/fbx_records.h"
#include "import/polygons.h"
#include "import/readers.h"
#include "import/scene_builder.h"

namespace playheat {
namespace {

/// Each has a name, two type names, flags and then its numbers or text.
const std::vector<FbxRecord>& properties_of(const FbxRecord& object) { return object["Properties70"].children; }

Eigen::Vector3d vector_of(const FbxRecord& object, std::string_view name, double usual = 0) {
  for (const FbxRecord& property : properties_of(object)) {
    if (property.value(0).text == name)
      return {property.value(4).number, property.value(5).number, property.value(6).number};
  }
  return Eigen::Vector3d::Constant(usual);
}

double number_of(const FbxRecord& object, std::string_view name, double usual) {
  return vector_of(object, name, usual)[0];
}

/// `order` has the axes as they are turned about.
Eigen::Matrix3d turn_of(const FbxRecord& model, std::string_view name, std::string_view order = "xyz") {
  const Eigen::Vector3d radians = vector_of(model, name) * std::numbers::pi / 180;
  Eigen::Matrix3d turn = Eigen::Matrix3d::Identity();
  for (const char axis : order) turn = Eigen::AngleAxisd(radians[axis - 'x'], Eigen::Vector3d::Unit(axis - 'x')) * turn;
  return turn;
}

/// As in the FBX SDK's "Computing transformation matrices".
Transform model_transform(const FbxRecord& model) {
  constexpr std::array kOrders{"xyz", "xzy", "yzx", "yxz", "zxy", "zyx", "xyz"};
  const auto vector = [&](std::string_view name) { return vector_of(model, name); };
  const std::string_view order = kOrders[std::min(whole(number_of(model, "RotationOrder", 0)), 6U)];
  return Transform(Eigen::Translation3d(vector("Lcl Translation") + vector("RotationOffset") + vector("RotationPivot")))
      .rotate(turn_of(model, "PreRotation") * turn_of(model, "Lcl Rotation", order) *
              turn_of(model, "PostRotation").transpose())
      .translate(vector("ScalingOffset") + vector("ScalingPivot") - vector("RotationPivot"))
      .scale(vector_of(model, "Lcl Scaling", 1))
      .translate(-vector("ScalingPivot"));
}

/// It moves the mesh but not the children.
Transform geometric_transform(const FbxRecord& model) {
  return Transform(Eigen::Translation3d(vector_of(model, "GeometricTranslation")))
      .rotate(turn_of(model, "GeometricRotation"))
      .scale(vector_of(model, "GeometricScaling", 1));
}

/// The designer's own properties, flagged U, as a JSON object.
std::string own_properties(const FbxRecord& model) {
  Json extras;
  for (const FbxRecord& property : properties_of(model)) {
    if (property.value(3).text.find('U') == std::string_view::npos || property.values.size() < 5) continue;
    Json values;
    for (const auto& [words, number, id] : std::span(property.values).subspan(4)) {
      values.push_back(words.data() ? Json(words) : number == static_cast<double>(id) ? Json(id) : Json(number));
    }
    extras[std::string(property.value(0).text)] = values.size() == 1 ? values[0] : values;
  }
  return extras.is_null() ? "" : extras.dump(-1, ' ', false, Json::error_handler_t::replace);
}

class FbxReader {
 public:
  FbxReader(std::string_view contents, const Host& host) : file_(contents, host) {
    const FbxRecord& connections = file_.root()["Connections"];
    if (connections.name.empty()) fail_cut_off("it ends before the connections between its objects");
    std::unordered_map<int64_t, const FbxRecord*> objects;
    for (const FbxRecord& object : file_.root()["Objects"].children) objects[object.value(0).id] = &object;
    for (const FbxRecord& link : connections.children) {
      const auto child = objects.find(link.value(1).id), parent = objects.find(link.value(2).id);
      if (child == objects.end()) continue;
      if (link.value(0).text == "OO") attached_[{link.value(2).id, child->second->name}].push_back(child->second);
      if (parent == objects.end()) continue;
      if (link.value(3).text.starts_with("Transparen")) alpha_textured_.insert(parent->second);
      if (parent->second->name == "CollectionExclusive" && number_of(*parent->second, "Show", 1) == 0) {
        on_hidden_layer_.insert(child->second);
      }
    }
  }

  Scene read() {
    const FbxRecord& settings = file_.root()["GlobalSettings"];
    const double axis = number_of(settings, "UpAxis", 1), sign = number_of(settings, "UpAxisSign", 1) < 0 ? -1 : 1;
    // The core knows y and z as up, so any other is turned to one of those.
    SceneNode root;
    if (axis == 0) root.transform.rotate(Eigen::AngleAxisd(sign * std::numbers::pi / 2, Eigen::Vector3d::UnitZ()));
    if (axis != 0 && sign < 0) root.transform.rotate(Eigen::AngleAxisd(std::numbers::pi, Eigen::Vector3d::UnitX()));
    for (const FbxRecord* model : attached({}, "Model")) add_model(*model, root);
    EditorAxes editor{axis == 2 ? Up::z : Up::y, number_of(settings, "UnitScaleFactor", 1) / 100};
    // An editor also turns the file's front to its own, which in glTF's terms is +z.
    const double front_axis = number_of(settings, "FrontAxis", 2);
    const Eigen::Vector3d front = root.transform * Eigen::Vector3d(front_axis == 0, front_axis == 1, front_axis == 2) *
                                  number_of(settings, "FrontAxisSign", 1);
    const double ahead = axis == 2 ? -front.y() : front.z();
    editor.quarter_turns = front.x() < -0.5 ? 1 : ahead < -0.5 ? 2 : front.x() > 0.5 ? 3 : 0;
    return builder_.finish(editor.up, editor.metres_per_unit, editor);
  }

 private:
  std::span<const FbxRecord* const> attached(const FbxRecord& parent, std::string_view kind) const {
    const auto found = attached_.find({parent.value(0).id, kind});
    return found == attached_.end() ? std::span<const FbxRecord* const>() : found->second;
  }

  Material material_in(std::span<const FbxRecord* const> materials, uint32_t slot) const {
    if (slot >= materials.size()) return {};
    const FbxRecord& material = *materials[slot];
    const Alpha alpha = alpha_textured_.contains(&material) ? Alpha::cut_out : Alpha::opaque;
    return {std::string(material.value(1).text),
            number_of(material, "Opacity", 1) < kNearlyOpaque ? Alpha::see_through : alpha};
  }

  /// By material slot.
  const std::map<uint32_t, SharedShape>& shapes_of(const FbxRecord& geometry) {
    const auto [entry, added] = shapes_.try_emplace(&geometry);
    if (!added) return entry->second;
    const std::vector<Vec3d> vertices = points_in(file_.numbers(geometry["Vertices"]));
    const std::vector<double> slots = file_.numbers(geometry["LayerElementMaterial"]["Materials"]);
    std::map<uint32_t, std::vector<uint32_t>> triangles;
    std::vector<uint32_t> corners;
    size_t polygon = 0;
    for (const double index : file_.numbers(geometry["PolygonVertexIndex"])) {
      // A polygon's last index is stored inverted.
      corners.push_back(whole(index < 0 ? -1 - index : index));
      if (index >= 0) continue;
      triangulate(vertices, corners, triangles[slots.empty() ? 0 : whole(slots[polygon < slots.size() ? polygon : 0])]);
      corners.clear();
      ++polygon;
    }
    for (const auto& [slot, list] : triangles) entry->second[slot] = builder_.shape(vertices, list);
    return entry->second;
  }

  void add_model(const FbxRecord& model, const SceneNode& parent) {
    if (!ancestors_.insert(&model).second) fail_damaged("a node is its own ancestor");
    SceneNode node = parent.child(std::string(model.value(1).text), model_transform(model));
    node.extras = own_properties(model);
    if (number_of(model, "Visibility Inheritance", 1) == 0) node.presence = Presence::shown;
    if (model.value(2).text == "LimbNode") node.presence = Presence::skinned;
    if (number_of(model, "Visibility", 1) == 0 || number_of(model, "Show", 1) == 0 ||
        on_hidden_layer_.contains(&model)) {
      node.presence = Presence::hidden;
    }
    SceneNode own = node;
    std::vector<Primitive> primitives;
    for (const FbxRecord* geometry : attached(model, "Geometry")) {
      for (const auto& [slot, shape] : shapes_of(*geometry))
        primitives.push_back({shape, material_in(attached(model, "Material"), slot)});
      for (const FbxRecord* deformer : attached(*geometry, "Deformer")) {
        if (deformer->value(2).text == "Skin") own.presence = Presence::skinned;
      }
    }
    builder_.add(own, primitives, {geometric_transform(model)});
    for (const FbxRecord* child : attached(model, "Model")) add_model(*child, node);
    ancestors_.erase(&model);
  }

  FbxFile file_;
  SceneBuilder builder_;
  /// By their parent's identifier, the scene's being 0, and their own kind.
  std::map<std::pair<int64_t, std::string_view>, std::vector<const FbxRecord*>> attached_;
  std::map<const FbxRecord*, std::map<uint32_t, SharedShape>> shapes_;
  std::set<const FbxRecord*> ancestors_, alpha_textured_, on_hidden_layer_;
};

}  // namespace

Scene read_fbx(std::string_view contents, const Host& host) { return FbxReader(contents, host).read(); }

}  // namespace playheat
