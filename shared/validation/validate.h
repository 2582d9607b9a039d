#pragma once

#include "validation/findings.h"

namespace playheat {

struct ValidateOptions {
  bool paint_every_map = false;
  bool learning_curve = false;
  std::optional<size_t> most_folds;
};

struct Validation {
  Findings findings;
  /// By map, from the fit that left it out. Empty where it was not needed, or the map has no opinions.
  std::vector<std::vector<float>> heat;
  std::vector<std::string> notices;
};

Validation validate(const Learner& learner, const ValidateOptions& options, const Progress& progress = {});

}  // namespace playheat
