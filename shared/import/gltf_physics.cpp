#include "import/gltf_physics.h"

#include <numbers>

namespace playheat {
namespace {

/// With a regular plan, whose sides touch the ellipse that `size` holds.
Shape prism(uint32_t sides, Vec3d size) {
  Shape shape;
  const double step = 2 * std::numbers::pi / sides, out = 0.5 / std::cos(step / 2);
  for (uint32_t i = 0; i < sides; ++i) {
    const double x = out * size.x * std::cos((i + 0.5) * step), z = out * size.z * std::sin((i + 0.5) * step);
    shape.vertices.insert(shape.vertices.end(), {{x, -size.y / 2, z}, {x, size.y / 2, z}});
    const uint32_t a = 2 * i, b = 2 * ((i + 1) % sides);
    shape.indices.insert(shape.indices.end(), {a, a + 1, b, b, a + 1, b + 1});
    if (a != 0 && b != 0) shape.indices.insert(shape.indices.end(), {0, a, b, 1, b + 1, a + 1});
  }
  return shape;
}

/// Round shapes are taken as the upright prisms around them.
GltfCollider collider_from(const Json& described, const char* kind) {
  const std::string type = described.value("type", "");
  const Json& sizes = described.contains(type) ? described[type] : described;
  if (sizes.contains("mesh")) return {kind, {}, sizes["mesh"]};
  if (type == "box") {
    const auto size = sizes.value("size", std::array{1.0, 1.0, 1.0});
    return {kind, prism(4, {size[0], size[1], size[2]})};
  }
  if (type != "sphere" && type != "capsule" && type != "cylinder") return {kind};
  const double width = 2 * sizes.value("radiusBottom", sizes.value("radius", 0.5));
  // A capsule's height has left out its ends since it has had two radii.
  const double ends = type == "capsule" && !sizes.contains("radius") ? width : 0;
  return {kind, prism(12, {width, type == "sphere" ? width : sizes.value("height", 2 - ends) + ends, width})};
}

}  // namespace

std::vector<GltfCollider> colliders_of(const Json& node, const Json& gltf) {
  std::vector<GltfCollider> colliders;
  const auto add = [&](const Json& index, const char* extension, const char* list, const char* kind) {
    if (!index.is_number() || index < 0) return;
    const Json& described = entry_of(extension_in(gltf, extension), list, index);
    colliders.push_back(collider_from(described, part_of(described, "isTrigger") == true ? "trigger" : kind));
  };
  add(part_of(extension_in(node, "OMI_collider"), "collider"), "OMI_collider", "colliders", "collider");
  for (const char* kind : {"collider", "trigger"}) {
    add(part_of(part_of(extension_in(node, "OMI_physics_body"), kind), "shape"), "OMI_physics_shape", "shapes", kind);
    const Json& geometry = part_of(part_of(extension_in(node, "KHR_physics_rigid_bodies"), kind), "geometry");
    add(part_of(geometry, "shape"), "KHR_implicit_shapes", "shapes", kind);
    const Json& holder = geometry.contains("node") ? entry_of(gltf, "nodes", geometry["node"]) : geometry;
    if (holder.contains("mesh")) colliders.push_back({kind, {}, holder["mesh"]});
  }
  return colliders;
}

}  // namespace playheat
