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
};

/// These are the streams of a .playheat file's payload. A reader takes its own off the front of `stored`.
Bytes write_payload(const Evaluation& evaluation, const Precision& precision);
Evaluation read_payload(Opened& stored);
/// Without its difference and legend.
Bytes write_comparison(Comparison comparison);
Comparison read_comparison(Opened& stored);

}  // namespace playheat
