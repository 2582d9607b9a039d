// Limited-memory BFGS (Nocedal 1980) with a backtracking line search.
#pragma once

#include <functional>

#include "base/algebra.h"

namespace playheat::pairwise {

/// Returns the value at `point`, and writes the gradient there.
using Objective = std::function<double(const Eigen::VectorXd& point, Eigen::VectorXd& gradient)>;

/// Goes downhill from `point` until a step gains less than a millionth of the value, or for 100 steps.
Eigen::VectorXd minimise(Eigen::VectorXd point, const Objective& objective);

}  // namespace playheat::pairwise
