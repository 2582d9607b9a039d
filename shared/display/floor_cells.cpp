#include "display/floor_cells.h"

#include <bit>
#include <utility>

namespace playheat {
namespace {

/// Linear interpolation's weight at `cells` from a centre, with a faint tail so that some weight is always left.
float tent(float cells) {
  const float left = std::max(1 - cells / 8, 0.1F), squared = left * left, fourth = squared * squared;
  return std::max(1 - cells, 0.0F) + 1e-3F * fourth * fourth;
}

}  // namespace

GridCell grid_cell(Vec3 place, float spacing, int32_t coarseness) {
  const auto cells = [width = double{spacing} * (1 << coarseness)](double coordinate) {
    return static_cast<int32_t>(std::clamp<double>(std::floor(coordinate / width), 1 - 0.5 * GridCell::kFarthest,
                                                   0.5 * GridCell::kFarthest - 1));
  };
  return {cells(place.x), cells(place.z), coarseness};
}

void CellTable::add(GridCell cell, uint32_t point) {
  if (2 * cell_count_ >= slots_.size()) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.key != 0) slots_[slot_of(slot.key)] = slot;
    }
  }
  Slot& slot = slots_[slot_of(cell.key())];
  if (slot.key == 0) {
    slot = {cell.key(), {point, point}};
    ++cell_count_;
  }
  if (slot.stack.end == point) ++slot.stack.end;
  used_coarseness_ |= 1U << cell.coarseness;
}

Graph walk_graph(size_t point_count, std::span<const uint32_t> walks) {
  std::vector<Link> links;
  links.reserve(walks.size());
  for (size_t i = 0; i < walks.size(); ++i) links.push_back({walks[i], {walks[i ^ 1U], 1, Move::walk}});
  return {point_count, links};
}

FloorBlender::FloorBlender(const FloorPlan& floor) : walks_(walk_graph(floor.size(), floor.walks)) {
  for (uint32_t point = 0; point < floor.size(); ++point) {
    const GridCell cell = grid_cell(floor, point);
    const float width = floor.cell_width(point);
    centres_.push_back(
        {(static_cast<float>(cell.x) + 0.5F) * width, (static_cast<float>(cell.z) + 0.5F) * width, 1 / width});
  }
}

Blend FloorBlender::at(Vec3 place, uint32_t point) const {
  // A positive weight's bits above its point's complement: the largest is the heaviest, and of equals the first.
  std::array<uint64_t, Blend::kPoints> best;
  best.fill(~point);
  const std::span<const Edge> walks = walks_.from(point);
  for (size_t i = 0; i <= walks.size(); ++i) {
    const uint32_t other = i < walks.size() ? walks[i].to : point;
    const Centre centre = centres_[other];
    // Dividing by the width keeps an even gradient even where wide cells meet narrow ones.
    const float weight = tent(std::abs(place.x - centre.x) * centre.per_width) *
                         tent(std::abs(place.z - centre.z) * centre.per_width) * centre.per_width;
    uint64_t offered = uint64_t{std::bit_cast<uint32_t>(weight)} << 32U | ~other;
    for (uint64_t& kept : best) offered = std::min(offered, std::exchange(kept, std::max(offered, kept)));
  }
  Blend blend;
  for (size_t i = 0; i < Blend::kPoints; ++i) {
    blend.points[i] = ~static_cast<uint32_t>(best[i]);
    blend.weights[i] = std::bit_cast<float>(static_cast<uint32_t>(best[i] >> 32U));
  }
  const float total = blend.weights[0] + blend.weights[1] + blend.weights[2] + blend.weights[3];
  for (float& weight : blend.weights) weight /= total;
  return blend;
}

float blended(const uint32_t* points, const float* weights, const std::vector<float>& values) {
  float sum = 0, total = 0;
  for (size_t i = 0; i < Blend::kPoints; ++i) {
    if (std::isnan(values[points[i]])) continue;
    sum += weights[i] * values[points[i]];
    total += weights[i];
  }
  return total > 0.49F ? sum / total : std::numeric_limits<float>::quiet_NaN();
}

}  // namespace playheat
