// The slab test, in "times": coordinates multiplied by a direction's inverse, so that a difference of two is a distance
// along the rays. A box of origins is tested like one ray, entering with its front and leaving with its back.
#pragma once

#include "geometry/bvh.h"
#include "geometry/ray_direction.h"
#include "geometry/simd.h"

namespace playheat::bvh {

/// The sides of a box, or of a batch of boxes, that come first and last along a direction.
template <class T>
struct Times {
  T first[3], last[3];
};

/// `bound(side, axis)` is a coordinate of the low side (0) or the high side (1).
template <class T, class Bound>
Times<T> times_of(const RayDirection& along, Bound bound) {
  Times<T> times;
#pragma GCC unroll 3
  for (int axis = 0; axis < 3; ++axis) {
    times.first[axis] = bound(along.entry_side[axis], axis) * along.inverse[axis];
    times.last[axis] = bound(1 - along.entry_side[axis], axis) * along.inverse[axis];
  }
  return times;
}

template <class Floats>
struct Entry {
  Floats::batch_bool_type entered;
  Floats distance;
};

/// Whether, and how soon, a ray from anywhere in `origins` can enter `target` within `reach`.
template <class Floats, class Target, class Origins>
Entry<Floats> enter(const Times<Target>& target, const Times<Origins>& origins, Floats reach) {
  const auto in = [&](int axis) { return Floats(target.first[axis] - origins.last[axis]); };
  const auto out = [&](int axis) { return Floats(target.last[axis] - origins.first[axis]); };
  const Floats entry = greater(greater(in(0), in(1)), greater(in(2), Floats(0.0F)));
  return {entry <= lesser(lesser(out(0), out(1)), lesser(out(2), reach)), entry};
}

/// A bit for each child that is entered. Its distance goes to `entries`.
template <class Floats, class Origins>
uint32_t enter_children(const Node& node, const RayDirection& along, const Times<Origins>& origins, float reach,
                        float* entries) {
  uint32_t children = 0;
#pragma GCC unroll 2
  for (size_t lane = 0; lane < kWidth; lane += Floats::size) {
    const auto bound = [&](int side, int axis) { return Floats::load_aligned(node.bounds[side][axis] + lane); };
    const auto [entered, distance] = enter(times_of<Floats>(along, bound), origins, Floats(reach));
    distance.store_aligned(entries + lane);
    children |= entered.mask() << lane;
  }
  return children;
}

/// A child that a walk has yet to visit.
struct Waiting {
  uint32_t child;
  float entry;
};

/// Adds to the run of a stack from `first` to `top`, keeping the nearest on top.
inline void push_in_order(const Waiting* first, Waiting*& top, Waiting waiting) {
  Waiting* place = top++;
  for (; place != first && place[-1].entry < waiting.entry; --place) *place = place[-1];
  *place = waiting;
}

}  // namespace playheat::bvh
