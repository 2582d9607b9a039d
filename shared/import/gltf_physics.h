// Collision shapes, as Godot and Blender's physics add-on write them beside a glTF's meshes.
#pragma once

#include "import/gltf_file.h"

namespace playheat {

struct GltfCollider {
  std::string kind;  ///< "collider", or "trigger" if things pass through it.
  Shape shape;
  Json mesh;  ///< If not null, the number of the mesh that is its shape.
};

std::vector<GltfCollider> colliders_of(const Json& node, const Json& gltf);

}  // namespace playheat
