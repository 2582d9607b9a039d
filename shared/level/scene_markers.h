#pragma once

#include "level/objects.h"
#include "level/scene_surfaces.h"

namespace playheat {

/// Gives each object's triangles their surface. A marker's mesh is its placeholder only if it is about a player's
/// size, which takes the unit to tell.
void sort_objects(SceneSurfaces& sorted, SceneObjects& found);

/// Adds the objects' markers to the level, but none that it has already.
void add_scene_markers(std::span<const SceneObject> objects, SceneSurfaces& sorted, Level& level);

}  // namespace playheat
