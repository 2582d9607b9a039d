#pragma once

#include "level/level.h"
#include "level/objects.h"

namespace playheat {

/// What becomes of a thing's triangles; nothing if they are left out. A marker's mesh is its placeholder only if it
/// is about a player's size, which takes the unit to tell.
std::optional<Surface> surface_of(const Thing& thing, const Scene& scene, const Frame& frame, float player_height);

/// Adds the things' markers to a level that has its mesh, but none that it has already.
void add_scene_markers(std::span<const Thing> things, const Scene& scene, float player_height, Level& level);

}  // namespace playheat
