// Which of a level's nodes were taken as what, and why.
#pragma once

#include "level/level.h"

namespace playheat::cli {

/// A line for each kind and reason, with a few of its nodes. Those that are plainly solid are left out.
std::vector<std::string> import_summary(const Level& level);

/// A row for every part.
std::string import_csv(const Level& level);

}  // namespace playheat::cli
