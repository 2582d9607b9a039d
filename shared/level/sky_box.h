#pragma once

#include "level/objects.h"
#include "level/scene_surfaces.h"

namespace playheat {

/// Makes sky of a bare box or globe that the rest of the level floats in, unless one of `spawns` is on its bottom.
/// Returns whether there is one.
bool sort_sky_box(SceneSurfaces& sorted, std::span<PartReading> parts, std::span<const Vec3d> spawns);

}  // namespace playheat
