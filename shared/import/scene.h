#pragma once

#include <cstdint>
#include <string>

#include "base/record.h"
#include "base/vec.h"
#include "import/up.h"

namespace playheat {

/// A node of the file's scene graph, or one material's share of one. It may be empty, as markers usually are.
struct ScenePart {
  std::vector<std::string> names;  ///< Its own, then its ancestors'.
  std::string material;
  std::string extras;  ///< A JSON object, or empty.
  Vec3d position;
  uint32_t first_triangle = 0;
  uint32_t triangle_count = 0;
  PLAYHEAT_FIELDS(names, material, extras, position, first_triangle, triangle_count)
};

/// What a mesh reader hands to the core: the file's own coordinates, with transforms and instances applied.
struct Scene {
  std::vector<Vec3d> vertices;
  std::vector<uint32_t> indices;
  std::vector<ScenePart> parts;  ///< A triangle in no part is solid.
  std::optional<Up> declared_up;
  std::optional<double> declared_metres_per_unit;
  PLAYHEAT_FIELDS(vertices, indices, parts, declared_up, declared_metres_per_unit)
};

}  // namespace playheat
