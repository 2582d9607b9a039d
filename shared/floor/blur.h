#pragma once

#include "base/memo.h"
#include "floor/floor_plan.h"

namespace playheat {

/// Blurs values along the floor's walks, by diffusion, so that they go round walls and keep storeys apart.
class FloorBlur {
 public:
  /// `radius` is the standard deviation, in metres along each axis, of the blur on open floor. `memo` is the floor's.
  FloorBlur(const FloorPlan& floor, float radius, const std::shared_ptr<Memo>& memo = {});

  /// `values` has `width` of them for each point in turn. Constants stay constant and area-weighted sums are kept.
  std::vector<float> operator()(std::vector<float> values, size_t width = 1) const;

 private:
  /// Each point has at least eight, so that most need no loop. Those that fill up a row have no share.
  struct Neighbours {
    std::vector<uint32_t> first, points;
    std::vector<float> shares;  ///< For each square metre of variance.
  };

  static Neighbours neighbours_of(const FloorPlan& floor);
  template <size_t kColumns>
  void spread_columns(size_t point, size_t width, const float* values, float* blurred) const;
  void spread_one(size_t begin, size_t end, const float* values, float* blurred) const;
  void spread_many(size_t point, size_t width, const float* values, float* blurred) const;

  std::shared_ptr<const Neighbours> neighbours_;
  int rounds_;
  float variance_;  ///< Of a round.
};

}  // namespace playheat
