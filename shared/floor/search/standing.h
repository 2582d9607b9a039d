#pragma once

#include "floor/collision/nearby_faces.h"

namespace playheat {

/// A square of the plan. `x` and `z` count the finest cells to its low corner.
struct Cell {
  int32_t x = 0, z = 0;
  uint8_t coarseness = 0;

  int32_t span() const { return 1 << coarseness; }
};

/// Somewhere that the body fits, whether or not it can get there.
struct Spot {
  Vec3 feet;
  float area = 0;
  Cell cell;
  bool open = false;  ///< Floor all over its cell, and nothing to bump into anywhere on it.
  bool slow = false;  ///< Crouching or wading.
  bool visible = false;
  bool on_door = false;
};

/// Appends a spot for each storey of `cell`.
void find_spots(NearbyFaces& nearby, Cell cell, std::vector<Spot>& spots);

}  // namespace playheat
