#include "import/quake/convex.h"

#include "import/faults.h"

namespace playheat::quake {
namespace {

/// A corner this near to a plane is on it.
constexpr double kOnPlane = 0.01;

Reach reach_of(const Polygon& polygon, const Plane& plane) {
  Reach reach;
  for (const Vec3d corner : polygon) {
    const double height = plane.height_of(corner);
    reach.front |= height > kOnPlane;
    reach.back |= height < -kOnPlane;
  }
  return reach;
}

/// Takes away what is in front of `plane`.
void trim(Polygon& polygon, const Plane& plane) {
  const Reach reach = reach_of(polygon, plane);
  if (!reach.front) return;
  if (!reach.back) return polygon.clear();
  Polygon kept;
  kept.reserve(polygon.size() + 1);
  Vec3d from = polygon.back();
  for (const Vec3d to : polygon) {
    const double a = plane.height_of(from), b = plane.height_of(to);
    if (std::min(a, b) < -kOnPlane && std::max(a, b) > kOnPlane) kept.push_back(from + (to - from) * (a / (a - b)));
    if (b <= kOnPlane) kept.push_back(to);
    from = to;
  }
  polygon = std::move(kept);
}

/// A square on the plane, wider than any level.
Polygon sheet_of(const Plane& plane) {
  const Vec3d across = std::abs(plane.normal.z) > 0.7 ? Vec3d{1, 0, 0} : Vec3d{0, 0, 1};
  const Vec3d u = normalised(cross(across, plane.normal)) * (2 * kFarthest), v = cross(plane.normal, u);
  const Vec3d centre = plane.normal * plane.offset;
  return {centre - u - v, centre + u - v, centre + u + v, centre - u + v};
}

bool is_same(const Plane& a, const Plane& b) {
  return dot(a.normal, b.normal) > 1 - 1e-10 && std::abs(a.offset - b.offset) < kOnPlane;
}

}  // namespace

void Budget::spend(uint64_t steps) {
  if (steps > steps_) fail(Fault::too_large, "the level's geometry is too tangled for a file of its size.");
  steps_ -= steps;
}

void Budget::keep(uint64_t corners) {
  spend(20 * corners);
  check_limit(corners_ += corners, limits::kVertices, "vertices");
}

Vec3d area_normal(const Polygon& polygon) {
  Vec3d sum;
  for (size_t i = 2; i < polygon.size(); ++i) sum += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  return sum;
}

Vec3d middle_of(const Polygon& polygon) {
  Vec3d sum;
  for (const Vec3d corner : polygon) sum += corner;
  return sum / static_cast<double>(polygon.size());
}

Box box_of(const Polygon& polygon) {
  Box box;
  for (const Vec3d corner : polygon) box.add(narrowed(corner));
  return box;
}

Polygon moved(Polygon polygon, Vec3d by) {
  for (Vec3d& corner : polygon) corner += by;
  return polygon;
}

void add_triangles(const Polygon& polygon, std::vector<Triangle>& triangles) {
  for (size_t i = 2; i < polygon.size(); ++i) {
    triangles.push_back({narrowed(polygon[0]), narrowed(polygon[i - 1]), narrowed(polygon[i])});
  }
}

Box Convex::box() const {
  Box all;
  for (const Polygon& side : sides) all.add(box_of(side));
  return all;
}

Convex convex_of(std::vector<Plane> planes, Budget& budget) {
  Convex solid{std::move(planes)};
  solid.sides.reserve(solid.planes.size());
  for (const Plane& plane : solid.planes) {
    Polygon& side = solid.sides.emplace_back(sheet_of(plane));
    for (const Plane& other : solid.planes) {
      if (&other < &plane && is_same(other, plane)) side.clear();
      if (side.empty()) break;
      budget.spend(side.size());
      trim(side, other);
    }
    // So that neighbours share their corners exactly.
    for (Vec3d& corner : side) {
      for (int axis = 0; axis < 3; ++axis) corner[axis] = std::rint(corner[axis] * 1024) / 1024;
    }
  }
  return solid;
}

std::vector<Plane> planes_of(const Box& box) {
  return {{{1, 0, 0}, box.high.x},  {{-1, 0, 0}, -box.low.x}, {{0, 1, 0}, box.high.y},
          {{0, -1, 0}, -box.low.y}, {{0, 0, 1}, box.high.z},  {{0, 0, -1}, -box.low.z}};
}

Reach Convex::reach(const Plane& plane, Budget& budget) const {
  Reach all;
  for (const Polygon& side : sides) {
    budget.spend(side.size());
    const Reach own = reach_of(side, plane);
    all = {all.front || own.front, all.back || own.back};
    if (all.front && all.back) break;
  }
  return all;
}

Convex behind(const Convex& solid, const Plane& plane, Budget& budget) {
  Convex part;
  const auto add = [&](const Plane& of, Polygon side) {
    if (side.empty()) return;
    part.planes.push_back(of);
    part.sides.push_back(std::move(side));
  };
  Polygon cap = sheet_of(plane);
  for (size_t i = 0; i < solid.planes.size(); ++i) {
    budget.spend(4 * solid.sides[i].size() + cap.size());
    trim(cap, solid.planes[i]);
    Polygon side = solid.sides[i];
    trim(side, plane);
    add(solid.planes[i], std::move(side));
  }
  add(plane, std::move(cap));
  return part;
}

Union::Union(std::vector<Solid> solids) : solids_(std::move(solids)) {
  std::vector<Triangle> diagonals;
  diagonals.reserve(solids_.size());
  for (const Solid& solid : solids_) diagonals.push_back({solid.box.low, solid.box.low, solid.box.high});
  index_ = RayCaster(diagonals);
}

bool Union::contains(Vec3d point, Budget& budget) const { return outside({point}, true, budget).empty(); }

std::vector<Polygon> Union::outside(const Polygon& polygon, bool any, Budget& budget) const {
  std::vector<uint32_t> near;
  index_.overlapping(box_of(polygon), near);
  budget.spend(near.size());
  constexpr size_t kCrowd = 400;
  if (near.size() > kCrowd) {
    if (any) return {polygon};
    // Halves meet fewer solids each, which keeps the work from growing with the square of their number.
    const Vec3 size = box_of(polygon).size();
    const int axis = size.z > std::max(size.x, size.y) ? 2 : size.y > size.x;
    if (size[axis] > 128) {
      Plane middle{{}, box_of(polygon).centre()[axis]};
      middle.normal[axis] = 1;
      std::vector<Polygon> both;
      for (const Plane& cut : {middle, middle.flipped()}) {
        Polygon half = polygon;
        trim(half, cut);
        std::ranges::move(outside(half, any, budget), std::back_inserter(both));
      }
      return both;
    }
  }
  std::ranges::sort(near);

  std::vector<Polygon> found;
  // Each piece is outside the solids before the one that it names.
  std::vector<std::pair<Polygon, size_t>> pieces{{polygon, 0}};
  while (!pieces.empty() && (!any || found.empty())) {
    auto [piece, next] = std::move(pieces.back());
    pieces.pop_back();
    const Box box = box_of(piece);
    const auto meets = [&](uint32_t i) {
      budget.spend(1);
      return solids_[i].box.overlaps(box) && std::ranges::all_of(solids_[i].planes, [&](const Plane& plane) {
               budget.spend(piece.size());
               const Reach reach = reach_of(piece, plane);
               return reach.back || !reach.front;
             });
    };
    while (next < near.size() && !meets(near[next])) ++next;
    if (next == near.size()) {
      found.push_back(std::move(piece));
      continue;
    }
    for (const Plane& plane : solids_[near[next]].planes) {
      if (!reach_of(piece, plane).front) continue;
      budget.spend(8 * piece.size());
      trim(pieces.emplace_back(piece, next + 1).first, plane.flipped());
      trim(piece, plane);
    }
  }
  return found;
}

}  // namespace playheat::quake
