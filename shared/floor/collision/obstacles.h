#pragma once

#include "floor/collision/body.h"
#include "floor/collision/polygon.h"
#include "floor/collision/zones.h"
#include "geometry/quick_box.h"
#include "geometry/ray_caster.h"

namespace playheat {

/// A triangle as movement sees it. Which way it is wound plays no part.
struct Face {
  QuickBox box;
  Triangle corners;
  float gradient_x = 0, gradient_z = 0;  ///< Only if walkable.
  bool walkable = false;
  bool upright = false;  ///< Its plan is a line.
  bool blocks = false;
  bool visible = false;
  bool sky = false;

  /// Of its plane. Only if walkable.
  float height_at(Vec3 p) const {
    return corners[0].y + gradient_x * (p.x - corners[0].x) + gradient_z * (p.z - corners[0].z);
  }
  /// Whether `p` is straight above or below it, edges included.
  bool covers(Vec3 p) const {
    // Measured from p, an edge gives the same product in both its triangles, so none falls between them.
    const float a = plan_turn(p, corners[0], corners[1]), b = plan_turn(p, corners[1], corners[2]),
                c = plan_turn(p, corners[2], corners[0]);
    const Quad turns(a, b, c, 0);
    return (xsimd::all(turns >= Quad(0.0F)) || xsimd::all(turns <= Quad(0.0F))) && a + b + c != 0 &&
           box.overlaps(QuickBox({{p.x, -kInfinity, p.z}, {p.x, kInfinity, p.z}}));
  }
};

/// Everything that a body can stand on or bump into.
struct Obstacles {
  /// Reuses `sight` if the level has only visible surfaces.
  Obstacles(const Level& level, const Body& of, const RayCaster& sight);

  Body body;
  Zones zones;
  std::vector<Face> faces;
  RayCaster caster;  ///< Over `faces`.

  /// How far a ray gets before a face that stops players.
  float free_distance(Vec3 origin, Vec3 direction, float reach) const;
  bool in_line(Vec3 from, Vec3 to, Blockers& recent) const;
  bool in_line(Vec3 from, Vec3 to) const {
    Blockers none;
    return in_line(from, to, none);
  }

 private:
  bool all_block_ = true;
};

/// A box round every face that only one of the two has. Nothing if the others are not in the same order.
std::optional<Box> change_between(const Obstacles& before, const Obstacles& after);

}  // namespace playheat
