#pragma once

#include <span>

#include "geometry/mesh.h"

namespace playheat {

Box box_around(std::span<const Triangle> triangles);

/// The triangles' numbers, grouped by the corners that they share.
std::vector<std::vector<uint32_t>> joined_triangles(std::span<const Triangle> triangles);

struct Piece {
  Box box;
  std::vector<Triangle> triangles;
};

/// One mesh may hold all of a level's ladders or pools. Rungs and rails stay together.
std::vector<Piece> separate_pieces(std::span<const Triangle> triangles);

}  // namespace playheat
