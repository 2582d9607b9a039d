// What the page and the command's pictures need to draw an evaluation, whatever its layers.
#pragma once

#include "display/heat_surface.h"
#include "display/storeys.h"

namespace playheat {

/// A box, which at first holds everything.
struct Bounds {
  Vec3 low{-1e9F, -1e9F, -1e9F};
  Vec3 high{1e9F, 1e9F, 1e9F};
  PLAYHEAT_FIELDS(low, high)
};

struct Layout {
  HeatSurface surface;
  Storeys storeys;
  Bounds framed;  ///< What a picture should show: everything, unless the level would be a speck on a plain.
  Bounds inside;  ///< The floor's footprint, from the height of its usual ground up to the first roof above all of it.
  bool enclosed = false;  ///< There is so much roof, or so much scenery, that straight cuts won't open the level up.
  PLAYHEAT_FIELDS(surface, storeys, framed, inside, enclosed)

  std::vector<uint32_t> marker_points;  ///< The floor under each marker, or kNoPoint.
};

/// Throws no_floor for an outline, which has none.
Layout lay_out(const Evaluation& evaluation);

}  // namespace playheat
