#include "floor/collision/polygon.h"

#include "geometry/simd.h"

namespace playheat {
namespace {

/// Four points seen from above.
struct Plans {
  Quad x, z;

  static Plans all(Vec3 p) { return {Quad(p.x), Quad(p.z)}; }
};

inline Quad turns(const Plans& a, const Plans& b, const Plans& c) {
  return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
}

inline Plans closest_on_segments(const Plans& a, const Plans& b, const Plans& p) {
  const Quad dx = b.x - a.x, dz = b.z - a.z, squared = dx * dx + dz * dz, zero(0.0F);
  const Quad along = quotient((p.x - a.x) * dx + (p.z - a.z) * dz, squared);
  const Quad t = xsimd::select(squared > zero, lesser(greater(along, zero), Quad(1.0F)), zero);
  return {a.x + t * dx, a.z + t * dz};
}

inline Quad squared_gaps(const Plans& a, const Plans& b) {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/// Four sides of a polygon: those that end at corner `first` and the next three. Past the end, the last is repeated.
struct Sides {
  [[gnu::always_inline]] Sides(const Polygon& polygon, int first) {
    const int last = polygon.size() - 1;
    const auto corners = [&](int a, int b, int c, int d) {
      return Plans{{polygon[a].x, polygon[b].x, polygon[c].x, polygon[d].x},
                   {polygon[a].z, polygon[b].z, polygon[c].z, polygon[d].z}};
    };
    const auto end = [&](int lane) { return std::min(first + lane, last); };
    const auto start = [&](int lane) { return end(lane) == 0 ? last : end(lane) - 1; };
    from = corners(start(0), start(1), start(2), start(3));
    to = corners(end(0), end(1), end(2), end(3));
  }

  Plans from, to;
};

}  // namespace

Polygon Polygon::without(auto excess) const {
  Polygon kept;
  if (empty()) return kept;
  // Every candidate is written, and counted only if it stays, because which ones stay is unpredictable.
  int count = 0;
  const auto offer = [&](Vec3 corner, bool stays) {
    kept.corners_[count] = corner;
    count = std::min(count + static_cast<int>(stays), kMostCorners);
  };
  Vec3 previous = corners_[count_ - 1];
  float previous_excess = excess(previous);
  for (int i = 0; i < count_; ++i) {
    const Vec3 corner = corners_[i];
    const float own_excess = excess(corner);
    offer(previous + (corner - previous) * (previous_excess / (previous_excess - own_excess)),
          (own_excess > 0) != (previous_excess > 0));
    offer(corner, own_excess <= 0);
    previous = corner;
    previous_excess = own_excess;
  }
  kept.count_ = count;
  return kept;
}

Polygon Polygon::slab_of(const Triangle& triangle, float low, float high, bool is_upright) {
  // Each of three lanes holds an edge, of which the stretch between the heights is a side of the result.
  const auto& [a, b, c] = triangle;
  const Quad x(a.x, b.x, c.x, a.x), y(a.y, b.y, c.y, a.y), z(a.z, b.z, c.z, a.z);
  const Quad next_x(b.x, c.x, a.x, b.x), next_y(b.y, c.y, a.y, b.y), next_z(b.z, c.z, a.z, b.z);
  const auto held = [&](Quad heights) { return lesser(greater(heights, Quad(low)), Quad(high)); };
  const auto crosses = (lesser(y, next_y) <= Quad(high)) & (greater(y, next_y) >= Quad(low));
  Polygon part;
  if (xsimd::none(crosses)) return part;
  const Quad from_y = held(y), to_y = held(next_y), zero(0.0F);
  const auto is_level = y == next_y;
  const Quad from = xsimd::select(is_level, zero, quotient(from_y - y, next_y - y)),
             back = xsimd::select(is_level, zero, quotient(next_y - to_y, next_y - y));
  alignas(Quad) float ends[6][Quad::size];
  const std::array all{x + from * (next_x - x),      from_y, z + from * (next_z - z),
                       next_x - back * (next_x - x), to_y,   next_z - back * (next_z - z)};
  for (size_t i = 0; i < all.size(); ++i) all[i].store_aligned(ends[i]);
  const uint64_t starts = crosses.mask(), stops = (crosses & (to_y != next_y)).mask();
  for (int edge = 0; edge < 3; ++edge) {
    part.corners_[part.count_] = {ends[0][edge], ends[1][edge], ends[2][edge]};
    part.count_ += static_cast<int>(starts >> edge & 1U);
    part.corners_[part.count_] = {ends[3][edge], ends[4][edge], ends[5][edge]};
    part.count_ += static_cast<int>(stops >> edge & 1U);
  }
  if (!is_upright) return part;
  const Vec3 normal = area_normal(triangle);
  const auto along = [&](Vec3 p) { return std::abs(normal.z) > std::abs(normal.x) ? p.x : p.z; };
  Vec3 first = part[0], last = part[0];
  for (int i = 1; i < part.count_; ++i) {
    first = along(part[i]) < along(first) ? part[i] : first;
    last = along(part[i]) > along(last) ? part[i] : last;
  }
  part.corners_[0] = first;
  part.corners_[1] = last;
  part.count_ = 2;
  return part;
}

std::pair<Polygon, bool> Polygon::plan_under(const Triangle& triangle, const Box& box) {
  const Plans square{{box.low.x, box.high.x, box.high.x, box.low.x}, {box.low.z, box.low.z, box.high.z, box.high.z}};
  const float outward = plan_turn(triangle[0], triangle[1], triangle[2]) > 0 ? -1 : 1;
  uint32_t cutting = 0;
  for (uint32_t edge = 0; edge < 3; ++edge) {
    const Quad excess = turns(Plans::all(triangle[edge]), Plans::all(triangle[(edge + 1) % 3]), square) * outward;
    if (xsimd::all(excess >= Quad(0.0F))) return {};
    cutting |= static_cast<uint32_t>(xsimd::any(excess > Quad(0.0F))) << edge;
  }
  Polygon part(Triangle{{{box.low.x, 0, box.low.z}, {box.high.x, 0, box.low.z}, {box.high.x, 0, box.high.z}}});
  part.corners_[part.count_++] = {box.low.x, 0, box.high.z};
  for (uint32_t left = cutting; left != 0; left &= left - 1) {
    const int edge = std::countr_zero(left);
    part = part.without([&](Vec3 p) { return plan_turn(triangle[edge], triangle[(edge + 1) % 3], p) * outward; });
  }
  return {part, cutting == 0};
}

Polygon Polygon::cut(Vec3 normal, float offset) const {
  return without([=](Vec3 p) { return dot(normal, p) - offset; });
}

Polygon Polygon::between_heights(float low, float high) const {
  return without([=](Vec3 p) { return p.y - high; }).without([=](Vec3 p) { return low - p.y; });
}

Polygon Polygon::within_plan_of(const Box& box) const {
  return without([&](Vec3 p) { return p.x - box.high.x; })
      .without([&](Vec3 p) { return box.low.x - p.x; })
      .without([&](Vec3 p) { return p.z - box.high.z; })
      .without([&](Vec3 p) { return box.low.z - p.z; });
}

float Polygon::plan_area() const {
  float twice = 0;
  for (int i = 2; i < count_; ++i) twice += plan_turn(corners_[0], corners_[i - 1], corners_[i]);
  return std::abs(twice) / 2;
}

Box Polygon::bounds() const {
  Box box;
  for (int i = 0; i < count_; ++i) box.add(corners_[i]);
  return box;
}

Vec3 Polygon::middle() const { return plan_closest(bounds().centre()); }

bool Polygon::plan_contains(Vec3 p) const {
  if (count_ < 3) return false;
  bool left = false, right = false;
  for (int first = 0; first < count_; first += Quad::size) {
    const Sides sides(*this, first);
    const Quad turn = turns(sides.from, sides.to, Plans::all(p));
    left |= xsimd::any(turn > Quad(0.0F));
    right |= xsimd::any(turn < Quad(0.0F));
  }
  // A wall's plan is a line, and rounding could put a far point of that line on one side of every edge.
  return left != right && plan_area() > 1e-4F;
}

Vec3 Polygon::plan_closest(Vec3 p) const {
  if (plan_contains(p)) return p;
  Vec3 closest;
  float least = kInfinity;
  for (int first = 0; first < count_; first += Quad::size) {
    const Sides sides(*this, first);
    const Plans candidates = closest_on_segments(sides.from, sides.to, Plans::all(p));
    const Quad gaps = squared_gaps(candidates, Plans::all(p));
    if (const float gap = -greatest(-gaps); gap < least) {
      least = gap;
      const int lane = std::countr_zero((gaps == Quad(gap)).mask());
      closest = {candidates.x.get(lane), p.y, candidates.z.get(lane)};
    }
  }
  return closest;
}

bool Polygon::plan_touches(Vec3 from, Vec3 to, float radius) const {
  const Plans a = Plans::all(from), b = Plans::all(to);
  const auto near = [&](const Plans& start, const Plans& end, const Plans& p) {
    return squared_gaps(closest_on_segments(start, end, p), p) < Quad(radius * radius);
  };
  const auto parts = [](const Plans& start, const Plans& end, const Plans& p, const Plans& q) {
    return turns(start, end, p) * turns(start, end, q) < Quad(-1e-12F);
  };
  for (int first = 0; first < count_; first += Quad::size) {
    const auto [c, d] = Sides(*this, first);
    if (xsimd::any(near(a, b, d) | near(c, d, a) | near(c, d, b) | (parts(a, b, c, d) & parts(c, d, a, b))))
      return true;
  }
  return plan_contains(from);
}

}  // namespace playheat
