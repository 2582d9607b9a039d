#pragma once

#include <bit>
#include <cmath>
#include <limits>

#include "formats/codec/range_coder.h"

namespace playheat {

/// Numbers as whole multiples of a power of two, which floats hold exactly, so rounding them again changes nothing.
struct Rounded {
  static constexpr int32_t kMost = 1 << 29;
  static constexpr int32_t kMissing = std::numeric_limits<int32_t>::min();

  Rounded() = default;
  /// To the nearest multiple of two to the power `least_exponent`, or of a higher power if nothing more is lost by it.
  /// What is not finite becomes kMissing.
  Rounded(std::span<const float> values, int least_exponent);

  /// Codes the exponent, and makes room for `count` steps.
  void code_header(RangeCoder& coder, size_t count);
  /// `steps`, if a writer could have written that.
  static int32_t checked(int64_t steps);

  float operator[](size_t i) const {
    const auto step = std::bit_cast<float>(static_cast<uint32_t>(exponent + 127) << 23U);
    return steps[i] == kMissing ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(steps[i]) * step;
  }
  std::vector<float> floats() const;

  int exponent = 0;
  std::vector<int32_t> steps;
};

}  // namespace playheat
