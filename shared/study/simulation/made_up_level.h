#pragma once

#include "base/random.h"
#include "import/scene.h"
#include "level/marker.h"

namespace playheat {

/// In metres, with y up.
struct MadeUpLevel {
  Scene scene;
  std::vector<Marker> markers;
};

/// A walled square of plazas, roofed warrens, colonnades and terraces, in a random arrangement.
MadeUpLevel make_up_level(Random& random);

}  // namespace playheat
