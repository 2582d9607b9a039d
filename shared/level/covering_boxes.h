#pragma once

#include "geometry/ray_caster.h"
#include "level/pieces.h"

namespace playheat {

/// Boxes that follow the outline, so that an island or the inside of a bend stays dry. With `bed`, a sheet is taken
/// for the surface of water that reaches down to it.
std::vector<Box> covering_boxes(const Piece& piece, const RayCaster* bed);

}  // namespace playheat
