#include "floor/floor_index.h"

#include <numeric>
#include <tuple>

namespace playheat {
namespace {

constexpr float kCellsPerBlock = 4;

int32_t block_of(float coordinate, float width) {
  return static_cast<int32_t>(std::clamp(std::floor(coordinate / width), -1e9F, 1e9F));
}

uint64_t block_key(int32_t x, int32_t z) {
  return uint64_t{static_cast<uint32_t>(x)} << 32U | static_cast<uint32_t>(z);
}

}  // namespace

FloorIndex::FloorIndex(const FloorPlan& plan) : spacing_(plan.spacing) {
  std::vector<std::tuple<uint8_t, uint64_t, uint32_t>> keyed;
  for (uint32_t point = 0; point < plan.size(); ++point) {
    const float width = plan.cell_width(point) * kCellsPerBlock;
    const Vec3 p = plan.points[point];
    keyed.emplace_back(plan.coarseness[point], block_key(block_of(p.x, width), block_of(p.z, width)), point);
  }
  std::ranges::sort(keyed);
  for (const auto& [coarseness, key, point] : keyed) {
    blocks_.resize(coarseness + 1U);
    const auto at = static_cast<uint32_t>(entries_.size());
    blocks_[coarseness].try_emplace(key, Run{at, at}).first->second.end = at + 1;
    entries_.push_back({plan.points[point], point});
  }
}

template <class Visit>
void FloorIndex::visit_near(Vec3 place, Reach reach, Visit visit) const {
  if (!is_finite(place)) return;
  for (size_t coarseness = 0; coarseness < blocks_.size(); ++coarseness) {
    const auto& blocks = blocks_[coarseness];
    const float cell = spacing_ * static_cast<float>(1U << coarseness), width = cell * kCellsPerBlock;
    const float slack = 0.71F * (cell - spacing_), radius = reach.sideways + slack;
    for (int32_t x = block_of(place.x - radius, width); x <= block_of(place.x + radius, width); ++x) {
      for (int32_t z = block_of(place.z - radius, width); z <= block_of(place.z + radius, width); ++z) {
        const auto block = blocks.find(block_key(x, z));
        if (block == blocks.end()) continue;
        for (uint32_t i = block->second.begin; i < block->second.end; ++i) {
          const Vec3 offset = entries_[i].position - place;
          const float squared = offset.x * offset.x + offset.z * offset.z;
          if (squared <= radius * radius && offset.y <= reach.above + slack && -offset.y <= reach.below + slack) {
            visit(entries_[i].point, squared, offset.y);
          }
        }
      }
    }
  }
}

void FloorIndex::near(Vec3 place, Reach reach, std::vector<uint32_t>& found) const {
  found.clear();
  // A box may be drawn far wider than the level, and then most blocks in reach are empty.
  if (!(reach.sideways < 2000 * spacing_)) {
    for (const auto& [position, point] : entries_) {
      const float rise = position.y - place.y;
      if (ground_distance(position, place) <= reach.sideways && rise <= reach.above && -rise <= reach.below)
        found.push_back(point);
    }
    return;
  }
  visit_near(place, reach, [&](uint32_t point, float, float) { found.push_back(point); });
}

uint32_t FloorIndex::nearest(Vec3 place, Reach reach) const {
  std::pair best(kInfinity, kNoPoint);
  visit_near(place, reach,
             [&](uint32_t point, float squared, float rise) { best = std::min(best, {squared + rise * rise, point}); });
  return best.second;
}

uint32_t FloorIndex::beneath(Vec3 place, Reach reach) const {
  std::pair best(kInfinity, kNoPoint);
  // A metre aside costs as much as two down: a ledge at arm's length doesn't catch someone who jumps beside it.
  visit_near(place, reach, [&](uint32_t point, float squared, float rise) {
    best = std::min(best, {2 * std::sqrt(squared) + std::abs(rise), point});
  });
  return best.second;
}

}  // namespace playheat
