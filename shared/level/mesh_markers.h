// Markers from the shapes of lifts and ladders. Everything here is in metres, along the file's axes.
#pragma once

#include <optional>

#include "geometry/ray_caster.h"
#include "level/pieces.h"

namespace playheat {

struct Ends {
  Vec3 at;
  Vec3 to;
};

/// From the foot to the head, which for a leaning ladder is not straight above it.
Ends ladder_ends(const Piece& ladder);

/// From the bottom of its travel to the top, if it has anywhere to go.
std::optional<Ends> lift_ends(const Box& lift, const RayCaster& solids);

}  // namespace playheat
