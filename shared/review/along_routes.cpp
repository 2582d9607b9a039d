#include <map>

#include "base/lists.h"
#include "base/text.h"
#include "floor/analysis/traps.h"
#include "level/items.h"
#include "review/findings.h"
#include "review/network.h"

namespace playheat::review {
namespace {

// In player heights.
constexpr float kCoverReach = 2.5F, kWatcherDistance = 8, kRouteWidth = 4;
/// Of the whole floor.
constexpr float kLeastUnusedShare = 0.03F;

/// Whether any of the floor is the top of a door. That may be a lift, since files seldom say how a door moves.
bool stands_on_door(const Site& site, std::span<const uint32_t> points) {
  for (size_t i = 0; i < site.level.surfaces.size(); ++i) {
    if (site.level.surfaces[i] != Surface::door) continue;
    const Triangle top = site.level.mesh.triangle(i);
    if (normalised(area_normal(top)).y < 0.9F) continue;
    const uint32_t point = site.index.nearest((top[0] + top[1] + top[2]) / 3, {site.floor.spacing, 0.02F, 0.02F});
    if (std::ranges::binary_search(points, point)) return true;
  }
  return false;
}

/// Whether it is no wider than the player. Then where the cells fall decides whether anyone gets in, or out.
bool is_crack(const Site& site, std::span<const uint32_t> points, float area) {
  Box box;
  for (const uint32_t point : points) box.add(site.floor.points[point]);
  return area < 2 * site.player.radius * (ground_distance(box.low, box.high) + site.floor.spacing);
}

void find_trap(const Subject& subject, const Network& network, std::vector<uint32_t> points, Flaws& flaws) {
  const Site& site = subject.site;
  const Patch patch = subject.patch(points);
  using enum MarkerKind;
  std::vector<size_t> held = subject.markers_of({spawn, objective, key, item});
  std::erase_if(held, [&](size_t i) {
    return !std::ranges::binary_search(points, subject.point_of(i)) ||
           (subject.markers[i].kind == item && !is_strong_item(subject.markers[i].name));
  });
  if (held.empty() && patch.area < subject.threshold(FindingId::trap)) return;
  std::ranges::stable_sort(held, {}, [&](size_t i) { return subject.markers[i].kind; });
  const bool on_route = std::ranges::any_of(points, [&](uint32_t point) {
    return std::ranges::any_of(subject.back.from(point), [&](const Edge& edge) {
      return !site.trapped[edge.to] && network.aside[network.blocks.of_point[edge.to]] == 0;
    });
  });
  // In a free-for-all players go everywhere, so that no pit is in their way more than any other.
  const bool in_the_way =
      on_route && (subject.has_teams() || subject.mode != Mode::deathmatch) && !is_crack(site, points, patch.area);
  const bool matters = in_the_way || !held.empty(), unsure = matters && stands_on_door(site, points);
  const Vec3 at = held.empty() ? patch.centre : subject.feet_of(held[0]);
  const std::string floor = text(square_metres(patch.area), " of floor", subject.where(at), " with no way out",
                                 unsure ? ", unless the door that is part of it is a lift" : "");
  Finding finding{FindingId::trap,
                  matters && !unsure ? Severity::error : Severity::warning,
                  sentence(held.empty() ? text("players can fall ", on_route ? "from a route " : "", "into ", floor)
                                        : text(subject.called(held[0]), " is on ", floor)),
                  at,
                  {area_evidence(site.floor, points)}};
  flaws.push_back({std::move(finding), std::move(held), std::move(points)});
}

void find_traps(const Subject& subject, const Network& network, Flaws& flaws) {
  auto floors = trap_floors(subject.site);
  std::ranges::stable_sort(floors, std::greater{}, &std::vector<uint32_t>::size);
  for (std::vector<uint32_t>& points : floors) find_trap(subject, network, std::move(points), flaws);
}

/// Whether a player can get out of sight of someone further along their route, in a few strides.
class Cover {
 public:
  explicit Cover(const Subject& subject) : subject_(subject) {}

  bool at(uint32_t point, uint32_t watcher) {
    const auto [known, is_new] = known_.try_emplace({point, watcher});
    if (!is_new) return known->second;
    const Site& site = subject_.site;
    const Vec3 eye = subject_.eye_at(site.floor.points[watcher]);
    const auto [near, is_unsearched] = hiding_places_.try_emplace(point);
    if (is_unsearched) near->second = edges_near(point);
    return known->second = std::ranges::any_of(near->second, [&](uint32_t place) {
             return site.sight.blocked(eye, raised(site.floor.points[place], 0.4F * subject_.height), recent_);
           });
  }

 private:
  /// The point, and those near it where the floor ends.
  std::vector<uint32_t> edges_near(uint32_t start) const {
    const Site& site = subject_.site;
    std::vector<uint32_t> found{start}, edges{start};
    std::vector<bool> seen(site.floor.size());
    for (size_t i = 0; i < found.size(); ++i) {
      int walks = 0;
      for (const Edge& edge : site.graph.from(found[i])) {
        if (edge.move != Move::walk) continue;
        ++walks;
        if (!seen[edge.to] &&
            distance(site.floor.points[edge.to], site.floor.points[start]) < kCoverReach * subject_.height)
          found.push_back(edge.to);
        seen[edge.to] = true;
      }
      if (walks < 8) edges.push_back(found[i]);
    }
    return edges;
  }

