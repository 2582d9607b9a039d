#pragma once

#include "floor/analysis/blocks.h"
#include "review/subject.h"

namespace playheat::review {

/// The ways that players have reason to go, over blocks of floor a few strides wide.
struct Network {
  explicit Network(const Subject& subject);

  Blocks blocks;
  Graph graph;  ///< Between the blocks.
  /// The shortest and the nearly shortest, between spawns, objectives, strong items, keys and exits. Lists of blocks.
  std::vector<std::vector<uint32_t>> routes;
  /// For each block, the time to it from any of those routes, or from the way to any other marker.
  std::vector<float> aside;
};

}  // namespace playheat::review
