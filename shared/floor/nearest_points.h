#pragma once

#include <memory>

#include "floor/floor_index.h"

namespace playheat {

/// Matches one set of points to another, by nanoflann's k-d tree. Unlike FloorIndex's, its searches take no longer for
/// a wider reach, and its points need not lie on a grid.
class NearestPoints {
 public:
  explicit NearestPoints(const FloorPlan& plan);

  /// As FloorIndex::nearest, among the points that are at least `least_sideways` away.
  uint32_t nearest(Vec3 place, Reach reach, float least_sideways = 0) const;

 private:
  struct Tree;
  std::vector<std::shared_ptr<Tree>> trees_;  ///< By coarseness.
};

}  // namespace playheat
