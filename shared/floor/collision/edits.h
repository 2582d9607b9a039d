#pragma once

#include "level/level.h"

namespace playheat {

constexpr bool is_edit(const Marker& marker) {
  return marker.kind == MarkerKind::block || marker.kind == MarkerKind::opening;
}

/// Adds the `block` markers to the mesh and cuts the `opening` markers out of it, in the order of the list.
Level with_edits(Level level);

}  // namespace playheat
