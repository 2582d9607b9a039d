#pragma once

#include "evaluation/evaluate.h"

namespace playheat {

/// A level has been through JavaScript's hands, where its markers are often changed, and anything else may be.
void check_level(const Level& level);

/// One for all calls, so that each reuses what the last worked out.
Evaluator& shared_evaluator();

}  // namespace playheat
