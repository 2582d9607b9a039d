#pragma once

#include "floor/graph.h"

namespace playheat {

/// The time from the nearest source to each point, or infinity. On a reversed graph, the time to the nearest source.
std::vector<float> travel_seconds(const Graph& graph, std::span<const uint32_t> sources);

}  // namespace playheat
