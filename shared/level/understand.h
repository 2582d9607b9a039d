#pragma once

#include "import/scene.h"
#include "level/game.h"
#include "level/level.h"

namespace playheat {

/// Settles units and axes, sorts surfaces by their names, and joins the scene's own markers to `markers`. The game's
/// unit and axis win over the file's. Throws unclear_units rather than guess badly.
Level understand_scene(std::string name, const Scene& scene, std::vector<Marker> markers, Game game);

}  // namespace playheat
