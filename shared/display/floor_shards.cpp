#include "display/floor_shards.h"

#include <numbers>

#include "display/plan_shapes.h"

namespace playheat {
namespace {

/// Finely modelled clutter would otherwise shatter a cell without end.
constexpr size_t kMostParts = 48;

}  // namespace

ShardCutter::ShardCutter(const Evaluation& evaluation, const RayCaster& caster, const CellTable& cells)
    : mesh_(evaluation.mesh),
      floor_(evaluation.floor),
      caster_(caster),
      cells_(cells),
      skin_(0.002F * evaluation.player.height),
      step_(std::max(1.05F * evaluation.player.step_height, 0.1F * evaluation.player.height)),
      // A stored mesh is rounded, which can tip a ramp a little past the limit.
      least_flatness_(std::cos((evaluation.player.max_slope_degrees + 3) * std::numbers::pi_v<float> / 180)) {}

const std::vector<Shard>& ShardCutter::cut(GridCell cell) {
  gather(cell);
  merge_coplanar();
  invent_missing();
  shards_.clear();
  for (const Slab& slab : slabs_) {
    if (slab.extent == Extent::foreign) continue;
    const Vec3 middle = mean_corner(slab.outline);
    if (std::ranges::none_of(nearby_, [&](uint32_t point) { return is_level_with(slab, middle, point); })) continue;
    parts_.assign(1, slab.outline);
    const bool speck = is_speck(slab);
    if (!speck && is_buried(slab, slab.outline)) continue;
    const bool near_wall = speck || split_at_walls(slab);
    for (const Polygon& part : parts_) {
      if (parts_.size() > 1 && is_buried(slab, part)) continue;
      const uint32_t owner = owner_of(slab, part, near_wall);
      if (owner == kNoPoint) continue;
      // With no wall to end at, the floor ends for a reason that can't be seen, such as clip or a hazard.
      const bool loose = !near_wall && slab.extent != Extent::uncut && !own_.holds(owner);
      shards_.push_back({loose ? near_points(slab, part, width_) : part, owner, slab.invented_for != kNoPoint,
                         slab.extent == Extent::uncut});
    }
  }
  return shards_;
}

void ShardCutter::gather(GridCell cell) {
  width_ = floor_.spacing * static_cast<float>(1 << cell.coarseness);
  own_ = cells_.at(cell);
  nearby_.clear();
  Box heights;
  cells_.visit_around(cell, [&](GridCell /*cell*/, CellTable::Stack stack) {
    for (uint32_t point = stack.begin; point < stack.end; ++point) {
      nearby_.push_back(point);
      heights.add(floor_.points[point]);
    }
  });
  const float margin = 2 * step_ + width_;
  box_ = {{static_cast<float>(cell.x) * width_, heights.low.y - margin, static_cast<float>(cell.z) * width_},
          {static_cast<float>(cell.x + 1) * width_, heights.high.y + margin, static_cast<float>(cell.z + 1) * width_}};

  slabs_.clear();
  walls_.clear();
  caster_.overlapping(box_, triangles_);
  std::ranges::sort(triangles_);
  for (const uint32_t index : triangles_) {
    const Triangle triangle = mesh_.triangle(index);
    const Vec3 normal = area_normal(triangle);
    const bool steep = std::abs(normal.y) <= least_flatness_ * length(normal);
    if (const auto home = steep ? std::nullopt : home_on_open_ground(triangle)) {
      slabs_.push_back({Polygon(triangle), triangle[0], -normal.x / normal.y, -normal.z / normal.y,
                        *home == cell ? Extent::uncut : Extent::foreign});
      continue;
    }
    const Overlap overlap = steep ? Overlap::partial : overlap_of(triangle, normal.y, box_);
    if (overlap == Overlap::none) continue;
    const bool whole = overlap == Overlap::whole;
    const Polygon outline = whole ? Polygon() : Polygon(triangle).within_plan_of(box_);
    if (steep) {
      if (outline.size() >= 3) walls_.push_back(outline);
    } else if (whole || outline.plan_area() > skin_ * skin_) {
      Slab& slab = slabs_.emplace_back(
          Slab{outline, triangle[0], -normal.x / normal.y, -normal.z / normal.y, whole ? Extent::whole : Extent::part});
      if (whole) slab.outline = square_on(slab);
      slab.anchor = slab.outline[0];
    }
  }
}

/// Wide cells have no wall near them, so a triangle of about their size needs no cutting. That keeps the heat on a
/// fine terrain as light as the terrain. Gives the cell that draws it.
std::optional<GridCell> ShardCutter::home_on_open_ground(const Triangle& triangle) const {
  const Vec3 size = bounds(triangle).size(), middle = (triangle[0] + triangle[1] + triangle[2]) / 3;
  for (GridCell cell = grid_cell(middle, floor_.spacing, 1); cells_.reaches(cell.coarseness); cell = cell.parent()) {
    if (std::max(size.x, size.z) > 1.8F * floor_.spacing * static_cast<float>(1 << cell.coarseness)) continue;
    if (cells_.at(cell).size() == 0) continue;
    // On a large floor, a wall may be only a few of the finest cells away.
    const auto is_fine = [&](Vec3 place) { return cells_.at(grid_cell(place, floor_.spacing, 0)).size() > 0; };
    return std::ranges::any_of(triangle, [&](Vec3 corner) { return is_fine(corner) || is_fine((corner + middle) / 2); })
               ? std::nullopt
               : std::optional(cell);
  }
  return std::nullopt;
}

Polygon ShardCutter::square_on(const Slab& plane) const {
  const auto at = [&](float across, float along) {
    const Vec3 corner = box_.low + Vec3{across, 0, along} * width_;
    return Vec3{corner.x, plane.height_at(corner), corner.z};
  };
  // Its sides are cut at halves and quarters, so the corners come out exact.
  return Polygon({at(0, 0), at(0, 4), at(2, 0)}).cut({1, 0, 0}, box_.high.x).cut({0, 0, 1}, box_.high.z);
}

/// Triangles that fill the cell in one plane become one square, which leaves open floor a regular grid.
void ShardCutter::merge_coplanar() {
  for (size_t i = 0; i < slabs_.size(); ++i) {
    if (slabs_[i].extent >= Extent::uncut || (i > 0 && is_speck(slabs_[i]))) continue;
    const Slab plane = slabs_[i];
    const auto in_plane = [&](const Slab& other) {
      if (other.extent >= Extent::uncut) return false;
      for (int corner = 0; corner < other.outline.size(); ++corner) {
        if (std::abs(plane.height_at(other.outline[corner]) - other.outline[corner].y) > 0.1F * skin_) return false;
      }
      return true;
    };
    if (plane.extent == Extent::part) {
      float share = 0;
      for (const Slab& other : slabs_) share += in_plane(other) ? other.outline.plan_area() / (width_ * width_) : 0;
      if (share < 0.998F) continue;
      // Triangles may overlap, so enough area is not enough.
      const Polygon square = square_on(plane);
      bool covered = true;
      for (int corner = 0; corner < 5 && covered; ++corner) {
        const Vec3 probe = corner < 4 ? square[corner] : box_.centre();
        covered = std::ranges::any_of(slabs_, [&](const Slab& s) { return in_plane(s) && s.covers(probe, skin_); });
      }
      if (!covered) continue;
      slabs_[i].outline = square;
      slabs_[i].extent = Extent::whole;
    }
    slabs_.erase(std::remove_if(slabs_.begin() + static_cast<ptrdiff_t>(i) + 1, slabs_.end(), in_plane), slabs_.end());
  }
}

/// Players can stand on what nobody sees, such as clip, or what was simplified away.
void ShardCutter::invent_missing() {
  for (uint32_t point = own_.begin; point < own_.end; ++point) {
    const Vec3 feet = floor_.points[point];
    const auto bears_it = [&](const Slab& slab) {
      return std::abs(slab.height_at(feet) - feet.y) <= step_ && slab.covers(feet, 0.1F * width_);
    };
    if (std::ranges::any_of(slabs_, bears_it)) continue;
    Slab flat{.anchor = feet, .extent = Extent::whole, .invented_for = point};
    flat.outline =
        near_points(flat, square_on(flat), std::clamp(0.6F * floor_.areas[point] / width_, 0.15F * width_, width_));
    slabs_.push_back(flat);
  }
}

/// Trims to an octagon `margin` beyond the storey's points nearby, so that an edge doesn't follow the grid in steps.
Polygon ShardCutter::near_points(const Slab& slab, Polygon outline, float margin) const {
  constexpr float kHalf = std::numbers::sqrt2_v<float> / 2;
  const Vec3 middle = mean_corner(outline);
  for (const Vec3 direction : {Vec3{1, 0, 0}, Vec3{kHalf, 0, kHalf}, Vec3{0, 0, 1}, Vec3{-kHalf, 0, kHalf}}) {
    float least = kInfinity, most = -kInfinity;
    for (const uint32_t point : nearby_) {
      if (!is_level_with(slab, middle, point)) continue;
      least = std::min(least, dot(direction, floor_.points[point]));
      most = std::max(most, dot(direction, floor_.points[point]));
    }
    outline = outline.cut(direction, most + margin).cut(-direction, margin - least);
  }
  return outline;
}

/// A finely modelled prop can put thousands of triangles in a cell: too many, and too small, to test against each
/// other.
bool ShardCutter::is_speck(const Slab& slab) const {
  constexpr size_t kCrowd = 200;
  return slabs_.size() + walls_.size() > kCrowd && slab.outline.plan_area() < width_ * width_ / kCrowd;
}

/// Either test alone would lose something: the first a ramp, the second the flat at a ramp's foot.
bool ShardCutter::is_level_with(const Slab& slab, Vec3 place, uint32_t point) const {
  const Vec3 feet = floor_.points[point];
  const float tolerance = step_ * width_ / std::min(floor_.spacing, 4 * step_);
  return std::abs(place.y - feet.y) <= tolerance || std::abs(slab.height_at(feet) - feet.y) <= step_;
}

/// Winding can't tell a slab's underside from its top, but what lies just above it can.
bool ShardCutter::is_buried(const Slab& slab, const Polygon& outline) const {
  if (slabs_.size() < 2 || slab.invented_for != kNoPoint) return false;
  const Vec3 middle = mean_corner(outline);
  for (int corner = 0; corner <= outline.size(); ++corner) {
    const Vec3 probe = corner == 0 ? middle : middle + (outline[corner - 1] - middle) * 0.98F;
    const auto hides_it = [&](const Slab& other) {
      const float rise = other.height_at(probe) - probe.y;
      return rise > skin_ && rise < 2 * step_ && other.invented_for == kNoPoint && other.covers(probe, skin_);
    };
    if (std::ranges::none_of(slabs_, hides_it)) return false;
  }
  return true;
}

/// Cuts up parts_, and says whether any wall stands on the slab.
bool ShardCutter::split_at_walls(const Slab& slab) {
  const Vec3 upward{-slab.slope_x, 1, -slab.slope_z};
  const float ground = dot(upward, slab.anchor);
  bool any = false;
  for (const Polygon& wall : walls_) {
    const auto [bottom, top] = extent_along(wall, upward);
    if (top < ground + 4 * skin_ || bottom > ground + step_ + 2 * skin_) continue;
    // The wall's foot, or for one that hangs, its section at the height where sight is tested.
    Polygon foot = wall.cut(-upward, -ground - 4 * skin_).cut(upward, ground + 6 * skin_);
    if (foot.empty()) foot = wall.cut(-upward, -ground - step_).cut(upward, ground + step_ + 2 * skin_);
    if (foot.empty()) continue;
    any = true;
    const auto [start, end] = plan_ends(foot);
    if (ground_distance(start, end) < skin_) continue;
    const Vec3 along = normalised(Vec3{end.x - start.x, 0, end.z - start.z}), across{along.z, 0, -along.x};
    const float line = dot(across, start);
    for (size_t i = 0, count = parts_.size(); i < count && parts_.size() < kMostParts; ++i) {
      const Polygon part = parts_[i];
      const auto [left, right] = extent_along(part, across);
      const auto [first, last] = extent_along(part, along);
      if (left > line - skin_ || right < line + skin_ || last < dot(along, start) || first > dot(along, end)) continue;
      parts_[i] = part.cut(across, line);
      parts_.push_back(part.cut(-across, -line));
    }
  }
  return any;
}

/// The cell's own point if that can see the shard, or else the nearest that can.
uint32_t ShardCutter::owner_of(const Slab& slab, const Polygon& outline, bool near_wall) {
  if (slab.invented_for != kNoPoint && !near_wall) return slab.invented_for;
  const Vec3 middle = mean_corner(outline);
  by_distance_.clear();
  for (const uint32_t point : nearby_) {
    if (!is_level_with(slab, middle, point)) continue;
    const Vec3 feet = floor_.points[point];
    const bool own = own_.holds(point);
    if (own && walls_.empty() && slab.extent == Extent::whole && std::abs(slab.height_at(feet) - feet.y) <= step_)
      return point;
    by_distance_.emplace_back(distance(feet, middle) + 3 * std::abs(feet.y - middle.y) - (own ? width_ : 0), point);
  }
  std::ranges::sort(by_distance_);
  for (const auto& [remoteness, point] : by_distance_) {
    if (!caster_.blocked(raised(floor_.points[point], step_ + skin_), raised(middle, step_ + skin_))) return point;
  }
  return kNoPoint;
}

}  // namespace playheat
