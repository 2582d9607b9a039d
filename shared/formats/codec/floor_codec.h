#pragma once

#include "display/floor_cells.h"
#include "formats/codec/range_coder.h"

namespace playheat {

/// Heights are rounded to two to the power `height_exponent` metres, and a point's place in its cell and its share of
/// the cell's area to `cell_bits` binary digits. Points keep their order, and walks are sorted.
/// Gives the floor as a reader gets it. A reader passes an empty one.
FloorPlan code_floor(RangeCoder& coder, const FloorPlan& floor, int height_exponent, int cell_bits);

/// What that would give, without the coding.
FloorPlan rounded_floor(const FloorPlan& floor, int height_exponent, int cell_bits);

}  // namespace playheat
