#include "telemetry/align/shift_search.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/lists.h"
#include "base/statistics.h"
#include "telemetry/trail.h"

namespace playheat {
namespace {

using Voxel = std::array<int, 3>;

std::vector<Vec3> placed(const PositionSample& level, const Reading& reading, size_t most) {
  const Frame& frame = level.site().level.frame;
  const Axes axes = reading.axes(frame);
  std::vector<Vec3> places;
  for (const SampledPosition& one : std::span(level.sample()).first(std::min(most, level.sample().size()))) {
    if (const Vec3 place = frame.to_level(axes(one.position)); is_finite(place)) places.push_back(place);
  }
  return places;
}

Reading moved(Reading reading, const Frame& frame, Vec3 by) {
  reading.shift = reading.shift + (frame.to_file(by) - frame.to_file({}));
  return reading;
}

/// Boxes over the floor's extent, at most 64 along a side.
struct Grid {
  Vec3 low, step;
  Voxel size{};

  explicit Grid(const Site& site) {
    for (int axis = 0; axis < 3; ++axis) {
      const auto [least, most] = std::ranges::minmax(site.floor.points, {}, [&](Vec3 point) { return point[axis]; });
      const float extent = most[axis] - least[axis];
      low[axis] = least[axis];
      step[axis] = std::max(extent / 63, axis == 1 ? 0.4F * site.player.height : 1.5F * site.floor.spacing);
      size[axis] = 1 + static_cast<int>(std::lround(extent / step[axis]));
    }
  }

  Voxel cell_of(Vec3 offset) const {
    Voxel cell{};
    for (int axis = 0; axis < 3; ++axis)
      cell[axis] = static_cast<int>(std::lround(std::clamp(offset[axis] / step[axis], -1e6F, 1e6F)));
    return cell;
  }
};

}  // namespace

// The median position is somewhere in the floor's box. Each pair of a position and a piece of floor votes for where.
Reading roughly_shifted(const PositionSample& level, Reading reading) {
  const Site& site = level.site();
  // Floats are too coarse far from the origin, so the positions come near first.
  const Axes axes = reading.axes(site.level.frame);
  const Coordinates along =
      coordinates_of(level.sample(), [&](const SampledPosition& one) { return axes(one.position); });
  const Grid grid(site);
  reading.shift = reading.shift + site.level.frame.to_file(grid.low) -
                  Vec3d{quantile(along[0], 0.5), quantile(along[1], 0.5), quantile(along[2], 0.5)};
  std::vector<Voxel> floor(site.floor.size());
  std::ranges::transform(site.floor.points, floor.begin(), [&](Vec3 point) { return grid.cell_of(point - grid.low); });
  floor = distinct(std::move(floor));
  const auto [width, height, depth] = grid.size;
  std::vector<uint16_t> votes(static_cast<size_t>(width) * height * depth);
  for (const Vec3 place : placed(level, reading, 200)) {
    const Voxel from = grid.cell_of(place - grid.low);
    for (const Voxel& to : floor) {
      const int x = to[0] - from[0], y = to[1] - from[1], z = to[2] - from[2];
      if (x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < depth) ++votes[(x * height + y) * depth + z];
    }
  }
  const auto best = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
  const Voxel cell{best / depth / height, best / depth % height, best % depth};
  Vec3 by;
  for (int axis = 0; axis < 3; ++axis) by[axis] = static_cast<float>(cell[axis]) * grid.step[axis];
  return moved(reading, site.level.frame, by);
}

Reading finely_shifted(const PositionSample& level, Reading reading) {
  const Site& site = level.site();
  const Frame& frame = site.level.frame;
  const std::vector<Vec3> places = placed(level, reading, 300);
  const float radius = standing_radius(site), tolerance = 0.25F * site.player.height;
  // Highest where the feet are right on the floor, and not just near it.
  const auto fit = [&](Vec3 by) {
    float sum = 0;
    for (const Vec3 place : places) {
      const uint32_t point = site.index.nearest(place + by, {radius, tolerance, tolerance});
      if (point == kNoPoint) continue;
      const Vec3 gap = site.floor.points[point] - place - by;
      sum += 2 - std::abs(gap.y) / tolerance - std::max(0.0F, std::hypot(gap.x, gap.z) / radius - 0.5F) * 2;
    }
    return sum / static_cast<float>(2 * places.size());
  };
  const Grid grid(site);
  Vec3 by;
  for (const float stride : {0.5F, 0.25F, 0.125F, 0.0625F}) {
    for (const int axis : {1, 0, 2}) {
      std::array<float, 13> fits{};
      const auto at = [&](float place) {
        Vec3 other = by;
        other[axis] += (place - 6) * stride * grid.step[axis];
        return other;
      };
      for (size_t i = 0; i < fits.size(); ++i) fits[i] = fit(at(static_cast<float>(i)));
      size_t first = std::ranges::max_element(fits) - fits.begin(), last = first;
      const float nearly = fits[first] - 0.01F;
      while (first > 0 && fits[first - 1] >= nearly) --first;
      while (last + 1 < fits.size() && fits[last + 1] >= nearly) ++last;
      by = at(static_cast<float>(first + last) / 2);
    }
  }
  reading = moved(reading, frame, by);
  // To about a tenth of a metre, and none where it is too small to be sure of.
  const double digit = std::pow(10.0, std::floor(std::log10(0.15 / frame.metres_per_unit)));
  for (int axis = 0; axis < 3; ++axis) {
    const double least = axis == (frame.up == Up::y ? 1 : 2) ? tolerance / 2 : radius / 2;
    double& shift = reading.shift[axis];
    shift = std::abs(shift) * frame.metres_per_unit < least ? 0 : std::round(shift / digit) * digit;
  }
  return reading;
}

}  // namespace playheat
