#pragma once

#include "import/read_scene.h"
#include "io/files.h"
#include "level/game.h"
#include "level/level.h"

namespace playheat::cli {

/// With its own markers and those of NAME.markers.csv beside it, or else with only those of `markers_file`. `map` picks
/// one level of an archive. Errors name the file.
Level read_level(const fs::path& file, const Game& game, std::string_view map = {}, const fs::path& markers_file = {});

/// With those of its subfolders, by their paths from `folder`. Throws if there are none.
std::vector<std::string> level_files_in(const fs::path& folder);

}  // namespace playheat::cli
