#pragma once

#include <CLI/CLI.hpp>

#include "io/files.h"
#include "validation/train.h"

namespace playheat::cli {

/// The options of the commands that learn from a study. It must outlive the parsing of the command line.
struct LearningOptions {
  /// Adds the study, --method, --rating, --exclude, --without, --mode, --seed, --telemetry-axes and Khan's settings.
  void add_to(CLI::App& command);

  /// Reads the study and tells the user what was left out.
  TrainingSet read(const Progress& progress, Trails trails = Trails::discard) const;

  std::string folder;
  StudyOptions study;
  TrainOptions training;
};

fs::path heat_file(const fs::path& folder, const Site& site);
/// `heat` is by map, and may be empty for some.
void write_heat(const fs::path& folder, const TrainingSet& set, std::span<const std::vector<float>> heat);

}  // namespace playheat::cli
