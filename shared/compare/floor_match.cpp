#include "compare/floor_match.h"

#include "floor/nearest_points.h"
#include "geometry/ray_caster.h"
#include "level/natural_frame.h"

namespace playheat {
namespace {

/// What a compressed export may move a place by, in player heights.
constexpr float kRounding = 0.015F;

/// Far enough that a shifted grid always has a point in reach, on stairs too, and no farther.
Reach matching_reach(const Evaluation& before, const Evaluation& after) {
  const float spacing = std::max(before.floor.spacing, after.floor.spacing);
  const float rise = std::max(after.player.step_height, 0.7F * spacing);
  return {1.05F * spacing, rise, rise};
}

/// For every `stride`th point of `floor`, the nearest in `index`.
std::vector<uint32_t> nearest_points(const FloorPlan& floor, const Frame& from, const Frame& to,
                                     const NearestPoints& index, Reach reach, size_t stride = 1) {
  std::vector<uint32_t> nearest;
  for (size_t point = 0; point < floor.size(); point += stride) {
    nearest.push_back(index.nearest(to.to_level(from.to_file(floor.points[point])), reach));
  }
  return nearest;
}

/// Slivers are passed over, because rounding may turn them any way.
bool lies_on(std::span<const Triangle> triangles, std::span<const Triangle> others, float tolerance) {
  const RayCaster caster(others);
  return std::ranges::all_of(triangles, [&](const Triangle& t) {
    const Vec3 normal = area_normal(t), middle = (t[0] + t[1] + t[2]) / 3;
    if (length(normal) <= 6 * tolerance * length(bounds(t).size())) return true;
    const Vec3 off = normalised(normal) * tolerance;
    return std::ranges::all_of(t, [&](Vec3 corner) {
      const Vec3 probe = middle + (corner - middle) * 0.6F;
      return caster.blocked(probe + off, probe - off);
    });
  });
}

bool same_surfaces(const Evaluation& before, const Evaluation& after, const Frame& aligned) {
  const float tolerance = kRounding * after.player.height;
  Mesh old_mesh = before.mesh;
  for (Vec3& vertex : old_mesh.vertices) vertex = after.frame.to_level(aligned.to_file(vertex));
  const auto old_triangles = old_mesh.triangles(), new_triangles = after.mesh.triangles();
  return lies_on(old_triangles, new_triangles, tolerance) && lies_on(new_triangles, old_triangles, tolerance);
}

}  // namespace

Level in_frame(const Level& level, const Frame& frame) {
  Level moved = level;
  moved.frame = frame;
  for (Vec3& vertex : moved.mesh.vertices) vertex = snapped_to_level(frame, level.frame.to_file(vertex));
  size_t kept = 0;
  for (size_t i = 0; i < level.surfaces.size(); ++i) {
    if (area_normal(moved.mesh.triangle(i)) == Vec3{}) continue;
    std::copy_n(&level.mesh.indices[3 * i], 3, &moved.mesh.indices[3 * kept]);
    moved.surfaces[kept++] = level.surfaces[i];
  }
  moved.mesh.indices.resize(3 * kept);
  moved.surfaces.resize(kept);
  return moved;
}

bool looks_the_same(const Evaluation& before, const Evaluation& after, const Frame& aligned) {
  const float tolerance = kRounding * after.player.height;
  const auto same_marker = [&](const Marker& a, const Marker& b) {
    const auto near = [&](Vec3d from, Vec3d to) {
      return distance(aligned.to_file(before.frame.to_level(from)), to) * after.frame.metres_per_unit <= tolerance;
    };
    return a.kind == b.kind && a.team == b.team && near(a.at, b.at) &&
           (traits_of(a.kind).shape == MarkerShape::point || near(a.to, b.to));
  };
  const auto is_kept = [&](const Marker& marker) {
    return std::ranges::any_of(after.markers, [&](const Marker& other) { return same_marker(marker, other); });
  };
  if (before.markers.size() != after.markers.size() || !std::ranges::all_of(before.markers, is_kept)) return false;
  return same_surfaces(before, after, aligned);
}

bool is_same_version(const Evaluation& a, const Evaluation& b) {
  return (!a.stamp.empty() && a.stamp == b.stamp) || same_surfaces(a, b, a.frame);
}

FloorMatch match_floors(const Evaluation& before, const Evaluation& after) {
  const NearestPoints old_index(before.floor), new_index(after.floor);
  const Reach reach = matching_reach(before, after);
  const auto share_matched = [&](const Frame& aligned) {
    const auto nearest =
        nearest_points(before.floor, aligned, after.frame, new_index, reach, before.floor.size() / 2000 + 1);
    return 1 - static_cast<double>(std::ranges::count(nearest, kNoPoint)) / static_cast<double>(nearest.size());
  };

  // An export in another format may have another unit and up axis, and yet be the same in metres.
  FloorMatch match{.aligned = after.frame};
  match.aligned.heading = before.frame.heading;
  match.aligned.origin = before.frame.origin;
  const double best = share_matched(match.aligned);
  if (const double share = share_matched(after.frame); share > 0.98 && share > best + 0.1) {
    match = {.aligned = after.frame, .moved = true};
  }
  const auto stays = [&](Vec3 place) {
    return ground_distance(after.frame.to_level(match.aligned.to_file(place)), place) < 0.1F * after.floor.spacing;
  };
  match.same_grid = before.floor.spacing == after.floor.spacing && stays({}) && stays({40 * after.floor.spacing, 0, 0});
  match.old_points = nearest_points(after.floor, after.frame, match.aligned, old_index, reach);
  match.new_points = nearest_points(before.floor, match.aligned, after.frame, new_index, reach);
  return match;
}

std::optional<Frame> frame_to_share(const Evaluation& before, const Evaluation& after, const FloorMatch& match) {
  const bool mostly_new = 2 * std::ranges::count(match.old_points, kNoPoint) > std::ssize(match.old_points);
  if (match.same_grid || match.moved || mostly_new || looks_the_same(before, after, match.aligned)) return std::nullopt;
  return match.aligned;
}

}  // namespace playheat
