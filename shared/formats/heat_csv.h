#pragma once

#include <string>

#include "evaluation/evaluation.h"

namespace playheat {

/// A row for each floor point: `x,y,z` in the level file's own coordinates, `area` in square metres, then each layer.
/// A cell is empty where its layer has no value.
std::string heat_csv(const Evaluation& evaluation);

}  // namespace playheat
