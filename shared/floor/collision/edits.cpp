#include "floor/collision/edits.h"

#include <set>

#include "base/error.h"
#include "floor/collision/polygon.h"
#include "floor/collision/zones.h"

namespace playheat {
namespace {

/// Each opening takes a pass over the whole mesh.
constexpr size_t kMostEdits = 1000;
/// Metres. A surface this near to a box's side lies in it.
constexpr float kFlush = 0.004F;
/// Metres. A doorway that is drawn this far into the floor doesn't dig it up.
constexpr float kDeepestSill = 0.4F;

Vec3 along(int axis, float length) {
  Vec3 way;
  way[axis] = length;
  return way;
}

/// Where a line along `axis` through `p` meets the triangle.
std::optional<float> meeting(const Triangle& triangle, int axis, Vec3 p) {
  const Vec3 way = along(axis, 1), a = triangle[0] - p, b = triangle[1] - p, c = triangle[2] - p;
  const float u = dot(cross(b, c), way), v = dot(cross(c, a), way), w = dot(cross(a, b), way);
  if ((std::min({u, v, w}) < 0 && std::max({u, v, w}) > 0) || u + v + w == 0) return std::nullopt;
  return (u * triangle[0][axis] + v * triangle[1][axis] + w * triangle[2][axis]) / (u + v + w);
}

/// Works along the file's axes, as the boxes lie.
class Editor {
 public:
  explicit Editor(Level& level) : level_(level), zones_(level), facing_(facing()) {}

  void make(const Marker& marker) {
    // A box may be drawn far past the level.
    Box box = zones_.box_of(level_.frame, marker);
    for (int axis = 0; axis < 3; ++axis) {
      for (Vec3* corner : {&box.low, &box.high}) (*corner)[axis] = std::clamp((*corner)[axis], -1e5F, 1e5F);
    }
    if (marker.kind == MarkerKind::opening) return cut(box);
    for (int side = 0; side < 6; ++side) add_side(box, side / 2, side % 2 == 1, side % 2 == 1);
  }

 private:
  Triangle triangle(size_t i) const {
    Triangle corners = level_.mesh.triangle(i);
    for (Vec3& corner : corners) corner = zones_.aligned(corner);
    return corners;
  }

  /// 1 if triangles turn their fronts to the air, as is usual, or -1: by the floor under the first spawn.
  float facing() const {
    const auto spawn = std::ranges::find(level_.markers, MarkerKind::spawn, &Marker::kind);
    if (spawn == level_.markers.end()) return 1;
    const Vec3 knee = raised(zones_.aligned(level_.frame.to_level(spawn->at)), kDeepestSill);
    std::pair highest(-kInfinity, 1.0F);
    for (size_t i = 0; i < level_.surfaces.size(); ++i) {
      const std::optional<float> height = meeting(triangle(i), 1, knee);
      if (height && *height < knee.y)
        highest = std::max(highest, {*height, std::copysign(1.0F, area_normal(triangle(i)).y)});
    }
    return highest.second;
  }

  Vec3 towards_air(const Triangle& corners) const { return normalised(area_normal(corners)) * facing_; }

  void add(Triangle corners, Surface surface) {
    for (Vec3& corner : corners) corner = zones_.unaligned(corner);
    if (!(length(area_normal(corners)) > 1e-7F)) return;
    for (const Vec3 corner : corners) {
      level_.mesh.indices.push_back(static_cast<uint32_t>(level_.mesh.vertices.size()));
      level_.mesh.vertices.push_back(corner);
    }
    level_.surfaces.push_back(surface);
  }

  void add_side(const Box& box, int axis, bool high, bool air_is_higher) {
    Vec3 corner = box.low;
    if (high) corner[axis] = box.high[axis];
    Vec3 u = along((axis + 1) % 3, box.size()[(axis + 1) % 3]), v = along((axis + 2) % 3, box.size()[(axis + 2) % 3]);
    if (air_is_higher != (facing_ > 0)) std::swap(u, v);
    add({corner, corner + u, corner + u + v}, Surface::solid);
    add({corner, corner + u + v, corner + v}, Surface::solid);
  }

  /// A surface that lies in a side of the box goes if its solid is in the box, and stays if that is outside. A wall
  /// whose two sides are wound the same way doesn't say which, and goes.
  Box box_for(const Triangle& corners, Box box, std::array<bool, 3> unclear, bool is_doorway) const {
    const Vec3 air = towards_air(corners);
    for (int axis = 0; axis < 3; ++axis) {
      if (std::abs(air[axis]) < 0.99F) continue;
      box.low[axis] += kFlush * (unclear[axis] ? -1 : air[axis]);
      box.high[axis] += kFlush * (unclear[axis] ? 1 : air[axis]);
    }
    if (is_doorway && std::abs(air.y) > 0.7F) box.low.y += std::min(kDeepestSill, box.size().y / 4);
    return box;
  }

  /// Whether walls lie in both of the box's sides along `axis`, and all face the same way.
  bool is_wound_one_way(const Box& box, int axis, std::span<const Triangle> solid) const {
    std::set<bool> sides, ways;
    for (const Triangle& corners : solid) {
      const float air = towards_air(corners)[axis], place = corners[0][axis];
      if (std::abs(air) < 0.99F || std::min(std::abs(place - box.low[axis]), std::abs(place - box.high[axis])) > kFlush)
        continue;
      sides.insert(place > box.centre()[axis]);
      ways.insert(air > 0);
    }
    return sides.size() == 2 && ways.size() == 1;
  }

