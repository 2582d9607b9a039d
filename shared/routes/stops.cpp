#include "routes/stops.h"

#include <tuple>

#include "base/lists.h"

namespace playheat {
namespace {

struct Cluster {
  Vec3 centre;  ///< In player heights, and stretched upwards, since storeys are further apart on foot than they look.
  float importance;
  std::vector<Member> members;
  size_t nearest = 0;
  float cost = kInfinity;  ///< Of joining that one.
};

Member member_of(const Site& site, size_t index) {
  // By ItemClass.
  constexpr std::array<float, kItemClasses> kImportance{0.1F, 1, 1, 0.2F, 0.1F, 1};
  const Marker& marker = site.level.markers[index];
  if (marker.kind != MarkerKind::item) return {.point = site.marker_points[index], .marker = index};
  const ItemClass kind = item_class(marker.name);
  const bool strong = is_strong_item(marker.name);
  return {site.marker_points[index],
          strong ? 3 : kImportance[static_cast<size_t>(kind)],
          item_name(marker.name),
          kind,
          strong,
          index};
}

void find_nearest(std::span<Cluster> clusters, size_t of) {
  Cluster& own = clusters[of];
  own.cost = kInfinity;
  for (size_t i = 0; i < clusters.size(); ++i) {
    const Cluster& other = clusters[i];
    const Vec3 gap = own.centre - other.centre;
    const float cost = dot(gap, gap) * own.importance * other.importance / (own.importance + other.importance);
    if (i != of && other.importance > 0 && cost < own.cost) std::tie(own.nearest, own.cost) = std::pair(i, cost);
  }
}

/// An emptied cluster has no importance.
void join_clusters(std::span<Cluster> clusters, size_t most) {
  // Of two spawns a player's height apart.
  float worth_joining = 0.5F;
  for (size_t i = 0; i < clusters.size(); ++i) find_nearest(clusters, i);
  for (size_t left = clusters.size(); left > 1;) {
    const size_t first = std::ranges::min_element(clusters, {}, &Cluster::cost) - clusters.begin();
    Cluster &kept = clusters[first], &gone = clusters[kept.nearest];
    // Joining never brings a cluster nearer to a third, so a cost that is out of date is too low, and is met in time.
    const float noted = kept.cost;
    const size_t expected = kept.nearest;
    find_nearest(clusters, first);
    if (kept.cost > noted || kept.nearest != expected) continue;
    if (left <= most && noted > worth_joining) break;
    // Its mirror image, if it has one, goes the same way.
    if (left > most) worth_joining = std::max(worth_joining, 1.001F * noted);
    kept.centre = (kept.centre * kept.importance + gone.centre * gone.importance) / (kept.importance + gone.importance);
    kept.importance += gone.importance;
    std::ranges::move(gone.members, std::back_inserter(kept.members));
    gone = {.importance = 0};
    find_nearest(clusters, first);
    --left;
  }
}

/// A marker is seldom at the very middle of its cell, and that must not decide between two equal ways to it.
void add_point(const Site& site, const Member& member, Stop& stop) {
  stop.points.push_back(member.point);
  const Vec3 at = site.level.frame.to_level(site.level.markers[member.marker].at);
  const auto ticks_from = [&](uint32_t point) {
    return ground_distance(site.floor.points[point], at) / site.player.speed / seconds_per_tick(site);
  };
  for (const Edge& edge : site.graph.from(member.point)) {
    const float further = std::round(ticks_from(edge.to) - ticks_from(member.point));
    if (edge.move == Move::walk)
      stop.beside.push_back({edge.to, static_cast<uint16_t>(std::clamp(further, 1.0F, 1000.0F))});
  }
}

/// Halves the floor again and again across its longest side, and takes the middle of each part. Unlike a random
/// sample, it barely moves when the level is edited.
void halve(const FloorPlan& floor, std::span<uint32_t> points, size_t count, std::vector<Stop>& stops) {
  if (count == 1 || points.size() == 1) {
    const Patch patch = patch_of(points, floor.points, floor.areas);
    stops.push_back({.members = {{patch.middle}}, .points = {patch.middle}, .weight = patch.area});
    return;
  }
  Box box;
  double area = 0;
  for (const uint32_t point : points) {
    box.add(floor.points[point]);
    area += floor.areas[point];
  }
  // Storeys are further apart on foot than they look.
  const Vec3 size{box.size().x, 2 * box.size().y, box.size().z};
  const int axis = size.y > std::max(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2;
  std::ranges::stable_sort(points, {}, [&](uint32_t point) { return floor.points[point][axis]; });
  const size_t first_count = count / 2;
  size_t split = 0;
  for (double left = area * static_cast<double>(first_count) / static_cast<double>(count);
       left > 0 && split + 1 < points.size();)
    left -= floor.areas[points[split++]];
  halve(floor, points.first(split), first_count, stops);
  halve(floor, points.subspan(split), count - first_count, stops);
}

}  // namespace

std::vector<Stop> gather_stops(const Site& site, std::span<const size_t> markers, GoalKind kind, size_t most) {
  std::vector<Cluster> clusters;
  for (const size_t index : markers) {
    if (site.marker_points[index] == kNoPoint) continue;
    const Member member = member_of(site, index);
    const Vec3 at = site.level.frame.to_level(site.level.markers[index].at);
    clusters.push_back(
        {Vec3{at.x, 3 * site.floor.points[member.point].y, at.z} / site.player.height, member.importance, {member}});
  }
  std::ranges::sort(clusters, {}, [](const Cluster& one) {
    return std::tie(one.members[0].point, one.centre.x, one.centre.z, one.members[0].item);
  });
  join_clusters(clusters, most);
  std::vector<Stop> stops;
  for (Cluster& cluster : clusters) {
    if (cluster.members.empty()) continue;
    Stop& stop = stops.emplace_back(Stop{kind, std::move(cluster.members)});
    stop.weight = static_cast<float>(stop.members.size());
    const float greatest = std::ranges::max(stop.members, {}, &Member::importance).importance;
    for (const Member& member : stop.members) {
      if (member.importance == greatest) add_point(site, member, stop);
    }
  }
  return stops;
}

std::vector<Stop> spread_stops(const FloorPlan& floor, std::vector<uint32_t> points, size_t count) {
  std::vector<Stop> stops;
  if (!points.empty()) halve(floor, points, count, stops);
  return stops;
}

std::vector<std::pair<uint32_t, float>> departures_of(const Site& site, const Stop& stop) {
  const float per_tick = seconds_per_tick(site) * site.player.speed / (2 * site.player.height);
  std::vector<std::pair<uint32_t, float>> departures;
  float total = 0;
  for (const uint32_t point : stop.from.order) {
    const float away = static_cast<float>(stop.from.ticks[point]) * per_tick;
    if (away >= 1) break;
    total += departures.emplace_back(point, site.floor.areas[point] * (1 - away * away)).second;
  }
  const float greatest = std::ranges::max(stop.members, {}, &Member::importance).importance;
  for (auto& [point, share] : departures) share *= static_cast<float>(stop.points.size()) / total;
  for (const Member& member : stop.members) {
    if (member.importance < greatest) departures.emplace_back(member.point, member.importance / greatest);
  }
  return departures;
}

std::vector<size_t> placed_markers(const Site& site, std::initializer_list<MarkerKind> kinds) {
  std::vector<size_t> found;
  for (size_t i = 0; i < site.marker_points.size(); ++i) {
    if (site.marker_points[i] != kNoPoint && std::ranges::count(kinds, site.level.markers[i].kind) > 0)
      found.push_back(i);
  }
  return found;
}

}  // namespace playheat
