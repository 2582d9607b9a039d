#pragma once

#include "evaluation/heat_accuracy.h"
#include "validation/findings.h"

namespace playheat {

/// Where one person said that a level is good and bad.
struct Painting {
  std::string painter;
  PaintClasses classes;
};

struct ValidateOptions {
  std::vector<std::vector<Painting>> paintings;  ///< By map; or empty.
  bool paint_every_map = false;
  bool learning_curve = false;
  size_t most_folds = kMostFolds;
};

struct Validation {
  Findings findings;
  /// By map, from the fit that left it out. Empty where it was not needed, or the map has no ratings.
  std::vector<std::vector<float>> heat;
  std::vector<std::string> notices;
};

Validation validate(const Learner& learner, ValidateOptions options, const Progress& progress = {});

}  // namespace playheat
