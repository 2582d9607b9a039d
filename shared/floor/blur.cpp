#include "floor/blur.h"

#include <cstring>
#include <numeric>

#include "base/parallel.h"
#include "geometry/simd.h"

namespace playheat {

FloorBlur::FloorBlur(const FloorPlan& floor, float radius) : first_(floor.size() + 1) {
  // Giving a share s to each of eight neighbours w away adds 6 s w^2 to the variance along an axis. At most a ninth
  // keeps the blur free of ripples.
  constexpr float kMostShare = 1.0F / 9;
  const float variance = radius * radius, fine = floor.spacing * floor.spacing;
  rounds_ = static_cast<int>(std::ceil(variance / (6 * kMostShare * fine)));
  for (const uint32_t point : floor.walks) ++first_[point + 1];
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  neighbours_.resize(floor.walks.size());
  shares_.resize(floor.walks.size());
  std::vector<uint32_t> next = first_;
  for (size_t i = 0; i < floor.walks.size() && rounds_ > 0; ++i) {
    const uint32_t point = floor.walks[i], other = floor.walks[i ^ 1U];
    const float width = std::max(floor.cell_width(point), floor.cell_width(other));
    const float share = variance / (6 * static_cast<float>(rounds_) * width * width);
    neighbours_[next[point]] = other;
    // The same area flows both ways, which is what keeps the sum.
    shares_[next[point]++] = share * std::min(1.0F, floor.areas[other] / floor.areas[point]);
  }
}

template <size_t kColumns>
void FloorBlur::spread_columns(size_t point, size_t width, const float* values, float* blurred) const {
  using Lanes = std::conditional_t<kColumns % Quad::size == 0, Quad, float>;
  constexpr size_t kLanes = std::is_same_v<Lanes, Quad> ? Quad::size : 1, kParts = kColumns / kLanes;
  const auto load = [&](size_t row, size_t part) {
    Lanes lanes;
    std::memcpy(static_cast<void*>(&lanes), &values[row * width + part * kLanes], sizeof lanes);
    return lanes;
  };
  Lanes own[kParts], sums[kParts];
  for (size_t part = 0; part < kParts; ++part) sums[part] = own[part] = load(point, part);
  for (uint32_t i = first_[point]; i < first_[point + 1]; ++i) {
    const Lanes share(shares_[i]);
    for (size_t part = 0; part < kParts; ++part) sums[part] += share * (load(neighbours_[i], part) - own[part]);
  }
  std::memcpy(&blurred[point * width], sums, sizeof sums);
}

void FloorBlur::spread_one(size_t point, const float* values, float* blurred) const {
  float change = 0;
  for (uint32_t i = first_[point]; i < first_[point + 1]; ++i)
    change += shares_[i] * (values[neighbours_[i]] - values[point]);
  blurred[point] = values[point] + change;
}

void FloorBlur::spread_many(size_t point, size_t width, const float* values, float* blurred) const {
  // As many as the registers hold.
  constexpr size_t kWide = 24;
  size_t column = 0;
  for (; column + kWide <= width; column += kWide)
    spread_columns<kWide>(point, width, values + column, blurred + column);
  for (; column + Quad::size <= width; column += Quad::size)
    spread_columns<Quad::size>(point, width, values + column, blurred + column);
  for (; column < width; ++column) spread_columns<1>(point, width, values + column, blurred + column);
}

std::vector<float> FloorBlur::operator()(std::vector<float> values, size_t width) const {
  std::vector<float> blurred(values.size());
  for (int round = 0; round < rounds_; ++round) {
    parallel_ranges(first_.size() - 1, 256 + 2048 / width, [&](size_t begin, size_t end) {
      for (size_t point = begin; point < end; ++point) {
        width == 1 ? spread_one(point, values.data(), blurred.data())
                   : spread_many(point, width, values.data(), blurred.data());
      }
    });
    values.swap(blurred);
  }
  return values;
}

}  // namespace playheat
