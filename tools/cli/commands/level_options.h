#pragma once

#include <CLI/CLI.hpp>

#include "level/game.h"

namespace playheat::cli {

/// The options that say how to read a level. It must outlive the parsing of the command line.
struct LevelOptions {
  /// Adds --game, --preset, --map, --mode, --take, --up and --metres-per-unit.
  void add_to(CLI::App& command);
  /// The flags win over the game file, which wins over the preset.
  Game game() const;

  std::string game_file;
  std::string preset;
  std::string up;
  std::string map;
  std::string mode;
  std::vector<std::string> taken;
  std::optional<double> metres_per_unit;
};

}  // namespace playheat::cli
