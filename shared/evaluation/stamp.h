#pragma once

#include "level/level.h"

namespace playheat {

/// The same for levels whose surfaces and units are, whatever their names, markers and order of triangles.
std::string stamp_of(const Level& level);

}  // namespace playheat
