// Lighter stand-ins for what would not fit in a link.
#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

/// At most `triangles` of them, on a subset of the vertices, which must be welded. Small things go first.
Mesh simplified(Mesh mesh, size_t triangles);

/// Doubles the floor's spacing. Each new point is one of the old, with its values, and the area of those it replaces.
void thin_floor(Evaluation& evaluation);

}  // namespace playheat
