#pragma once

#include "base/archive.h"
#include "evaluation/evaluation.h"

namespace playheat {

/// How finely things are rounded, in binary digits. A reader needs none of it.
struct Precision {
  int position_bits = 10;     ///< Of the player's height, for vertices and heights.
  int cell_bits = 8;          ///< Of a cell, for a point's place in it and its area.
  int first_layer_bits = 12;  ///< Of the legend's range.
  int layer_bits = 12;
};

/// The payload of a .playheat file.
Bytes write_payload(const Evaluation& evaluation, const Precision& precision);
Evaluation read_payload(const Opened& stored);

}  // namespace playheat