  const Subject& subject_;
  std::map<std::pair<uint32_t, uint32_t>, bool> known_;
  std::map<uint32_t, std::vector<uint32_t>> hiding_places_;
  Blockers recent_;
};

struct Stretch {
  float length = 0;
  std::vector<uint32_t> points;
};

Stretch longest_bare_stretch(const Subject& subject, const Network& network, std::span<const uint32_t> route,
                             Cover& cover) {
  const auto point = [&](size_t i) { return network.blocks.middles[route[i]]; };
  const auto gap = [&](size_t a, size_t b) {
    return distance(subject.site.floor.points[point(a)], subject.site.floor.points[point(b)]);
  };
  Stretch longest;
  for (size_t i = 0, first = 0; i < route.size(); ++i) {
    // The watcher is ahead or, near the route's end, behind.
    const ptrdiff_t step = gap(i, route.size() - 1) < kWatcherDistance * subject.height ? -1 : 1;
    size_t watcher = i;
    while (watcher + step < route.size() && gap(i, watcher) < kWatcherDistance * subject.height) watcher += step;
    if (i > 0 && std::ranges::find(network.graph.from(route[i - 1]), route[i], &Edge::to)->move != Move::walk)
      first = i;
    if (watcher == i || cover.at(point(i), point(watcher))) {
      first = i + 1;
    } else if (gap(first, i) > longest.length) {
      longest = {gap(first, i)};
      for (size_t k = first; k <= i; ++k) longest.points.push_back(point(k));
    }
  }
  return longest;
}

void find_bare_stretches(const Subject& subject, const Network& network, Flaws& flaws) {
  const FloorPlan& floor = subject.site.floor;
  const float least = subject.threshold(FindingId::no_cover) * subject.site.player.speed;
  Cover cover(subject);
  std::vector<Stretch> stretches;
  stretches.reserve(network.routes.size());
  for (const auto& route : network.routes) stretches.push_back(longest_bare_stretch(subject, network, route, cover));
  std::ranges::stable_sort(stretches, std::greater{}, &Stretch::length);
  std::vector<Vec3> reported;
  for (Stretch& stretch : stretches) {
    if (stretch.length <= least) break;
    const Vec3 at = floor.points[stretch.points[stretch.points.size() / 2]];
    // All the ways across one open space are one finding.
    if (std::ranges::any_of(reported, [&](Vec3 other) { return subject.sees(other, at); })) continue;
    reported.push_back(at);
    Finding finding{
        FindingId::no_cover,
        Severity::warning,
        sentence(text("a route", subject.where(at), " runs ", metres(stretch.length), " with no cover, which takes ",
                      fixed(stretch.length / subject.site.player.speed, 1), " s")),
        at,
        {route_evidence(floor, stretch.points)}};
    flaws.push_back({std::move(finding), {}, std::move(stretch.points)});
  }
}

void find_long_sightline(const Subject& subject, const Network& network, Flaws& flaws) {
  constexpr size_t kMostEnds = 400;
  const Site& site = subject.site;
  std::vector<uint32_t> used = indices(network.blocks.size());
  std::erase_if(used, [&](uint32_t block) { return network.aside[block] * site.player.speed > 1.5F * subject.height; });
  const size_t stride = used.size() / kMostEnds + 1;
  const auto feet = [&](size_t i) { return site.floor.points[network.blocks.middles[used[i]]]; };
  float longest = subject.threshold(FindingId::long_sightline);
  std::vector<Vec3> ends;
  Blockers recent;
  for (size_t a = 0; a < used.size(); a += stride) {
    for (size_t b = a + stride; b < used.size(); b += stride) {
      // From eye to chest both ways, so that a glimpse over a wall doesn't count.
      const auto sees = [&](size_t from, size_t to) {
        return !site.sight.blocked(subject.eye_at(feet(from)), raised(feet(to), 0.6F * subject.height), recent);
      };
      if (distance(feet(a), feet(b)) <= longest || !sees(a, b) || !sees(b, a)) continue;
      longest = distance(feet(a), feet(b));
      ends = {feet(a), feet(b)};
    }
  }
  if (ends.empty()) return;
  flaws.push_back({{FindingId::long_sightline,
                    Severity::warning,
                    sentence(text("a player on a route", subject.where(ends[0]), " can see another",
                                  subject.where(ends[1]), ' ', metres(longest), " away")),
                    ends[0],
                    {{EvidenceKind::sight, {subject.eye_at(ends[0]), subject.eye_at(ends[1])}}}}});
}

void find_unused_areas(const Subject& subject, const Network& network, Flaws& flaws) {
  const Site& site = subject.site;
  if (network.routes.empty()) return;
  const float least = std::max(subject.threshold(FindingId::unused_area), kLeastUnusedShare * subject.floor_area());
  auto groups = walkable_groups(site.floor, [&](uint32_t point) {
    const float aside = network.aside[network.blocks.of_point[point]] * site.player.speed;
    return !site.trapped[point] && aside > kRouteWidth * subject.height && aside < kInfinity;
  });
  std::ranges::stable_sort(groups, std::greater{}, &std::vector<uint32_t>::size);
  for (std::vector<uint32_t>& points : groups) {
    const Patch patch = subject.patch(points);
    if (patch.area < least) continue;
    Finding finding{FindingId::unused_area,
                    Severity::warning,
                    sentence(text("no route goes through ", square_metres(patch.area), " of floor",
                                  subject.where(patch.centre), ", and nothing lies there")),
                    patch.centre,
                    {area_evidence(site.floor, points)}};
    flaws.push_back({std::move(finding), {}, std::move(points)});
  }
}

}  // namespace

void find_along_routes(const Subject& subject, Flaws& flaws) {
  const Network network(subject);
  find_traps(subject, network, flaws);
  find_bare_stretches(subject, network, flaws);
  find_long_sightline(subject, network, flaws);
  find_unused_areas(subject, network, flaws);
}

}  // namespace playheat::review
