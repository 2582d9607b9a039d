#pragma once

#include "compare/comparison.h"

namespace playheat {

/// Throws damaged unless every index, size and number is one that the page and the exports can safely use.
void check_soundness(const Evaluation& evaluation);
void check_soundness(const Comparison& comparison);

}  // namespace playheat
