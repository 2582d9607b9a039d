// The sum of single effects (Wang, Sarkar, Carbonetto and Stephens 2020), over blocks of weights: a few blocks may be
// far stronger than the rest, and each is averaged over which block it is.
#pragma once

#include <vector>

#include "base/algebra.h"

namespace playheat {

struct StrongEffects {
  Eigen::VectorXd means;
  Eigen::VectorXd squares;  ///< Of each block's own estimate, times the chance that it is a strong one.
};

/// The log likelihood is w' right - w' system w / 2. Each of `shapes` is a variance for each weight of a block.
StrongEffects strong_effects(const Eigen::MatrixXd& system, const Eigen::VectorXd& right,
                             const std::vector<std::vector<double>>& shapes);

}  // namespace playheat
