// Convex polygons and solids, of which these games' levels are made.
#pragma once

#include <span>
#include <vector>

#include "geometry/ray_caster.h"

namespace playheat::quake {

/// Units from the origin. No engine of the family goes so far.
inline constexpr double kFarthest = 1 << 20;

/// Bounds the work that a file can cause by its size, since a few bytes can describe endless geometry.
class Budget {
 public:
  explicit Budget(size_t file_bytes) : steps_(20'000'000 + 200 * std::min<uint64_t>(file_bytes, 40'000'000)) {}
  void spend(uint64_t steps);
  uint64_t left() const { return steps_; }
  /// For what is stored, and not only worked on.
  void keep(uint64_t corners);

 private:
  uint64_t steps_, corners_ = 0;
};

struct Plane {
  Vec3d normal;
  double offset = 0;

  double height_of(Vec3d point) const { return dot(normal, point) - offset; }
  Plane flipped() const { return {-normal, -offset}; }
};

/// Anticlockwise, seen from the front.
using Polygon = std::vector<Vec3d>;

inline Vec3 narrowed(Vec3d p) { return {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)}; }
inline Vec3d widened(Vec3 p) { return {p.x, p.y, p.z}; }
/// False for NaN too.
inline bool in_world(Vec3d p) { return length(p) < kFarthest; }

/// Twice the area long.
Vec3d area_normal(const Polygon& polygon);
Vec3d middle_of(const Polygon& polygon);
Box box_of(const Polygon& polygon);
Polygon moved(Polygon polygon, Vec3d by);
void add_triangles(const Polygon& polygon, std::vector<Triangle>& triangles);

/// On which sides of a plane something has corners.
struct Reach {
  bool front = false, back = false;
};

/// What lies behind all of its planes.
struct Convex {
  std::vector<Plane> planes;
  std::vector<Polygon> sides;  ///< One a plane. Empty for a plane that doesn't touch the solid.

  Box box() const;
  Reach reach(const Plane& plane, Budget& budget) const;
};

Convex convex_of(std::vector<Plane> planes, Budget& budget);
std::vector<Plane> planes_of(const Box& box);
/// The part of `solid` behind a plane that cuts it, without the planes that no longer touch it.
Convex behind(const Convex& solid, const Plane& plane, Budget& budget);

/// Solids that polygons are cut out of.
class Union {
 public:
  struct Solid {
    std::vector<Plane> planes;
    Box box;
  };
  explicit Union(std::vector<Solid> solids);

  bool contains(Vec3d point, Budget& budget) const;
  /// The pieces of `polygon` that lie in none of the solids. With `any` it stops at the first, and gives up on a
  /// polygon that meets very many.
  std::vector<Polygon> outside(const Polygon& polygon, bool any, Budget& budget) const;

 private:
  std::vector<Solid> solids_;
  RayCaster index_;
};

}  // namespace playheat::quake
