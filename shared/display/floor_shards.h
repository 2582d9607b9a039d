// Cuts the level's walkable triangles into shards, each within one cell of the floor and on one side of every wall.
#pragma once

#include "display/floor_cells.h"
#include "evaluation/evaluation.h"
#include "floor/collision/polygon.h"
#include "geometry/ray_caster.h"

namespace playheat {

struct Shard {
  Polygon outline;
  uint32_t point;  ///< The floor point that it is seen from, in its cell or one beside it.
  bool invented;   ///< No visible triangle is there, so it is flat, at its point's height.
  bool uncut;      ///< A small triangle on open ground, which may reach into the cells around.
};

/// Holds scratch space: use one on each thread.
class ShardCutter {
 public:
  /// `caster` holds the evaluation's triangles, and `cells` its floor points.
  ShardCutter(const Evaluation& evaluation, const RayCaster& caster, const CellTable& cells);

  /// Valid until the next call. `cell` may have no points: floor along a wall belongs to the points beside it.
  const std::vector<Shard>& cut(GridCell cell);

 private:
  enum class Extent : uint8_t {
    part,
    whole,    ///< It fills the cell.
    uncut,    ///< A triangle that this cell draws entire.
    foreign,  ///< A triangle that another cell draws entire.
  };

  /// A walkable plane's part of the cell.
  struct Slab {
    Polygon outline;
    Vec3 anchor;
    float slope_x = 0, slope_z = 0;
    Extent extent = Extent::part;
    uint32_t invented_for = kNoPoint;

    float height_at(Vec3 p) const { return anchor.y + slope_x * (p.x - anchor.x) + slope_z * (p.z - anchor.z); }
    bool covers(Vec3 p, float slack) const {
      return extent == Extent::whole || ground_distance(outline.plan_closest(p), p) <= slack;
    }
  };

  void gather(GridCell cell);
  std::optional<GridCell> home_on_open_ground(const Triangle& triangle) const;
  Polygon square_on(const Slab& plane) const;
  void merge_coplanar();
  void invent_missing();
  Polygon near_points(const Slab& slab, Polygon outline, float margin) const;
  bool is_speck(const Slab& slab) const;
  bool is_level_with(const Slab& slab, Vec3 place, uint32_t point) const;
  bool is_buried(const Slab& slab, const Polygon& outline) const;
  bool split_at_walls(const Slab& slab);
  uint32_t owner_of(const Slab& slab, const Polygon& outline, bool near_wall);

  const Mesh& mesh_;
  const FloorPlan& floor_;
  const RayCaster& caster_;
  const CellTable& cells_;
  float skin_;            ///< Surfaces closer than this count as one.
  float step_;            ///< Floor this far above or below a point is on its storey.
  float least_flatness_;  ///< The y of the steepest walkable face's normal.

  Box box_;
  float width_ = 0;
  CellTable::Stack own_;
  std::vector<uint32_t> nearby_, triangles_;
  std::vector<std::pair<float, uint32_t>> by_distance_;
  std::vector<Slab> slabs_;
  std::vector<Polygon> walls_, parts_;
  std::vector<Shard> shards_;
};

}  // namespace playheat
