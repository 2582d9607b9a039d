#pragma once

#include <unordered_map>

#include "floor/floor_plan.h"
#include "floor/graph.h"

namespace playheat {

/// How far from a place to look for floor, in metres.
struct Reach {
  float sideways;
  float below;
  float above;
};

/// Finds floor points by position. Every row of telemetry goes through it, and for that a hashed grid is about 1.2
/// times as fast as nanoflann's tree in NearestPoints: see `floor_index_vs_nanoflann` in docs/performance.md.
class FloorIndex {
 public:
  FloorIndex() = default;
  explicit FloorIndex(const FloorPlan& plan);

  /// Replaces `found` with the points within `reach`. A wide cell's point counts as near all of its cell.
  void near(Vec3 place, Reach reach, std::vector<uint32_t>& found) const;
  /// The closest of them, or kNoPoint.
  uint32_t nearest(Vec3 place, Reach reach) const;
  /// The floor that someone at `place` stands on or would fall to: the highest within `reach`, then the closest.
  uint32_t beneath(Vec3 place, Reach reach) const;

 private:
  struct Entry {
    Vec3 position;
    uint32_t point;
  };
  struct Run {
    uint32_t begin, end;
  };

  template <class Visit>
  void visit_near(Vec3 place, Reach reach, Visit visit) const;

  float spacing_ = 1;
  std::vector<Entry> entries_;
  /// By coarseness, then by block of cells.
  std::vector<std::unordered_map<uint64_t, Run>> blocks_;
};

}  // namespace playheat
