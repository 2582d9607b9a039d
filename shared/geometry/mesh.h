#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/record.h"
#include "base/vec.h"

namespace playheat {

using Triangle = std::array<Vec3, 3>;

/// Triangles with no promise about winding or watertightness.
struct Mesh {
  std::vector<Vec3> vertices;
  std::vector<uint32_t> indices;  ///< Three a triangle.
  PLAYHEAT_FIELDS(vertices, indices)

  size_t triangle_count() const { return indices.size() / 3; }
  Triangle triangle(size_t i) const {
    return {vertices[indices[3 * i]], vertices[indices[3 * i + 1]], vertices[indices[3 * i + 2]]};
  }
  std::vector<Triangle> triangles() const {
    std::vector<Triangle> all(triangle_count());
    for (size_t i = 0; i < all.size(); ++i) all[i] = triangle(i);
    return all;
  }
};

/// Perpendicular to the triangle, and twice its area long.
inline Vec3 area_normal(const Triangle& t) { return cross(t[1] - t[0], t[2] - t[0]); }

inline Box bounds(const Triangle& t) {
  Box box;
  for (const Vec3 corner : t) box.add(corner);
  return box;
}

}  // namespace playheat
