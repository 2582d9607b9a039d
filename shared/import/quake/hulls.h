// The trees of a Quake or Half-Life .bsp. Its brushes are gone: liquids are leaves of the tree that is drawn, and clip
// is only in the hulls, where every solid is grown by a body so that the body can be treated as a point.
#pragma once

#include "import/quake/lumps.h"

namespace playheat::quake {

inline constexpr int32_t kEmptyLeaf = -1, kSolidLeaf = -2, kWaterLeaf = -3, kSlimeLeaf = -4, kLavaLeaf = -5;

struct Node {
  Plane plane;
  std::array<int32_t, 2> children{};  ///< In front and behind: a node's number, or a leaf's contents.
};

struct Tree {
  const Lump& lump;
  std::span<const Node> nodes;  ///< Every child is among them.
  int32_t root;
  Box bounds;
};

/// The liquids in the tree, and its solids if they are wanted, as a few boxes.
std::vector<Volume> volumes_in(const Tree& drawn, bool with_solids, Budget& budget);

/// Adds the faces that stop `body` and are not drawn, and marks those that are drawn and don't stop it.
void apply_hull(const Tree& hull, const Box& body, const Tree& drawn, std::vector<Face>& faces, Budget& budget);

}  // namespace playheat::quake
