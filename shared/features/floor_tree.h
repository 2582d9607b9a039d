#pragma once

#include <array>
#include <span>

#include "floor/floor_plan.h"

namespace playheat {

/// The floor's points in an octree of the level's own grid, so that an edit changes only the nodes that hold it.
/// It looks the same turned or mirrored about the origin, as a symmetric level does.
class FloorTree {
 public:
  static constexpr size_t kSamples = 16;

  struct Node {
    Vec3 centre, half;  ///< Of the box round its points, and half its size.
    float area = 0;
    uint32_t first_child = 0, children = 0;
    /// A point from each sixteenth of its area. Any run of 2, 4 or 8 that starts at a multiple of that is close
    /// together.
    std::array<uint32_t, kSamples> samples;
  };

  FloorTree() = default;
  explicit FloorTree(const FloorPlan& floor);

  /// Sums a value for each point by node.
  std::vector<float> sums(std::span<const float> values) const;

  std::vector<Node> nodes;  ///< The root is first, and parents come before their children.

 private:
  struct Entry;

  void fill(uint32_t node, std::span<Entry> entries, const FloorPlan& floor);

  std::vector<uint32_t> leaf_of_point_;
};

}  // namespace playheat
