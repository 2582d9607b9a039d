#pragma once

#include "formats/codec/range_coder.h"
#include "geometry/mesh.h"

namespace playheat {

/// Rounds vertices to two to the power `exponent` metres, welds them, and drops triangles that then repeat or have
/// fewer than three corners. Winding is kept. The bytes don't depend on the order of triangles or vertices.
void write_mesh(RangeCoder& coder, const Mesh& mesh, int exponent);
Mesh read_mesh(RangeCoder& coder);

}  // namespace playheat
