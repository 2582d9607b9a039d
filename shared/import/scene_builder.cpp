#include "import/scene_builder.h"

namespace playheat {

SceneNode SceneNode::child(std::string name, const Transform& local) const {
  check_limit(names.size() + 1, limits::kNesting, "levels of nested nodes");
  SceneNode node{.names = {std::move(name)}, .transform = transform * local, .presence = presence};
  node.names.insert(node.names.end(), names.begin(), names.end());
  return node;
}

SharedShape SceneBuilder::shape(std::span<const Vec3d> vertices, std::span<const uint32_t> corners) {
  check_limit(shaped_triangles_ += corners.size() / 3, limits::kTriangles, "triangles");
  corners = corners.first(corners.size() / 3 * 3);
  if (renumbered_.size() < vertices.size()) renumbered_.resize(vertices.size());
  Shape shape;
  shape.indices.reserve(corners.size());
  shape.vertices.reserve(std::min(corners.size(), vertices.size()));
  for (const uint32_t corner : corners) {
    if (corner >= vertices.size()) fail_damaged("a face uses vertex ", corner, ", of only ", vertices.size());
    if (renumbered_[corner] == 0) {
      shape.vertices.push_back(vertices[corner]);
      renumbered_[corner] = static_cast<uint32_t>(shape.vertices.size());
    }
    shape.indices.push_back(renumbered_[corner] - 1);
  }
  for (const uint32_t corner : corners) renumbered_[corner] = 0;
  return std::make_shared<const Shape>(std::move(shape));
}

void SceneBuilder::check_room(uint64_t count) const {
  check_limit(triangles_ + count, limits::kTriangles, "triangles");
}

void SceneBuilder::add(const SceneNode& node, const std::vector<Primitive>& primitives,
                       std::vector<Transform> instances) {
  const auto add_part = [&](const Shape& shape, const Material& material) {
    const uint64_t count = instances.size() * (shape.indices.size() / 3);
    check_room(count);
    const Vec3d position{node.transform(0, 3), node.transform(1, 3), node.transform(2, 3)};
    parts_.push_back({node.names, material.name, node.extras, position, static_cast<uint32_t>(triangles_),
                      static_cast<uint32_t>(count), node.presence, material.alpha});
    triangles_ += count;
    vertices_ += instances.size() * shape.vertices.size();
    name_bytes_ += material.name.size() + node.extras.size();
    for (const std::string& name : node.names) name_bytes_ += name.size() + 32;
    check_limit(parts_.size(), limits::kNodes, "nodes");
    check_limit(name_bytes_, limits::kNameBytes, "bytes of node names and properties");
  };
  const uint64_t before = triangles_;
  if (primitives.empty()) add_part({}, {});
  for (const auto& [shape, material] : primitives) add_part(*shape, material);
  if (triangles_ == before) return;
  for (Transform& instance : instances) instance = node.transform * instance;
  placed_.push_back({primitives, std::move(instances)});
}

Scene SceneBuilder::finish(std::optional<Up> up, std::optional<double> metres_per_unit,
                           std::optional<EditorAxes> editor) {
  Scene scene{
      .parts = std::move(parts_), .declared_up = up, .declared_metres_per_unit = metres_per_unit, .editor = editor};
  scene.vertices.reserve(vertices_);
  scene.indices.reserve(3 * triangles_);
  for (const auto& [primitives, transforms] : placed_) {
    for (const auto& [shape, material] : primitives) {
      if (shape->indices.empty()) continue;
      for (const Transform& transform : transforms) {
        const auto first = static_cast<uint32_t>(scene.vertices.size());
        for (const uint32_t index : shape->indices) scene.indices.push_back(first + index);
        for (const Vec3d local : shape->vertices) {
          const Eigen::Vector3d p = transform * Eigen::Vector3d(local.x, local.y, local.z);
          scene.vertices.push_back({p.x(), p.y(), p.z()});
        }
      }
    }
  }
  return scene;
}

}  // namespace playheat
