#pragma once

#include "import/read_scene.h"
#include "io/files.h"
#include "level/game.h"
#include "level/level.h"

namespace playheat::cli {

/// With the markers of NAME.markers.csv beside it. `map` picks one level of an archive. Errors name the file.
Level read_level(const fs::path& file, const Game& game, std::string_view map = {});

}  // namespace playheat::cli
