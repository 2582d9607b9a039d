// The faces of brushes and curved patches, as a .map and a Quake 3 .bsp have them.
#pragma once

#include "import/quake/textures.h"

namespace playheat::quake {

struct Brush {
  Entity* entity = nullptr;
  Contents contents = Contents::solid;
  std::vector<Plane> planes;
  std::vector<Texture> textures;  ///< One a plane, as are their names.
  std::vector<std::string_view> names;
};

struct AddedBrushes {
  Union opaque;
  std::vector<size_t> unsound;  ///< The places in the list of those that enclose nothing.
};

/// Gives their entities the brushes' faces and volumes, but for faces that are buried in others of `brushes`.
AddedBrushes add_brushes(std::span<const Brush> brushes, Budget& budget);

/// A grid of quadratic Bézier patches.
struct Patch {
  std::string_view texture;
  size_t width = 0;
  std::vector<Vec3d> controls;  ///< Row by row.
};

void add_patch(const Patch& patch, const Texture& texture, Entity& entity, Budget& budget);

}  // namespace playheat::quake
