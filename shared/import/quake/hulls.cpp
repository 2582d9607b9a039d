#include "import/quake/hulls.h"

namespace playheat::quake {
namespace {

/// Real trees are a few hundred deep at most.
constexpr size_t kDeepest = 5000;

int32_t contents_at(const Tree& tree, Vec3d point, Budget& budget) {
  int32_t at = tree.root;
  for (size_t depth = 0; at >= 0; ++depth) {
    if (depth > kDeepest) tree.lump.refuse("has a loop at record ", at);
    budget.spend(1);
    at = tree.nodes[at].children[tree.nodes[at].plane.height_of(point) < 0];
  }
  return at;
}

/// Calls `use` with the contents and shape of each wanted leaf within `box`, until it returns false.
bool each_leaf(const Tree& tree, const Box& box, Budget& budget, const auto& wanted, const auto& use) {
  struct Branch {
    int32_t at;
    size_t depth;
    Convex cell;
  };
  std::vector<Branch> open{{tree.root, 0, convex_of(planes_of(box), budget)}};
  while (!open.empty()) {
    auto [at, depth, cell] = std::move(open.back());
    open.pop_back();
    while (at >= 0) {
      if (++depth > kDeepest) tree.lump.refuse("has a loop at record ", at);
      const auto& [plane, children] = tree.nodes[at];
      const Reach reach = cell.reach(plane, budget);
      at = children[reach.back];
      if (!reach.front || !reach.back) continue;
      if (children[0] >= 0 || wanted(children[0]))
        open.push_back({children[0], depth, behind(cell, plane.flipped(), budget)});
      if (at >= 0 || wanted(at)) cell = behind(cell, plane, budget);
    }
    if (wanted(at) && !cell.box().empty() && !use(at, cell)) return false;
  }
  return true;
}

Contents contents_of(int32_t leaf) {
  constexpr int32_t kFirstCurrent = -9, kLastCurrent = -14;
  if (leaf == kSolidLeaf) return Contents::solid;
  if (leaf == kSlimeLeaf || leaf == kLavaLeaf) return Contents::lava;
  return leaf == kWaterLeaf || (leaf <= kFirstCurrent && leaf >= kLastCurrent) ? Contents::water : Contents::empty;
}

/// All that the body can touch with its origin in `cell`.
std::vector<Plane> swept_by(const Convex& cell, const Box& body) {
  std::vector<Plane> planes = planes_of(cell.box());
  for (const Plane& plane : cell.planes) {
    const Vec3d n = plane.normal;
    if (std::max({std::abs(n.x), std::abs(n.y), std::abs(n.z)}) < 1) planes.push_back(plane);
  }
  for (Plane& plane : planes) {
    for (int axis = 0; axis < 3; ++axis) {
      plane.offset += plane.normal[axis] * (plane.normal[axis] > 0 ? body.high[axis] : body.low[axis]);
    }
  }
  return planes;
}

/// A slab around a drawn face, which takes in the rounding of the hull's planes.
Union::Solid slab_around(const Polygon& face, Vec3d normal) {
  constexpr double kMargin = 1;
  const double offset = dot(normal, face[0]);
  Union::Solid slab{{{normal, offset + kMargin}, {-normal, kMargin - offset}}, box_of(face).grown(kMargin)};
  Vec3d from = face.back();
  for (const Vec3d to : face) {
    const Vec3d outward = normalised(cross(to - from, normal));
    const Plane edge{outward, dot(outward, to) + kMargin};
    if (distance(from, to) > 0.1 && dot(outward, slab.planes.back().normal) < 0.99999) slab.planes.push_back(edge);
    from = to;
  }
  return slab;
}

}  // namespace

std::vector<Volume> volumes_in(const Tree& drawn, bool with_solids, Budget& budget) {
  std::vector<Volume> volumes;
  const auto wanted = [&](int32_t leaf) {
    return contents_of(leaf) != Contents::empty && (with_solids || leaf != kSolidLeaf);
  };
  const uint64_t reserve = budget.left() / 2;
  // The tree cuts a pool into many leaves. Two are joined if the box around both takes in no air.
  each_leaf(drawn, drawn.bounds, budget, wanted, [&](int32_t leaf, const Convex& cell) {
    Volume next{contents_of(leaf), cell.box()};
    const auto is_foreign = [&](int32_t other) { return other != kSolidLeaf && contents_of(other) != next.contents; };
    const auto holds_it = [&](const Volume& other) {
      return other.contents == next.contents && other.box.contains(next.box.low) && other.box.contains(next.box.high);
    };
    budget.spend(volumes.size());
    if (std::ranges::any_of(volumes, holds_it)) return true;
    for (size_t i = volumes.size(); i-- > 0 && budget.left() > reserve;) {
      if (volumes[i].contents != next.contents || !volumes[i].box.overlaps(next.box.grown(1))) continue;
      Box both = next.box;
      both.add(volumes[i].box);
      if (!each_leaf(drawn, both.grown(-0.25F), budget, is_foreign, [](auto&&...) { return false; })) continue;
      next.box = both;
      volumes.erase(volumes.begin() + static_cast<ptrdiff_t>(i));
    }
    volumes.push_back(std::move(next));
    return true;
  });
  return volumes;
}

void apply_hull(const Tree& hull, const Box& body, const Tree& drawn, std::vector<Face>& faces, Budget& budget) {
  // What the body can touch ends at drawn faces and at clip. So clip is its surface, less the drawn faces.
  std::vector<Union::Solid> known;
  for (Face& face : faces) {
    const Vec3d normal = normalised(area_normal(face.corners));
    if (!is_finite(normal)) continue;
    if (face.kind != FaceKind::sky && contents_at(hull, middle_of(face.corners), budget) != kSolidLeaf) {
      if (face.kind != FaceKind::solid) face.corners.clear();
      face.kind = FaceKind::decoration;
    } else {
      known.push_back(slab_around(face.corners, normal));
    }
  }
  std::erase_if(faces, [](const Face& face) { return face.corners.empty(); });

  const Box searched = hull.bounds.grown(128);
  std::vector<Convex> touched;
  const auto is_open = [](int32_t leaf) { return leaf != kSolidLeaf; };
  each_leaf(hull, searched, budget, is_open, [&](int32_t /*leaf*/, const Convex& cell) {
    const Convex& swept = touched.emplace_back(convex_of(swept_by(cell, body), budget));
    budget.keep(4 * swept.planes.size());
    if (!swept.box().empty()) known.push_back({swept.planes, swept.box()});
    return true;
  });

  constexpr double kLift = 0.05, kLeastArea = 16;
  const Union others(std::move(known));
  for (const Convex& swept : touched) {
    for (size_t i = 0; i < swept.sides.size(); ++i) {
      const Vec3d outward = swept.planes[i].normal;
      if (swept.sides[i].empty() || !searched.contains(narrowed(middle_of(swept.sides[i])))) continue;
      for (Polygon& piece : others.outside(moved(swept.sides[i], outward * kLift), false, budget)) {
        if (length(area_normal(piece)) < 2 * kLeastArea) continue;
        // The swept cells have sharper edges than they should, which poke into walls.
        if (contents_at(drawn, middle_of(piece) - outward * 0.5, budget) == kSolidLeaf) continue;
        std::ranges::reverse(piece);
        budget.keep(piece.size());
        faces.push_back({moved(std::move(piece), outward * -kLift), FaceKind::clip});
      }
    }
  }
}

}  // namespace playheat::quake
