// Convex polygons: what is left of a triangle after some cuts. "Plan" means seen from above.
#pragma once

#include <utility>

#include "geometry/mesh.h"

namespace playheat {

class Polygon {
 public:
  Polygon() {}  // NOLINT(modernize-use-equals-default): the union's constructor would be deleted.
  explicit Polygon(const Triangle& t) : count_(3) { std::ranges::copy(t, corners_); }

  /// The triangle's part between two heights. Of an upright one, only the two ends of that part's plan are kept.
  static Polygon slab_of(const Triangle& triangle, float low, float high, bool is_upright);
  /// The part of the box's plan that the triangle's covers, at no height, and whether that is all of it.
  static std::pair<Polygon, bool> plan_under(const Triangle& triangle, const Box& box);

  bool empty() const { return count_ == 0; }
  int size() const { return count_; }
  Vec3 operator[](int i) const { return corners_[i]; }

  /// The part where dot(normal, p) <= offset.
  Polygon cut(Vec3 normal, float offset) const;
  Polygon between_heights(float low, float high) const;
  Polygon within_plan_of(const Box& box) const;

  Box bounds() const;
  float plan_area() const;
  Vec3 middle() const;
  /// The plan's closest point to `p`, which is `p` itself inside it. Its height is that of `p`.
  Vec3 plan_closest(Vec3 p) const;
  bool plan_contains(Vec3 p) const;
  /// Whether the plan comes within `radius` of the segment.
  bool plan_touches(Vec3 from, Vec3 to, float radius) const;

 private:
  /// Each of a box's six faces can add a corner, and rounding a few more.
  static constexpr int kMostCorners = 12;

  /// The part where `excess(corner)` is at most 0.
  Polygon without(auto excess) const;

  // In a union so that they start unset: clearing them took longer than most cuts. The spare one takes stray writes.
  union {
    Vec3 corners_[kMostCorners + 1];
  };
  int count_ = 0;
};

/// Twice the signed area of the plan of a, b, c.
inline float plan_turn(Vec3 a, Vec3 b, Vec3 c) { return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x); }

}  // namespace playheat
