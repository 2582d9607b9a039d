// Measures of convex polygons and triangles, seen from above.
#pragma once

#include <utility>

#include "floor/collision/polygon.h"

namespace playheat {

inline Vec3 mean_corner(const Polygon& polygon) {
  Vec3 offset;
  for (int i = 1; i < polygon.size(); ++i) offset += polygon[i] - polygon[0];
  return polygon[0] + offset / static_cast<float>(polygon.size());
}

/// The least and greatest of dot(direction, corner).
inline std::pair<float, float> extent_along(const Polygon& polygon, Vec3 direction) {
  std::pair extent(kInfinity, -kInfinity);
  for (int i = 0; i < polygon.size(); ++i) {
    const float along = dot(direction, polygon[i]);
    extent = {std::min(extent.first, along), std::max(extent.second, along)};
  }
  return extent;
}

/// The two corners that are farthest apart, seen from above.
inline std::pair<Vec3, Vec3> plan_ends(const Polygon& polygon) {
  std::pair ends(polygon[0], polygon[0]);
  for (int i = 0; i < polygon.size(); ++i) {
    for (int j = 0; j < i; ++j) {
      if (ground_distance(polygon[i], polygon[j]) > ground_distance(ends.first, ends.second)) {
        ends = {polygon[i], polygon[j]};
      }
    }
  }
  return ends;
}

enum class Overlap : uint8_t { none, partial, whole };

/// How much of the plan of `box` a triangle covers, which mostly saves cutting it. `facing` is its normal's y.
inline Overlap overlap_of(const Triangle& t, float facing, const Box& box) {
  bool covers = true;
  for (size_t edge = 0; edge < 3; ++edge) {
    int inside = 0;
    for (const Vec3 corner : {box.low, Vec3{box.low.x, 0, box.high.z}, box.high, Vec3{box.high.x, 0, box.low.z}}) {
      inside += plan_turn(t[edge], t[(edge + 1) % 3], corner) * facing <= 0;
    }
    if (inside == 0) return Overlap::none;
    covers &= inside == 4;
  }
  return covers ? Overlap::whole : Overlap::partial;
}

}  // namespace playheat
