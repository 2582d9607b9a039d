#pragma once

#include <bit>

#include "geometry/box_test.h"
#include "geometry/ray_caster.h"
#include "geometry/triangle_test.h"

namespace playheat::bvh {

/// One ray, against all of a node's boxes or all of a leaf's triangles at once.
template <class Floats>
class Ray {
 public:
  Ray(Vec3 origin, const RayDirection& along) : along_(along) {
    const float from[3] = {origin.x, origin.y, origin.z};
    const Projected<float> projected = along.project([&](int axis) { return from[axis]; });
    origin_ = {projected.u, projected.v, projected.depth};
    const float slack = slack_at(origin);
    const float margin[2] = {-slack, slack};
    times_ = times_of<Floats>(along, [&](int side, int axis) { return from[axis] + margin[side]; });
  }

  /// The nearest hit within `reach` in the part of the tree under `start`.
  Hit nearest_hit(const Tree& tree, uint32_t start, float reach) const {
    Hit hit{reach};
    Waiting stack[kStackSize];
    Waiting* top = stack;
    for (uint32_t next = start;;) {
      if (next & kLeafBit) {
        shorten(tree.leaves[next & ~kLeafBit], hit);
      } else {
        const Node& node = tree.nodes[next];
        alignas(32) float entries[kWidth];
        if (uint32_t entered = enter_children<Floats>(node, along_, times_, hit.distance, entries)) {
          const auto lowest_entered = [&] {
            const int i = std::countr_zero(entered);
            return Waiting{node.children[i], entries[i]};
          };
          const Waiting* first = top;
          Waiting nearest = lowest_entered();
          for (entered &= entered - 1; entered != 0; entered &= entered - 1) {
            Waiting other = lowest_entered();
            if (other.entry < nearest.entry) std::swap(other, nearest);
            push_in_order(first, top, other);
          }
          next = nearest.child;
          continue;
        }
      }
      do {
        if (top == stack) return hit;
      } while ((--top)->entry > hit.distance);
      next = top->child;
    }
  }

  [[gnu::always_inline]] bool hits_any(const Tree& tree, float reach, Blockers& recent) const {
    for (uint32_t& leaf : recent.leaves) {
      if (leaf >= tree.leaves.size() || !hits(tree.leaves[leaf], reach)) continue;
      std::swap(leaf, recent.leaves[0]);
      return true;
    }
    uint32_t stack[kStackSize];
    stack[0] = 0;
    for (uint32_t* top = stack + 1; top != stack;) {
      const uint32_t next = *--top;
      if (next & kLeafBit) {
        if (!hits(tree.leaves[next & ~kLeafBit], reach)) continue;
        recent.leaves = {next & ~kLeafBit, recent.leaves[0]};
        return true;
      }
      const Node& node = tree.nodes[next];
      alignas(32) float entries[kWidth];
      uint32_t entered = enter_children<Floats>(node, along_, times_, reach, entries);
      for (; entered != 0; entered &= entered - 1) *top++ = node.children[std::countr_zero(entered)];
    }
    return false;
  }

 private:
  [[gnu::always_inline]] bool hits(const Leaf& leaf, float reach) const {
    for (size_t lane = 0; lane < kWidth && leaf.triangles[lane] != Leaf::kUnused; lane += Floats::size) {
      const auto terms = project_triangles<Floats>(leaf, lane, along_);
      const Crossing<Floats> crossing = cross_triangle(origin_, along_, [&](Term term) { return terms[term]; });
      if (xsimd::any(crossing.hit & (crossing.distance < Floats(reach)))) return true;
    }
    return false;
  }

  /// Of triangles at the same distance, the first given wins.
  [[gnu::always_inline]] void shorten(const Leaf& leaf, Hit& hit) const {
    for (size_t lane = 0; lane < kWidth && leaf.triangles[lane] != Leaf::kUnused; lane += Floats::size) {
      const auto terms = project_triangles<Floats>(leaf, lane, along_);
      const Crossing<Floats> crossing = cross_triangle(origin_, along_, [&](Term term) { return terms[term]; });
      alignas(32) float distances[Floats::size];
      xsimd::abs(crossing.distance).store_aligned(distances);
      for (uint32_t hits = (crossing.hit & (crossing.distance <= Floats(hit.distance))).mask(); hits != 0;
           hits &= hits - 1) {
        const int i = std::countr_zero(hits);
        const uint32_t triangle = leaf.triangles[lane + i];
        if (distances[i] < hit.distance || (distances[i] == hit.distance && hit && triangle < hit.triangle)) {
          hit = {distances[i], triangle};
        }
      }
    }
  }

  const RayDirection& along_;
  Projected<Floats> origin_;
  Times<Floats> times_;
};

}  // namespace playheat::bvh
