#pragma once

#include <span>

#include "base/progress.h"
#include "evaluation/evaluation.h"

namespace playheat {

struct RankedLevel {
  std::string name;
  std::string problem;          ///< Why it could not be evaluated, and then it has no figures.
  std::vector<Figure> figures;  ///< The first is the one to sort by.
  std::string findings;         ///< Their ids.
};

/// Best first, and those with a problem last. Throws if `evaluate` refuses them all.
std::vector<RankedLevel> rank_levels(std::span<const std::string> names,
                                     const std::function<Evaluation(const std::string& name)>& evaluate,
                                     const Progress& progress = {});

}  // namespace playheat
