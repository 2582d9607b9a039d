// What the games make of an entity, whatever the format that it came in.
#pragma once

#include "import/quake/match.h"
#include "import/quake/parts.h"

namespace playheat::quake {

/// Its faces, and for a mover the places where it stops and the rides between them.
void add_body(const Entity& entity, const Match& match, Parts& parts);

/// Spawns, objectives and items.
void add_places(const Match& match, Parts& parts);

/// Liquids, ladders, teleporters, jump pads and what hurts.
void add_volumes(const Match& match, Parts& parts, Budget& budget);

}  // namespace playheat::quake
