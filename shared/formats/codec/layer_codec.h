#pragma once

#include <deque>

#include "formats/codec/context_model.h"
#include "formats/codec/floor_scan.h"
#include "formats/codec/rounded.h"

namespace playheat {

/// Codes one layer after another. Each value is predicted from its neighbours and from what surprised the earlier
/// layers at the same point, by a normalised least-mean-squares filter in fixed point.
class LayerCoder {
 public:
  LayerCoder(RangeCoder& coder, const FloorScan& scan) : coder_(coder), scan_(scan) {}

  /// Gives the values as a reader gets them. A reader passes none.
  std::vector<float> code(Rounded values);

 private:
  void code_by_filter(std::vector<int32_t>& steps, bool has_gaps);
  /// For a quick coder: from the plane through three neighbours.
  void code_by_plane(std::vector<int32_t>& steps, bool has_gaps);

  RangeCoder& coder_;
  const FloorScan& scan_;
  ContextModel gaps_{coder_, 0}, misses_{coder_, 64 * scan_.order.size()};
  uint32_t layer_ = 0;
  /// Of the latest layers, in sixteenths of a step.
  std::deque<std::vector<int16_t>> earlier_errors_;
};

}  // namespace playheat
