// Woop, Benthin and Wald, "Watertight ray/triangle intersection" (2013), with one change: corners and origins are
// projected separately, so that parallel rays share a triangle's projection.
#pragma once

#include "geometry/bvh.h"
#include "geometry/ray_direction.h"
#include "geometry/simd.h"

namespace playheat::bvh {

/// A triangle seen along a direction, as the terms that don't depend on the origin.
enum Term : uint8_t {
  kAU,
  kAV,
  kBU,
  kBV,
  kCU,
  kCV,
  kLowU,
  kLowV,
  kHighU,
  kHighV,
  kDepthOfA,
  kDepthToB,
  kDepthToC,
  kTerms
};

/// Of a leaf's triangles from `lane` on.
template <class Floats>
std::array<Floats, kTerms> project_triangles(const Leaf& leaf, size_t lane, const RayDirection& along) {
  const auto corner = [&](int i) {
    return along.project([&](int axis) { return Floats::load_aligned(leaf.corners[i][axis] + lane); });
  };
  const Projected<Floats> a = corner(0), b = corner(1), c = corner(2);
  const Floats low_u = lesser(lesser(a.u, b.u), c.u), high_u = greater(greater(a.u, b.u), c.u);
  const Floats low_v = lesser(lesser(a.v, b.v), c.v), high_v = greater(greater(a.v, b.v), c.v);
  return {a.u, a.v, b.u, b.v, c.u, c.v, low_u, low_v, high_u, high_v, a.depth, b.depth - a.depth, c.depth - a.depth};
}

template <class Floats>
struct Crossing {
  Floats::batch_bool_type hit;
  Floats distance;  ///< May be -0.
};

/// One ray against a batch of triangles, or a batch of rays against one, with `term(Term)` giving the triangles. Two
/// triangles compute the same products for the edge that they share, so no ray passes between them.
template <class Floats, class Terms>
Crossing<Floats> cross_triangle(const Projected<Floats>& origin, const RayDirection& along, Terms term) {
  const Floats au = term(kAU) - origin.u, av = term(kAV) - origin.v;
  const Floats bu = term(kBU) - origin.u, bv = term(kBV) - origin.v;
  const Floats cu = term(kCU) - origin.u, cv = term(kCV) - origin.v;
  const Floats weight_a = bu * cv - bv * cu, weight_b = cu * av - cv * au, weight_c = au * bv - av * bu;
  const Floats zero(0.0F);
  const auto same_side =
      (lesser(lesser(weight_a, weight_b), weight_c) >= zero) | (greater(greater(weight_a, weight_b), weight_c) <= zero);
  // Far along the line of a sliver, rounding alone decides the weights' signs.
  const auto within_bounds =
      (term(kLowU) <= origin.u) & (term(kLowV) <= origin.v) & (term(kHighU) >= origin.u) & (term(kHighV) >= origin.v);
  // NaN for a triangle seen edge-on.
  const Floats rise = quotient(weight_b * term(kDepthToB) + weight_c * term(kDepthToC), weight_a + weight_b + weight_c);
  const Floats distance = ((term(kDepthOfA) - origin.depth) + rise) * along.metres_per_depth;
  return {same_side & within_bounds & (distance >= zero), distance};
}

}  // namespace playheat::bvh
