// Exact collision tests. Faces are sliced to the body's heights and judged from above, so a railing or a paper-thin
// wall stops the body as surely as a thick one, where rays could slip past.
#pragma once

#include <span>

#include "floor/collision/obstacles.h"
#include "floor/collision/polygon.h"

namespace playheat {

struct Footing {
  const Face* face = nullptr;
  float height = -kInfinity;
};

/// The faces in one box, fetched once for many tests. One to a thread.
class NearbyFaces {
 public:
  explicit NearbyFaces(const Obstacles& world) : obstacles(world), body(world.body) {}

  /// Tests after this may reach anywhere in `box`. No result depends on the order of the faces, which an edit changes.
  void gather(const Box& box) { find(box, faces_); }
  /// The same from those that `wider` has gathered.
  void pick(const NearbyFaces& wider, const Box& box);
  std::span<const Face* const> faces() const { return faces_; }

  /// The highest walkable face within `tolerance` of the height of `p`.
  Footing footing(Vec3 p, float tolerance) const;
  /// Whether an upright cylinder, from `low` to `high` above its base, moves freely from `from` to `to`.
  bool sweeps_freely(Vec3 from, Vec3 to, float radius, float low, float high) const;

  /// Takes note of what a body standing within `reach` of `feet` could touch, for `freed`.
  void slice(Vec3 feet, float reach);
  /// A place near `feet`, at the same height and within the plan of `pen`, where the body touches none of that.
  std::optional<Vec3> freed(Vec3 feet, const Box& pen) const;

  const Obstacles& obstacles;
  const Body& body;

 private:
  /// Four sides of slices, seen from above.
  struct Sides {
    alignas(Quad) std::array<float, Quad::size> x, z, dx, dz, per_squared;
  };

  void find(const Box& box, std::vector<const Face*>& faces) const;
  /// Some that include those in a cylinder's way. Valid until the next call.
  std::span<const Face* const> faces_for(Vec3 from, Vec3 to, float radius, float low, float high) const;
  /// From the nearest slice to `feet`, or any way that is a radius long if none is as near.
  Vec3 away_from_slices(Vec3 feet) const;

  mutable std::vector<uint32_t> found_;
  mutable std::vector<const Face*> narrowed_;
  std::vector<const Face*> faces_;
  std::vector<Sides> sides_;
  std::vector<Polygon> wide_slices_;  ///< Those that have an inside.
};

/// The box that a cylinder passes through.
inline Box swept_box(Vec3 from, Vec3 to, float radius, float low, float high) {
  Box box{from, from};
  box.add(to);
  return {box.low + Vec3{-radius, low, -radius}, box.high + Vec3{radius, high, radius}};
}

}  // namespace playheat