  void cut(const Box& box) {
    std::vector<std::pair<Triangle, Surface>> touched;
    std::vector<uint32_t>& indices = level_.mesh.indices;
    size_t kept = 0;
    bool is_doorway = false;
    for (size_t i = 0; i < level_.surfaces.size(); ++i) {
      const Triangle corners = triangle(i);
      const Polygon inside = bounds(corners).overlaps(box.grown(kFlush))
                                 ? Polygon(corners)
                                       .within_plan_of(box.grown(kFlush))
                                       .between_heights(box.low.y - kFlush, box.high.y + kFlush)
                                 : Polygon();
      if (inside.empty()) {
        std::copy_n(std::array{indices[3 * i], indices[3 * i + 1], indices[3 * i + 2]}.begin(), 3, &indices[3 * kept]);
        level_.surfaces[kept++] = level_.surfaces[i];
        continue;
      }
      touched.emplace_back(corners, level_.surfaces[i]);
      is_doorway |= std::abs(towards_air(corners).y) < 0.7F &&
                    !inside.between_heights(box.centre().y, box.high.y).empty() && box.size().y > 2 * kDeepestSill;
    }
    indices.resize(3 * kept);
    level_.surfaces.resize(kept);

    std::vector<Triangle> solid;
    for (const auto& [corners, surface] : touched) {
      if (surface != Surface::decoration && surface != Surface::sky) solid.push_back(corners);
    }
    const std::array unclear{is_wound_one_way(box, 0, solid), false, is_wound_one_way(box, 2, solid)};
    for (const auto& [corners, surface] : touched) {
      const Box own = box_for(corners, box, unclear, is_doorway);
      Polygon rest(corners);
      for (int side = 0; side < 6; ++side) {
        const Vec3 outward = along(side / 2, side % 2 == 0 ? 1 : -1);
        const float offset = dot(outward, side % 2 == 0 ? own.high : own.low);
        const Polygon outside = rest.cut(-outward, -offset);
        for (int k = 2; k < outside.size(); ++k) add({outside[0], outside[k - 1], outside[k]}, surface);
        rest = rest.cut(outward, offset);
      }
    }
    for (int side = 0; side < 6; ++side) {
      for (const int turn : {1, 2}) line(box, side / 2, side % 2 == 1, (side / 2 + turn) % 3, solid);
    }
  }

  /// The stretches of a line that lie in solid, between two surfaces within the box. For a floor, any two
  /// surfaces will do, so that a doorway has one however its wall is wound.
  std::vector<std::pair<float, float>> stretches(const Box& box, int axis, Vec3 p, std::span<const Triangle> solid,
                                                 bool is_floor) const {
    std::vector<std::pair<float, int>> meetings;
    for (const Triangle& corners : solid) {
      const std::optional<float> at = meeting(corners, axis, p);
      if (at && *at > box.low[axis] - kFlush && *at < box.high[axis] + kFlush)
        meetings.emplace_back(*at, towards_air(corners)[axis] < 0 ? -1 : 1);
    }
    std::ranges::sort(meetings);
    if (is_floor && meetings.size() > 1) return {{meetings.front().first, meetings.back().first}};
    std::vector<std::pair<float, float>> found;
    for (size_t i = 1; i < meetings.size(); ++i) {
      const bool is_air = meetings[i - 1].second > meetings[i].second;
      if (!is_air) found.emplace_back(meetings[i - 1].first, meetings[i].first);
    }
    return found;
  }

  /// Closes a side of an opening where it has gone right through something along `axis`: the jambs, the lintel and the
  /// sill. It goes in strips, of which those that are alike are joined.
  void line(const Box& box, int side, bool high, int axis, std::span<const Triangle> solid) {
    constexpr int kStrips = 32;
    const int across = 3 - side - axis;
    const auto edge = [&](float strip) { return std::lerp(box.low[across], box.high[across], strip / kStrips); };
    const auto alike = [](const auto& a, const auto& b) {
      return std::abs(a.first - b.first) + std::abs(a.second - b.second) < kFlush;
    };
    std::vector<std::pair<float, float>> before;
    Box strips = box;
    for (int strip = 0; strip <= kStrips; ++strip) {
      Vec3 p = box.centre();
      p[side] = high ? box.high[side] - kFlush / 2 : box.low[side] + kFlush / 2;
      // Off the middle, where the diagonal of a wall's two triangles may lie.
      p[across] = edge(static_cast<float>(strip) + 0.487F);
      const auto own = stretches(box, axis, p, strip < kStrips ? solid : solid.first(0), side == 1 && !high);
      if (std::ranges::equal(own, before, alike)) continue;
      strips.high[across] = edge(static_cast<float>(strip));
      for (const auto& stretch : before) {
        std::tie(strips.low[axis], strips.high[axis]) = stretch;
        add_side(strips, side, high, !high);
      }
      strips.low[across] = strips.high[across];
      before = own;
    }
  }

  Level& level_;
  Zones zones_;
  float facing_;
};

}  // namespace

Level with_edits(Level level) {
  const auto count = static_cast<size_t>(std::ranges::count_if(level.markers, is_edit));
  if (count == 0) return level;
  if (count > kMostEdits)
    fail(Fault::too_large, "there are ", grouped(count), " blocks and openings; the limit is ", grouped(kMostEdits),
         '.');
  Editor editor(level);
  for (const Marker& marker : level.markers) {
    if (is_edit(marker)) editor.make(marker);
  }
  return level;
}

}  // namespace playheat
