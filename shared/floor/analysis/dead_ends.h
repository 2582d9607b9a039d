#pragma once

#include "floor/site.h"

namespace playheat {

/// Parts of the floor, from a corridor's stub to a side room, whose only way in or out is one neck a few strides
/// wide. Each is a list of points.
std::vector<std::vector<uint32_t>> dead_ends(const Site& site);

}  // namespace playheat
