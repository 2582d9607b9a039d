#include "level/shape_cues.h"

#include "base/statistics.h"

namespace playheat {
namespace {

constexpr size_t kMostTriangles = 40'000;
constexpr size_t kMostProbes = 2000;

Vec3 centre_of(const Triangle& t) { return (t[0] + t[1] + t[2]) / 3; }

Vec3 axis_vector(int axis) { return axis == 1 ? Vec3{0, 1, 0} : Vec3{0, 0, 1}; }

Vec3 narrowed(Vec3d p) { return {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)}; }

/// Of (value, weight) pairs.
std::optional<double> weighted_quantile(std::vector<std::pair<double, double>> values, double share) {
  std::ranges::sort(values);
  double left = 0;
  for (const auto& [value, weight] : values) left += weight * share;
  for (const auto& [value, weight] : values) {
    left -= weight;
    if (left <= 0) return value;
  }
  return std::nullopt;
}

/// The riser, if this level triangle is half of a tread with one step above it and one below.
std::optional<double> riser_at(const Triangle& tread, Vec3 up, const RayCaster& caster) {
  std::array edges{tread[1] - tread[0], tread[2] - tread[1], tread[0] - tread[2]};
  const Vec3 going = std::ranges::min(edges, {}, [](Vec3 edge) { return length(edge); });
  const float depth = length(going);
  const auto rise = [&](Vec3 offset) {
    return 1.2F * depth - caster.cast(centre_of(tread) + offset + up * (1.2F * depth), -up, 2.4F * depth).distance;
  };
  const float ahead = rise(going), behind = rise(-going), riser = std::abs(ahead);
  const bool even = std::abs(ahead + behind) < 0.1F * riser && riser > 0.2F * depth && riser < 1.1F * depth;
  return even ? std::optional<double>(riser) : std::nullopt;
}

/// False inside a wall, a crate or a pillar.
bool is_wider_than(float height, Vec3 middle, Vec3 up, const RayCaster& caster) {
  constexpr Vec3 kAcross{1, 0, 0};
  const float reach = 1.1F * height;
  return std::ranges::all_of(std::array{kAcross, cross(kAcross, up)}, [&](Vec3 way) {
    const Hit ahead = caster.cast(middle, way, reach), behind = caster.cast(middle, -way, reach);
    return !ahead || !behind || ahead.distance + behind.distance > reach;
  });
}

bool is_multiple(double value, double step) { return value > step / 2 && std::abs(std::remainder(value, step)) < 0.02; }

}  // namespace

bool is_brush_size(double size) { return is_multiple(size, 8) && !is_multiple(size, 5); }

ShapeSample::ShapeSample(std::span<const Vec3d> vertices, std::span<const uint32_t> indices) {
  const size_t stride = indices.size() / kMostTriangles + 1;
  for (int axis = 0; axis < 3; ++axis) {
    std::vector<double> values;
    for (size_t i = 0; i < indices.size(); i += stride) values.push_back(vertices[indices[i]][axis]);
    if (indices.size() / 3 > kMostTriangles) spread_[axis] = quantile(values, 0.99) - quantile(values, 0.01);
    middle_[axis] = quantile(std::move(values), 0.5);
  }
  std::vector<std::pair<double, size_t>> nearest;
  for (size_t i = 0; i + 2 < indices.size(); i += 3) nearest.emplace_back(distance(vertices[indices[i]], middle_), i);
  if (nearest.size() > kMostTriangles) {
    std::ranges::nth_element(nearest, nearest.begin() + kMostTriangles);
    nearest.resize(kMostTriangles);
    std::ranges::sort(nearest, {}, &std::pair<double, size_t>::second);
  }
  for (const auto& [gap, first] : nearest) {
    Triangle triangle;
    for (size_t k = 0; k < 3; ++k) triangle[k] = narrowed(vertices[indices[first + k]] - middle_);
    if (std::isnormal(length(area_normal(triangle)))) triangles_.push_back(triangle);
  }
  if (triangles_.empty()) return;
  caster_ = RayCaster(triangles_);
  for (const Triangle& triangle : triangles_) weights_.push_back(length(area_normal(triangle)));
  const double cap = quantile(weights_, 0.95);
  double total = 0;
  for (double& weight : weights_) total += weight = std::min(weight, cap);
  for (double& weight : weights_) weight /= total;
}

