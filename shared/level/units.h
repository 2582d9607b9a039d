#pragma once

#include <span>

#include "import/scene.h"
#include "level/game.h"

namespace playheat {

struct Units {
  Up up;
  double metres_per_unit;
  std::vector<std::string> notices;
};

/// From the game, else the file, else a preset, else the shape of the level: `indices` are its sound, solid triangles,
/// and there is one. Throws unclear_units rather than guess badly.
Units settle_units(const Scene& scene, std::span<const uint32_t> indices, std::span<const Vec3d> spawns,
                   const Game& game);

}  // namespace playheat
