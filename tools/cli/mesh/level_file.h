#pragma once

#include "import/scene.h"
#include "io/files.h"
#include "level/game.h"
#include "level/level.h"

namespace playheat::cli {

/// By its extension: glTF, GLB, OBJ, FBX, STL or PLY.
bool is_level_file(const fs::path& file);

/// Errors name the file.
Scene read_scene(const fs::path& file);

/// The scene with the markers of NAME.markers.csv beside it, named after the file.
Level read_level(const fs::path& file, const Game& game);

}  // namespace playheat::cli
