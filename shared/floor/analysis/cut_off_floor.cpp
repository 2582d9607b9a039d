#include "floor/analysis/cut_off_floor.h"

#include "base/disjoint_sets.h"
#include "floor/patches.h"
#include "floor/search/walking.h"

namespace playheat {
namespace {

/// What lies beyond the sky is the outside of the level.
bool crosses_sky(const Obstacles& obstacles, Vec3 from, Vec3 to) {
  const Vec3 way = normalised(to - from);
  for (int passed = 0; passed < 8 && dot(to - from, way) > 0; ++passed) {
    const Hit hit = obstacles.caster.cast(from, way, distance(from, to));
    if (!hit || obstacles.faces[hit.triangle].sky) return static_cast<bool>(hit);
    from += way * (hit.distance + 0.01F * obstacles.body.skin);
  }
  return false;
}

/// Tries a few of the patch's spots against a few of the reachable points near each.
bool in_view(const Site& site, const Obstacles& obstacles, std::span<const Vec3> patch) {
  constexpr size_t kSpots = 16, kViewpoints = 24;
  const float range = 7 * site.player.height;
  std::vector<uint32_t> near;
  Blockers recent;
  for (size_t i = 0; i < patch.size(); i += patch.size() / kSpots + 1) {
    const Vec3 target = raised(patch[i], site.player.height / 2);
    site.index.near(target, {range, range, range}, near);
    for (size_t k = 0; k < near.size(); k += near.size() / kViewpoints + 1) {
      const Vec3 eye = raised(site.floor.points[near[k]], site.player.eye_height);
      // From below, a roof or the top of a wall is only an edge.
      if (eye.y + site.player.height / 2 < target.y) continue;
      if (!site.sight.blocked(eye, target, recent) && !crosses_sky(obstacles, eye, target)) return true;
    }
  }
  return false;
}

/// Whether `corner` and the three cells after it are open floor of one set.
bool starts_open_square(const Ground& ground, DisjointSets& sets, uint32_t corner) {
  const Cell cell = ground.spots[corner].cell;
  return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int i) {
    return std::ranges::any_of(
        ground.spots_in(cell.x + i % 2 * cell.span(), cell.z + i / 2 * cell.span()),
        [&](uint32_t spot) { return ground.spots[spot].open && sets.root(spot) == sets.root(corner); });
  });
}

/// What level rays from some floor meet.
struct Walls {
  int rays = 0;
  int standing = 0;             ///< A visible wall with floor at its foot.
  int fronts = 0, backs = 0;    ///< Those with only that side of a triangle there.
  int roofed = 0, cramped = 0;  ///< Of the spots.
};

Walls walls_round(const Ground& ground, std::span<const uint32_t> spots) {
  constexpr size_t kSpots = 8;
  const Obstacles& obstacles = ground.obstacles;
  const Body& body = obstacles.body;
  const float reach = 40 * body.player.height;
  Walls walls;
  std::vector<uint32_t> touching;
  for (size_t i = spots.size() / kSpots / 2; i < spots.size(); i += spots.size() / kSpots + 1) {
    const Vec3 from = raised(ground.spots[spots[i]].feet, 0.9F * body.top);
    const Hit roof = obstacles.caster.cast(from, {0, 1, 0}, reach);
    walls.roofed += roof ? 1 : 0;
    walls.cramped += 0.9F * body.top + roof.distance < 1.2F * body.player.height ? 1 : 0;
    for (int ray = 0; ray < 6; ++ray) {
      const float turn = 2.3999632F * static_cast<float>(++walls.rays);
      const Vec3 way{std::cos(turn), 0, std::sin(turn)};
      const Hit hit = obstacles.caster.cast(from, way, reach);
      const Vec3 wall = from + way * hit.distance;
      if (!hit || !obstacles.faces[hit.triangle].visible ||
          !obstacles.caster.cast(wall - way * body.skin, {0, -1, 0}, body.top + body.step))
        continue;
      ++walls.standing;
      // Where two solids touch, the ray may have met either.
      bool front = false, back = false;
      obstacles.caster.overlapping(Box{wall, wall}.grown(0.1F * body.skin), touching);
      for (const uint32_t face : touching) {
        const Triangle& corners = obstacles.faces[face].corners;
        const Vec3 normal = normalised(area_normal(corners));
        if (std::abs(dot(normal, wall - corners[0])) < 0.1F * body.skin) (dot(normal, way) < 0 ? front : back) = true;
      }
      if (front != back) ++(front ? walls.fronts : walls.backs);
    }
  }
  return walls;
}

