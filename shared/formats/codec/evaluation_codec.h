#pragma once

#include "base/archive.h"
#include "compare/comparison.h"

namespace playheat {

/// How finely things are rounded, in binary digits. A reader needs none of it.
struct Precision {
  int position_bits = 10;     ///< Of the player's height, for vertices and heights.
  int cell_bits = 8;          ///< Of a cell, for a point's place in it and its area.
  int first_layer_bits = 12;  ///< Of the legend's range.
  int layer_bits = 12;
  /// With more floor points than this, or three times as many triangles, the coder is a quick one. No link has so many.
  size_t most_points_mixed = 100'000;
};

/// These are the streams of a .playheat file's payload. A reader takes its own off the front of `stored`.
/// A writer gives no bytes if they would not fit in `room`, and stops as soon as it knows.
Bytes write_payload(const Evaluation& evaluation, const Precision& precision, size_t room = SIZE_MAX);
Evaluation read_payload(Opened& stored);
/// Without its difference and legend.
Bytes write_comparison(Comparison comparison);
Comparison read_comparison(Opened& stored);

/// What would be read from a file of it, but with the mesh in an order that depends only on its shape.
Evaluation as_stored(Evaluation evaluation);

}  // namespace playheat
