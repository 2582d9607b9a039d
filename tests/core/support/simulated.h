#pragma once

#include "study/files/memory_files.h"
#include "study/read/read_study.h"
#include "study/simulation/simulated_study.h"

namespace playheat::testing {

/// In the folder "simulated". `study` must outlive the result.
inline MemoryFiles files_of(const SimulatedStudy& study) {
  MemoryFiles files;
  for (const auto& [name, contents] : study.files) files.contents["simulated" / FilePath(name)] = contents;
  files.level_reader = [&study](const FilePath& file, const Game& /*game*/) {
    return *std::ranges::find(study.levels, file.stem().string(), &Level::name);
  };
  return files;
}

inline Study simulated_study(const SimulationOptions& options) {
  return read_study(files_of(simulate_study(options)), "simulated");
}

}  // namespace playheat::testing
