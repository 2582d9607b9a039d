#pragma once

#include "floor/site.h"

namespace playheat {

/// Khan's position clusters, grown along the floor so that none spans a wall or two storeys. Each is about two player
/// heights across. Gives the cluster of each floor point, numbered from 0.
std::vector<uint32_t> cluster_floor(const Site& site);

}  // namespace playheat
