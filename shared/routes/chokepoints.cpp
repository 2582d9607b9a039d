#include "routes/chokepoints.h"

#include <numbers>
#include <numeric>

#include "base/disjoint_sets.h"
#include "floor/blur.h"

namespace playheat {

namespace {

/// Along x, along z, and the two diagonals. An axis is square to the one whose lowest bit differs.
constexpr size_t kAxes = 4;

struct Stride {
  uint32_t from, to, axis;
};

/// Every walk, in the positive direction of its axis.
std::vector<Stride> strides_of(const FloorPlan& floor) {
  std::vector<Stride> strides;
  for (size_t i = 0; i < floor.walks.size(); i += 2) {
    uint32_t from = floor.walks[i], to = floor.walks[i + 1];
    const Vec3 a = floor.points[from] / floor.spacing, b = floor.points[to] / floor.spacing;
    const float dx = std::floor(b.x) - std::floor(a.x), dz = std::floor(b.z) - std::floor(a.z);
    if (dx < 0 || (dx == 0 && dz < 0)) std::swap(from, to);
    strides.push_back({from, to, dz == 0 ? 0U : dx == 0 ? 1U : dx * dz > 0 ? 2U : 3U});
  }
  return strides;
}

/// For each point, the next along `axis`; kNoPoint if a wall or an edge is in the way.
std::vector<uint32_t> next_along(std::span<const Stride> strides, size_t axis, size_t point_count) {
  std::vector<uint32_t> next(point_count, kNoPoint);
  for (const Stride& stride : strides) {
    if (stride.axis == axis) next[stride.from] = stride.to;
  }
  return next;
}

/// An unbroken row of parallel strides. It lies between cells, so even a thin wall's doorway is one.
struct Gates {
  std::vector<Stride> strides;  ///< Gate after gate.
  std::vector<uint32_t> ends;
};

Gates gates_of(const FloorPlan& floor) {
  const std::vector<Stride> strides = strides_of(floor);
  Gates gates;
  for (uint32_t axis = 0; axis < kAxes; ++axis) {
    const std::vector<uint32_t> next = next_along(strides, axis, floor.size());
    const auto can_cross = [&](uint32_t point) { return next[point] != kNoPoint; };
    DisjointSets rows(floor.size());
    for (const Stride& stride : strides) {
      if (stride.axis == (axis ^ 1U) && can_cross(stride.from) && can_cross(stride.to))
        rows.join(stride.from, stride.to);
    }
    for (const std::vector<uint32_t>& row : rows.groups(can_cross)) {
      for (const uint32_t point : row) gates.strides.push_back({point, next[point], axis});
      gates.ends.push_back(static_cast<uint32_t>(gates.strides.size()));
    }
  }
  return gates;
}

}  // namespace

std::vector<float> chokepoints(const Site& site, std::span<const float> seconds) {
  const FloorPlan& floor = site.floor;
  const auto pace = static_cast<float>(60 * site.player.speed / std::accumulate(seconds.begin(), seconds.end(), 1e-20));
  const auto gates = recall(site.memo, [&] { return gates_of(floor); });
  std::vector<float> choke(floor.size());
  for (size_t i = 0; i < gates->ends.size(); ++i) {
    const auto gate = std::span(gates->strides).first(gates->ends[i]).subspan(i == 0 ? 0 : gates->ends[i - 1]);
    const float stretch = gate[0].axis < 2 ? 1 : std::numbers::sqrt2_v<float>;
    float width = 0, crossings = 0;
    for (const auto& [from, to, axis] : gate) {
      width += stretch * floor.cell_width(from);
      crossings += std::min(seconds[from], seconds[to]) * pace * stretch / floor.cell_width(from);
    }
    const float value = crossings / (1 + std::pow(width / (2 * site.player.height), 4.0F));
    for (const auto& [from, to, axis] : gate) {
      for (const uint32_t side : {from, to}) choke[side] = std::max(choke[side], value);
    }
  }
  return FloorBlur(floor, floor.spacing, site.memo)(std::move(choke));
}

}  // namespace playheat
