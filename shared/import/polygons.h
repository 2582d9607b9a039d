#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/vec.h"

namespace playheat {

/// Appends the corners of triangles that cover the polygon, which may be concave, and no more than it.
void triangulate(std::span<const Vec3d> vertices, std::span<const uint32_t> corners, std::vector<uint32_t>& triangles);

}  // namespace playheat
