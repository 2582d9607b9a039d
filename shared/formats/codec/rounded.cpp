#include "formats/codec/rounded.h"

#include <algorithm>
#include <bit>

namespace playheat {
namespace {

/// Keeps every step and every multiple of it a normal float.
constexpr int kLeastExponent = -126, kMostExponent = 97;

}  // namespace

Rounded::Rounded(std::span<const float> values, int least_exponent)
    : exponent(std::clamp(least_exponent, kLeastExponent, kMostExponent)) {
  const double per_step = std::ldexp(1.0, -exponent);
  uint32_t used_bits = 0;
  steps.reserve(values.size());
  for (const float value : values) {
    if (!std::isfinite(value)) {
      steps.push_back(kMissing);
      continue;
    }
    steps.push_back(static_cast<int32_t>(std::clamp<double>(std::rint(value * per_step), -kMost, kMost)));
    used_bits |= static_cast<uint32_t>(steps.back());
  }
  const int spare = used_bits == 0 ? 0 : std::min(std::countr_zero(used_bits), kMostExponent - exponent);
  exponent = used_bits == 0 ? 0 : exponent + spare;
  for (int32_t& step : steps) {
    if (step != kMissing) step >>= spare;
  }
}

void Rounded::code_header(RangeCoder& coder, size_t count) {
  exponent = static_cast<int>(coder.code_bits(static_cast<uint32_t>(exponent - kLeastExponent), 8)) + kLeastExponent;
  if (exponent > kMostExponent) fail_damaged("a precision is out of range");
  steps.resize(count);
}

std::vector<float> Rounded::floats() const {
  std::vector<float> values(steps.size());
  for (size_t i = 0; i < values.size(); ++i) values[i] = (*this)[i];
  return values;
}

int32_t Rounded::checked(int64_t steps) {
  if (steps < -kMost || steps > kMost) fail_damaged("a number is out of range");
  return static_cast<int32_t>(steps);
}

}  // namespace playheat
