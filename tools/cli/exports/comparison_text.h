#pragma once

#include "compare/comparison.h"

namespace playheat::cli {

/// Both give places in the coordinates of the new level's file, whose frame is `frame`.
std::vector<std::string> comparison_lines(const Comparison& comparison, const Frame& frame);
std::string comparison_json(const Comparison& comparison, const Frame& frame);

}  // namespace playheat::cli
