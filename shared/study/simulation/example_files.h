#pragma once

#include "study/simulation/simulated_study.h"

namespace playheat {

/// The study as a folder: each file's path and text. playthroughs.csv comes last, so that a folder that is only partly
/// written is not taken for a study.
std::vector<std::pair<std::string, std::string>> example_files(const SimulatedStudy& simulated);

}  // namespace playheat
