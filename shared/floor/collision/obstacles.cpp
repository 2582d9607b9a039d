#include "floor/collision/obstacles.h"

namespace playheat {
namespace {

Face make_face(const Triangle& corners, Surface surface, const Body& body) {
  Face face{.box = QuickBox(bounds(corners)),
            .corners = corners,
            .blocks = surface != Surface::door,
            .visible = is_visible(surface),
            .sky = surface == Surface::sky};
  const Vec3 normal = area_normal(corners);
  if (surface != Surface::sky && std::hypot(normal.x, normal.z) < body.max_gradient * std::abs(normal.y)) {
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

Obstacles::Obstacles(const Level& level, const Player& player, const RayCaster& sight) : body(player), zones(level) {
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

}  // namespace playheat
