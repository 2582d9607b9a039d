#pragma once

#include "floor/site.h"

namespace playheat {

/// A `lock` marker. The site's graph has every lock open.
struct Lock {
  size_t marker;
  std::vector<size_t> keys;  ///< The markers of which any one opens it. Empty if the level has no key to it.
  std::vector<std::pair<uint32_t, uint32_t>> crossings;  ///< The edges that pass through it, in order.
};

/// A key opens the locks of its own name, apart from words such as door and key: Key_Red opens Door_Locked_Red. Failing
/// that, a lock or a key with no more of a name than that fits any.
std::vector<Lock> find_locks(const Site& site);

/// `graph` without the edges through `shut`.
Graph with_shut(const Graph& graph, std::span<const Lock> shut);

}  // namespace playheat
