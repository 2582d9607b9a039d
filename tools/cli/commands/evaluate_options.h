#pragma once

#include "commands/level_options.h"
#include "enjoyment/model.h"
#include "evaluation/evaluate.h"
#include "io/files.h"

namespace playheat::cli {

/// The bundled one, for an empty path.
Model read_model(const std::string& path);

/// The options of every command that paints levels. It must outlive the parsing of the command line.
class EvaluationOptions {
 public:
  /// Adds --model, --markers, --rules, --paths, --seed and the options that say how to read a level.
  void add_to(CLI::App& command);

  /// Read on first use.
  const Model& model();
  const Rules& rules();
  /// Once the two above have been read, these two may be called from several threads.
  Level read(const fs::path& level_file);
  Player player_of(const Level& level) { return level.player.value_or(model().player); }
  Evaluation evaluate(const Level& level, const Progress& progress = {}, std::optional<Telemetry> telemetry = {},
                      const PlaytestQuery& query = {});
  /// Both, with the file's name in any error.
  Evaluation evaluate(const fs::path& level_file, const Progress& progress = {});

  const std::string& game_file() const { return level_.game_file; }

 private:
  LevelOptions level_;
  std::string model_file_, markers_file_, rules_file_;
  EvaluateOptions options_;
  std::optional<Model> model_;
  std::optional<Rules> rules_;
};

}  // namespace playheat::cli
