#pragma once

#include <bit>
#include <cstdint>

#include "base/vec.h"

namespace playheat::bvh {

/// A point seen along a direction: `u` and `v` across it, `depth` on the axis nearest to it.
template <class T>
struct Projected {
  T u, v, depth;
};

/// What all rays in one direction have in common.
struct RayDirection {
  explicit RayDirection(Vec3 direction) {
    const float along[3] = {direction.x, direction.y, direction.z};
    // As integers, sizes keep their order, and WebAssembly can choose between them without a branch.
    const auto size_of = [](float value) { return std::bit_cast<int32_t>(std::abs(value)); };
    const int32_t x = size_of(along[0]), y = size_of(along[1]), z = size_of(along[2]);
    depth_axis = y > std::max(x, z) ? 1 : z > x ? 2 : 0;
    u_axis = depth_axis == 0 ? 2 : 0;
    v_axis = depth_axis == 1 ? 2 : 1;
    u_per_depth = along[u_axis] / along[depth_axis];
    v_per_depth = along[v_axis] / along[depth_axis];
    metres_per_depth = 1 / along[depth_axis];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
      entry_side[axis] = std::signbit(along[axis]);
      // A finite inverse keeps NaNs out of the box test of a ray along an axis.
      const auto size = std::bit_cast<float>(std::max(size_of(along[axis]), size_of(1e-24F)));
      inverse[axis] = std::copysign(1 / size, along[axis]);
    }
  }

  /// False for a direction that is zero or NaN.
  bool usable() const { return std::abs(u_per_depth) <= 1 && std::abs(v_per_depth) <= 1; }

  /// Shears space so that the direction lies along an axis. `coordinate(axis)` is of one point, or of a batch.
  template <class Coordinate>
  auto project(Coordinate coordinate) const {
    auto depth = coordinate(depth_axis);
    return Projected<decltype(depth)>{coordinate(u_axis) - depth * u_per_depth,
                                      coordinate(v_axis) - depth * v_per_depth, depth};
  }

  int u_axis, v_axis, depth_axis;
  float u_per_depth, v_per_depth, metres_per_depth;
  int entry_side[3];  ///< 0 where rays enter a box by its low side, 1 by its high side.
  float inverse[3];
};

}  // namespace playheat::bvh
