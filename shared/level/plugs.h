#pragma once

#include "level/objects.h"
#include "level/scene_surfaces.h"

namespace playheat {

/// The solid parts that exactly fill an opening in another node and stick out at both ends. That is how a Boolean's
/// cutter lies, and files seldom say that it was hidden. It is also how a barricade lies, so only the user can tell.
std::vector<size_t> find_plugs(const SceneSurfaces& sorted, std::span<const PartReading> parts);

}  // namespace playheat
