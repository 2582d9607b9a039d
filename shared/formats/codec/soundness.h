#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

/// Throws damaged unless every index, size and number is one that the page and the exports can safely use.
void check_soundness(const Evaluation& evaluation);

}  // namespace playheat