double ShapeSample::extent(int axis) const {
  std::vector<std::pair<double, double>> places;
  for (size_t i = 0; i < triangles_.size(); i += triangles_.size() / kMostProbes + 1) {
    for (const Vec3 corner : triangles_[i]) places.emplace_back(corner[axis], std::sqrt(weights_[i]));
  }
  return weighted_quantile(places, 0.95).value_or(0) - weighted_quantile(places, 0.05).value_or(0);
}

void ShapeSample::measure_walls(int axis, ShapeCues& cues) const {
  std::vector<std::pair<double, double>> heights;
  for (size_t i = 0; i < triangles_.size(); ++i) {
    if (std::abs(normalised(area_normal(triangles_[i]))[axis]) > 0.02F) continue;
    heights.emplace_back(bounds(triangles_[i]).size()[axis], std::sqrt(weights_[i]));
  }
  const double each = 1.0 / static_cast<double>(std::max<size_t>(heights.size(), 1));
  for (const auto& [height, weight] : heights) {
    if (is_brush_size(height)) cues.binary_share += each;
    if (is_multiple(height, 10) && !is_multiple(height, 16)) cues.decimal_share += each;
  }
  cues.low_wall = weighted_quantile(std::move(heights), 0.25);
}

void ShapeSample::measure_floors(int axis, ShapeCues& cues) const {
  std::vector<size_t> floors;
  double facing_up = 0;
  for (size_t i = 0; i < triangles_.size(); ++i) {
    const Vec3 normal = normalised(area_normal(triangles_[i]));
    const float tilt = normal[axis];
    const bool off_axes = std::max({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}) < 0.999F;
    if (off_axes && (std::abs(tilt) < 0.02F || std::abs(tilt) > 0.85F)) cues.slanted_share += weights_[i];
    if (std::abs(tilt) > 0.9F) facing_up += weights_[i] * tilt;
    if (std::abs(tilt) < 0.999F) continue;
    cues.level_share += weights_[i];
    floors.push_back(i);
  }
  cues.one_sided_share = std::abs(facing_up);

  const Vec3 up = axis_vector(axis);
  std::vector<std::pair<double, double>> rooms, wide_rooms;
  std::vector<double> risers;
  for (size_t n = 0; n < floors.size(); n += floors.size() / kMostProbes + 1) {
    const Triangle& floor = triangles_[floors[n]];
    const Vec3 centre = centre_of(floor);
    const float clearance = 1e-3F * std::sqrt(length(area_normal(floor))) + 1e-5F * length(centre);
    // One side of a face is a room and the other the inside of a slab, or nothing.
    float room = 0;
    Vec3 middle;
    for (const Vec3 way : {up, -up}) {
      const Hit hit = caster_.cast(centre + way * clearance, way, static_cast<float>(2 * cues.width));
      if (!hit || hit.distance + clearance <= room) continue;
      room = hit.distance + clearance;
      middle = centre + way * (room / 2);
    }
    if (room > 0) rooms.emplace_back(room, weights_[floors[n]]);
    if (room > 0 && is_wider_than(room, middle, up, caster_)) wide_rooms.push_back(rooms.back());
    if (const std::optional<double> riser = riser_at(floor, up, caster_)) risers.push_back(*riser);
  }
  cues.headroom = weighted_quantile(std::move(rooms), 0.5);
  cues.ceiling = weighted_quantile(std::move(wide_rooms), 0.5);
  cues.treads = risers.size();
  if (risers.size() >= 3) cues.riser = quantile(std::move(risers), 0.5);
}

ShapeCues ShapeSample::cues(Up up, std::span<const Vec3d> spawns) const {
  const int axis = up == Up::y ? 1 : 2;
  const double across = extent(0), along = extent(3 - axis);
  // A corridor is as large as it is long.
  ShapeCues cues{.width = std::max(std::sqrt(across * along), std::max(across, along) / 2)};
  cues.whole_width = std::max({cues.width, spread_[0], spread_[3 - axis]});
  const double thinnest = cues.width / 100;
  if (thinnest > 0) cues.flatness = (std::min(across, along) + thinnest) / (extent(axis) + thinnest);
  measure_walls(axis, cues);
  measure_floors(axis, cues);

  std::vector<double> drops;
  const auto width = static_cast<float>(cues.width);
  for (const Vec3d spawn : spawns) {
    const Vec3 start = narrowed(spawn - middle_) + axis_vector(axis) * (width / 200);
    if (is_finite(start)) drops.push_back(caster_.cast(start, -axis_vector(axis), width).distance);
  }
  if (!drops.empty()) cues.spawn_drop = quantile(std::move(drops), 0.5);
  return cues;
}

}  // namespace playheat
