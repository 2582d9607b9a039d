#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

/// Adds the layer under its id made fit for a column's name: lower-case letters of any script, digits and underscores,
/// and unique.
void add_layer(Evaluation& evaluation, Layer layer);

/// The next round number at or above `value`: 1, 1.5, 2, 3, 5, 10 and so on.
float legend_end(double value);

}  // namespace playheat
