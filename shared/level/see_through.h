#pragma once

#include "level/objects.h"
#include "level/scene_surfaces.h"

namespace playheat {

/// Among the parts that are plainly solid so far, makes glass and grates stop players only, and leaves out grass,
/// leaves and decals.
void sort_see_through(SceneSurfaces& sorted, std::span<PartReading> parts);

}  // namespace playheat
