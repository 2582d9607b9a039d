#pragma once

#include "floor/floor_plan.h"

namespace playheat {

/// Blurs values along the floor's walks, by diffusion, so that they go round walls and keep storeys apart.
class FloorBlur {
 public:
  /// `radius` is the standard deviation, in metres along each axis, of the blur on open floor.
  FloorBlur(const FloorPlan& floor, float radius);

  /// `values` has `width` of them for each point in turn. Constants stay constant and area-weighted sums are kept.
  std::vector<float> operator()(std::vector<float> values, size_t width = 1) const;

 private:
  template <size_t kColumns>
  void spread_columns(size_t point, size_t width, const float* values, float* blurred) const;
  void spread_one(size_t point, const float* values, float* blurred) const;
  void spread_many(size_t point, size_t width, const float* values, float* blurred) const;

  std::vector<uint32_t> first_, neighbours_;
  std::vector<float> shares_;
  int rounds_;
};

}  // namespace playheat
