#pragma once

#include "floor/graph.h"

namespace playheat {

/// For each point, one of those that it can both reach and be reached from, the same for all of them (Kosaraju's
/// algorithm).
std::vector<uint32_t> strong_components(const Graph& graph, const Graph& reversed);

}  // namespace playheat
