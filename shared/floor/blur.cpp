#include "floor/blur.h"

#include <cstring>

#include "base/parallel.h"
#include "geometry/simd.h"

namespace playheat {
namespace {

constexpr uint32_t kLeastNeighbours = 8;

}  // namespace

FloorBlur::Neighbours FloorBlur::neighbours_of(const FloorPlan& floor) {
  std::vector<uint32_t> first(floor.size() + 1);
  for (const uint32_t point : floor.walks) ++first[point + 1];
  for (size_t point = 0; point < floor.size(); ++point)
    first[point + 1] = first[point] + std::max(first[point + 1], kLeastNeighbours);
  Neighbours all{first, std::vector<uint32_t>(first.back()), std::vector<float>(first.back())};
  for (uint32_t point = 0; point < floor.size(); ++point)
    std::fill_n(&all.points[first[point]], kLeastNeighbours, point);
  for (size_t i = 0; i < floor.walks.size(); ++i) {
    const uint32_t point = floor.walks[i], other = floor.walks[i ^ 1U];
    const float width = std::max(floor.cell_width(point), floor.cell_width(other));
    all.points[first[point]] = other;
    // The same area flows both ways, which is what keeps the sum.
    all.shares[first[point]++] = std::min(1.0F, floor.areas[other] / floor.areas[point]) / (6 * width * width);
  }
  return all;
}

FloorBlur::FloorBlur(const FloorPlan& floor, float radius, const std::shared_ptr<Memo>& memo)
    : neighbours_(recall(memo, [&] { return neighbours_of(floor); })) {
  // Giving a share s to each of eight neighbours w away adds 6 s w^2 to the variance along an axis. At most a ninth
  // keeps the blur free of ripples.
  constexpr float kMostShare = 1.0F / 9;
  rounds_ = static_cast<int>(std::ceil(radius * radius / (6 * kMostShare * floor.spacing * floor.spacing)));
  variance_ = radius * radius / static_cast<float>(rounds_);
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
  const auto& [first, points, shares] = *neighbours_;
  for (uint32_t i = first[point]; i < first[point + 1]; ++i) {
    const Lanes share(variance_ * shares[i]);
    for (size_t part = 0; part < kParts; ++part) sums[part] += share * (load(points[i], part) - own[part]);
  }
  std::memcpy(&blurred[point * width], sums, sizeof sums);
}

void FloorBlur::spread_one(size_t begin, size_t end, const float* values, float* blurred) const {
  const uint32_t *first = neighbours_->first.data(), *points = neighbours_->points.data();
  const float *shares = neighbours_->shares.data(), variance = variance_;
  for (size_t point = begin; point < end; ++point) {
    const float own = values[point];
    const auto four = [&](uint32_t i) {
      const Quad others(values[points[i]], values[points[i + 1]], values[points[i + 2]], values[points[i + 3]]);
      return Quad::load_unaligned(shares + i) * (others - own);
    };
    alignas(Quad) float changes[Quad::size];
    (four(first[point]) + four(first[point] + 4)).store_aligned(changes);
    float change = (changes[0] + changes[1]) + (changes[2] + changes[3]);
    for (uint32_t i = first[point] + kLeastNeighbours; i < first[point + 1]; ++i)
      change += shares[i] * (values[points[i]] - own);
    blurred[point] = own + variance * change;
  }
}

void FloorBlur::spread_many(size_t point, size_t width, const float* values, float* blurred) const {
  // As many as the registers hold.
  constexpr size_t kWide = 24, kNarrow = 12;
  size_t column = 0;
  for (; column + kWide <= width; column += kWide)
    spread_columns<kWide>(point, width, values + column, blurred + column);
  for (; column + kNarrow <= width; column += kNarrow)
    spread_columns<kNarrow>(point, width, values + column, blurred + column);
  for (; column + Quad::size <= width; column += Quad::size)
    spread_columns<Quad::size>(point, width, values + column, blurred + column);
  // The last four columns once more cost less than the odd ones singly.
  if (column < width && width > Quad::size)
    return spread_columns<Quad::size>(point, width, values + width - Quad::size, blurred + width - Quad::size);
  for (; column < width; ++column) spread_columns<1>(point, width, values + column, blurred + column);
}

std::vector<float> FloorBlur::operator()(std::vector<float> values, size_t width) const {
  std::vector<float> blurred(values.size());
  for (int round = 0; round < rounds_; ++round) {
    parallel_ranges(values.size() / width, 256 + 4096 / width, [&](size_t begin, size_t end) {
      if (width == 1) return spread_one(begin, end, values.data(), blurred.data());
      for (size_t point = begin; point < end; ++point) spread_many(point, width, values.data(), blurred.data());
    });
    values.swap(blurred);
  }
  return values;
}

}  // namespace playheat
