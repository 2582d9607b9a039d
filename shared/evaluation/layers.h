#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

/// Fit for a column's name: lower-case letters of any script, digits and underscores.
std::string layer_id(std::string_view name);

/// Adds the layer under that form of its id, made unique.
void add_layer(Evaluation& evaluation, Layer layer);

/// A density, as a multiple of its average over the floor.
std::vector<float> against_average(const FloorPlan& floor, std::vector<float> density);

/// The next round number at or above `value`: 1, 1.5, 2, 3, 5, 10 and so on.
float legend_end(double value);

}  // namespace playheat