/// The inside of a solid is walled too. It sees the other side of its triangles from the side that players see, and
/// where that says nothing, it has a lid.
bool is_room(const Walls& own, const Walls& played, bool has_marker) {
  if (own.standing < 0.9 * own.rays || own.cramped > 2) return false;
  const auto mostly = [](const Walls& walls, int Walls::* side) { return walls.*side >= 0.8 * walls.standing; };
  for (const auto side : {&Walls::fronts, &Walls::backs}) {
    if (played.standing > 0 && mostly(played, side)) return has_marker || mostly(own, side);
  }
  return has_marker || own.roofed == 0;
}

}  // namespace

void find_unreachable(Site& site, const Ground& ground, std::span<const uint32_t> reached,
                      std::span<const uint32_t> marker_spots) {
  const Body& body = ground.obstacles.body;
  std::vector<bool> candidate;
  std::vector<Vec3> feet;
  std::vector<float> areas;
  for (const Spot& spot : ground.spots) {
    candidate.push_back(spot.visible);
    feet.push_back(spot.feet);
    areas.push_back(spot.area);
  }
  for (const uint32_t spot : reached) candidate[spot] = false;

  Blockers recent;
  DisjointSets sets(ground.spots.size());
  for (uint32_t a = 0; a < ground.spots.size(); ++a) {
    if (!candidate[a]) continue;
    const Spot& spot = ground.spots[a];
    for (const auto [dx, dz] : {std::array{spot.cell.span(), 0}, std::array{0, spot.cell.span()}}) {
      for (const uint32_t b : ground.spots_in(spot.cell.x + dx, spot.cell.z + dz)) {
        if (!candidate[b] || too_steep(body, spot, ground.spots[b]) || sets.root(a) == sets.root(b)) continue;
        if (plainly_walkable(body, spot, ground.spots[b]) ||
            ground.obstacles.in_line(raised(feet[a], body.top), raised(feet[b], body.top), recent))
          sets.join(a, b);
      }
    }
  }
  std::vector<bool> marked(ground.spots.size());
  for (const uint32_t spot : marker_spots) {
    if (spot != kNoPoint) marked[spot] = true;
  }
  const Walls played = walls_round(ground, reached);
  for (const auto& members : sets.groups([&](uint32_t spot) { return candidate[spot]; })) {
    // The top of a wall or a pillar has no room for a square of whole cells.
    const bool roomy =
        std::ranges::count_if(members, [&](uint32_t spot) { return starts_open_square(ground, sets, spot); }) >= 2;
    const bool has_marker = std::ranges::any_of(members, [&](uint32_t spot) { return marked[spot]; });
    if (!has_marker && !roomy) continue;
    std::vector<Vec3> places(members.size());
    std::ranges::transform(members, places.begin(), [&](uint32_t spot) { return feet[spot]; });
    if (has_marker || *recall(site.memo, [&] { return in_view(site, ground.obstacles, places); }, places))
      site.unreachable.push_back(patch_of(members, feet, areas));
    // The gaps between a level's brushes are walled too, but a room that lacks a door has floor across its wall.
    const auto is_by_floor = [&](uint32_t spot) {
      return site.index.nearest(feet[spot], {4 * body.player.height, body.step, body.step}) != kNoPoint;
    };
    if (!roomy ||
        !is_room(*recall(
                     site.memo, [&] { return walls_round(ground, members); }, places),
                 played, has_marker) ||
        !(has_marker || std::ranges::any_of(members, is_by_floor)))
      continue;
    FloorPlan& room = site.sealed_rooms.emplace_back(FloorPlan{.spacing = body.spacing});
    for (const uint32_t spot : members) {
      room.points.push_back(feet[spot]);
      room.areas.push_back(areas[spot]);
      room.coarseness.push_back(ground.spots[spot].cell.coarseness);
    }
  }
  std::ranges::stable_sort(site.unreachable, std::greater{}, &Patch::area);
}

}  // namespace playheat
