#include "floor/collision/obstacles.h"

#include <bit>

namespace playheat {
namespace {

Face make_face(const Triangle& corners, Surface surface, const Body& body) {
  Face face{.box = QuickBox(bounds(corners)),
            .corners = corners,
            .blocks = surface != Surface::door,
            .visible = is_visible(surface),
            .sky = surface == Surface::sky};
  const Vec3 normal = area_normal(corners);
  face.upright = std::abs(normal.y) < 1e-5F * length(normal);
  if (surface != Surface::sky && body.can_stand_on(normal)) {
    face.walkable = true;
    face.gradient_x = -normal.x / normal.y;
    face.gradient_z = -normal.z / normal.y;
  }
  return face;
}

/// A door marker's box, grown to take in the leaf's two sides and shrunk to spare the jambs and the lintel.
Box opening_of(const Box& door, float margin) {
  const bool thin_in_x = door.size().x < door.size().z;
  const Vec3 growth{thin_in_x ? margin : -margin, -margin, thin_in_x ? -margin : margin};
  return {door.low - growth, door.high + growth};
}

/// Cuts the opening out of every wall that crosses it. Returns whether it added faces.
bool open_door(const Box& door, const Zones& zones, const Body& body, std::vector<Face>& faces) {
  const Box opening = opening_of(door, body.skin);
  const Vec3 margin{body.skin, body.skin, body.skin};
  const Box whole{door.low - margin, door.high + margin};
  const size_t count = faces.size();
  for (size_t i = 0; i < count; ++i) {
    if (!faces[i].blocks) continue;
    Triangle aligned = faces[i].corners;
    for (Vec3& corner : aligned) corner = zones.aligned(corner);
    const Box box = bounds(aligned);
    if (!box.overlaps(opening)) continue;
    if (faces[i].walkable) {
      faces[i].blocks = !(whole.contains(box.low) && whole.contains(box.high));
      continue;
    }
    faces[i].blocks = false;
    Polygon rest(aligned);
    for (int side = 0; side < 6; ++side) {
      Vec3 outward;
      outward[side / 2] = side % 2 == 0 ? 1 : -1;
      const float offset = dot(outward, side % 2 == 0 ? opening.high : opening.low);
      const Polygon outside = rest.cut(-outward, -offset);
      for (int k = 2; k < outside.size(); ++k) {
        const Triangle piece{zones.unaligned(outside[0]), zones.unaligned(outside[k - 1]), zones.unaligned(outside[k])};
        faces.push_back({.box = QuickBox(bounds(piece)), .corners = piece, .blocks = true});
      }
      rest = rest.cut(outward, offset);
    }
  }
  return faces.size() > count;
}

}  // namespace

Obstacles::Obstacles(const Level& level, const Body& of, const RayCaster& sight) : body(of), zones(level) {
  faces.reserve(level.surfaces.size());
  for (size_t i = 0; i < level.surfaces.size(); ++i) {
    if (level.surfaces[i] != Surface::decoration)
      faces.push_back(make_face(level.mesh.triangle(i), level.surfaces[i], body));
  }
  bool differs_from_sight = faces.size() < level.surfaces.size() || !std::ranges::all_of(level.surfaces, is_visible);
  for (const Box& door : zones.doors()) differs_from_sight |= open_door(door, zones, body, faces);
  all_block_ = std::ranges::all_of(faces, &Face::blocks);
  if (!differs_from_sight) {
    caster = sight;
    return;
  }
  std::vector<Triangle> triangles(faces.size());
  std::ranges::transform(faces, triangles.begin(), &Face::corners);
  caster = RayCaster(triangles);
}

float Obstacles::free_distance(Vec3 origin, Vec3 direction, float reach) const {
  float travelled = 0;
  for (int doors = 0; doors < 8 && travelled < reach; ++doors) {
    const Hit hit = caster.cast(origin + direction * travelled, direction, reach - travelled);
    if (!hit) break;
    if (faces[hit.triangle].blocks) return travelled + hit.distance;
    travelled += hit.distance + 0.1F * body.skin;
  }
  return reach;
}

bool Obstacles::in_line(Vec3 from, Vec3 to, Blockers& recent) const {
  if (!caster.blocked(from, to, recent)) return true;
  if (all_block_) return false;
  const float gap = distance(from, to);
  return free_distance(from, (to - from) / gap, gap) >= gap;
}

std::optional<Box> change_between(const Obstacles& before, const Obstacles& after) {
  const auto key = [](const Face& face) {
    return std::tuple(std::bit_cast<std::array<uint32_t, 9>>(face.corners), face.walkable, face.blocks, face.visible,
                      face.sky);
  };
  // Most edits are in one stretch of the list, and only that is sorted.
  std::array<std::span<const Face>, 2> lists{before.faces, after.faces};
  for (const bool at_end : {false, true}) {
    const auto end_of = [&](std::span<const Face> list) { return key(at_end ? list.back() : list.front()); };
    while (!lists[0].empty() && !lists[1].empty() && end_of(lists[0]) == end_of(lists[1])) {
      for (std::span<const Face>& list : lists) list = list.subspan(at_end ? 0 : 1, list.size() - 1);
    }
  }
  Box change;
  std::array<std::vector<decltype(key({}))>, 2> kept;
  for (size_t own = 0; own < 2; ++own) {
    std::vector<decltype(key({}))> others(lists[1 - own].size());
    std::ranges::transform(lists[1 - own], others.begin(), key);
    std::ranges::sort(others);
    for (const Face& face : lists[own])
      std::ranges::binary_search(others, key(face)) ? kept[own].push_back(key(face)) : change.add(bounds(face.corners));
  }
  return kept[0] == kept[1] ? std::optional(change) : std::nullopt;
}

}  // namespace playheat
