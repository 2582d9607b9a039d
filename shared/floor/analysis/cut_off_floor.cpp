#include "floor/analysis/cut_off_floor.h"

#include "base/disjoint_sets.h"
#include "floor/patches.h"
#include "floor/search/walking.h"
#include "floor/strong_components.h"
#include "floor/travel_time.h"

namespace playheat {
namespace {

std::vector<Patch> largest_first(std::vector<Patch> patches) {
  std::ranges::stable_sort(patches, std::greater{}, &Patch::area);
  return patches;
}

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
bool in_view(const Site& site, const Obstacles& obstacles, std::span<const uint32_t> patch,
             std::span<const Vec3> feet) {
  constexpr size_t kSpots = 16, kViewpoints = 24;
  const float range = 7 * site.player.height;
  std::vector<uint32_t> near;
  Blockers recent;
  for (size_t i = 0; i < patch.size(); i += patch.size() / kSpots + 1) {
    const Vec3 target = raised(feet[patch[i]], site.player.height / 2);
    site.index.near(target, {range, range, range}, near);
    for (size_t k = 0; k < near.size(); k += near.size() / kViewpoints + 1) {
      const Vec3 eye = raised(site.floor.points[near[k]], site.player.eye_height);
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

}  // namespace

std::vector<Patch> unreachable_patches(const Site& site, const Ground& ground, std::span<const uint32_t> reached,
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
  std::vector<Patch> patches;
  for (const auto& members : sets.groups([&](uint32_t spot) { return candidate[spot]; })) {
    // The top of a wall or a pillar has no room for a square of whole cells.
    const bool roomy =
        std::ranges::count_if(members, [&](uint32_t spot) { return starts_open_square(ground, sets, spot); }) >= 2;
    if (std::ranges::any_of(members, [&](uint32_t spot) { return marked[spot]; }) ||
        (roomy && in_view(site, ground.obstacles, members, feet))) {
      patches.push_back(patch_of(members, feet, areas));
    }
  }
  return largest_first(patches);
}

std::vector<bool> main_component_of(const Site& site) {
  const std::vector<uint32_t> component = strong_components(site.graph);
  std::vector<double> areas(site.floor.size());
  for (size_t point = 0; point < areas.size(); ++point) areas[component[point]] += site.floor.areas[point];
  const auto largest = static_cast<uint32_t>(std::ranges::max_element(areas) - areas.begin());
  std::vector<bool> inside;
  inside.reserve(component.size());
  for (const uint32_t number : component) inside.push_back(number == largest);
  return inside;
}

std::vector<Patch> trap_patches(const Site& site) {
  std::vector<uint32_t> havens = marked_points(site, MarkerKind::spawn);
  std::ranges::copy(marked_points(site, MarkerKind::objective), std::back_inserter(havens));
  if (havens.empty())
    havens.push_back(static_cast<uint32_t>(std::find(site.main_component.begin(), site.main_component.end(), true) -
                                           site.main_component.begin()));
  const std::vector<float> to_haven = travel_seconds(site.graph.reversed(), havens);
  std::vector<Patch> patches;
  for (const auto& members :
       walkable_groups(site.floor, [&](uint32_t point) { return to_haven[point] == kInfinity; })) {
    patches.push_back(patch_of(members, site.floor.points, site.floor.areas));
  }
  return largest_first(patches);
}

}  // namespace playheat
