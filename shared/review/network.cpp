#include "review/network.h"

#include "base/lists.h"
#include "base/parallel.h"
#include "floor/travel_time.h"
#include "level/items.h"

namespace playheat::review {
namespace {

constexpr size_t kMostStops = 7, kMostWays = 4;
/// Players take a way round that is up to this many times as long as the shortest.
constexpr float kLongestDetour = 1.6F;

std::vector<Link> links_between(const Site& site, const Blocks& blocks) {
  std::vector<std::vector<Edge>> edges(blocks.size());
  const auto middle = [&](uint32_t block) { return site.floor.points[blocks.middles[block]]; };
  for (uint32_t point = 0; point < site.floor.size(); ++point) {
    const uint32_t from = blocks.of_point[point];
    for (const Edge& edge : site.graph.from(point)) {
      const uint32_t to = blocks.of_point[edge.to];
      if (to == from) continue;
      const float on_foot =
          distance(middle(from), site.floor.points[point]) + distance(site.floor.points[edge.to], middle(to));
      const Edge offered{to, edge.seconds + on_foot / site.player.speed, edge.move};
      const auto known = std::ranges::find(edges[from], to, &Edge::to);
      if (known == edges[from].end()) {
        edges[from].push_back(offered);
      } else if (offered.seconds < known->seconds) {
        *known = offered;
      }
    }
  }
  std::vector<Link> links;
  for (uint32_t from = 0; from < edges.size(); ++from) {
    for (const Edge& edge : edges[from]) links.push_back({from, edge});
  }
  return links;
}

/// The penalty method: each way that is found makes the floor round it dearer for the next search.
std::vector<std::vector<uint32_t>> ways_between(const Graph& graph, const Graph& back, uint32_t from, uint32_t to) {
  std::vector<std::vector<uint32_t>> ways;
  float shortest = 0;
  Graph dearer = graph, dearer_back = back;
  for (size_t round = 0; round < kMostWays; ++round) {
    const std::vector<uint32_t> way = way_to(to, dearer_back, travel_seconds(dearer, std::array{from}));
    if (way.empty()) break;
    float seconds = 0;
    std::vector<bool> beside(graph.size());
    for (size_t i = 1; i < way.size(); ++i) {
      for (const Edge& edge : graph.from(way[i - 1])) {
        if (edge.to == way[i]) seconds += edge.seconds;
        if (edge.to == way[i] || edge.move == Move::walk) beside[edge.to] = true;
      }
    }
    if (round == 0) shortest = seconds;
    if (seconds <= kLongestDetour * shortest) ways.push_back(way);
    for (uint32_t block = 0; block < graph.size(); ++block) {
      for (Edge& edge : dearer.from(block)) edge.seconds *= beside[edge.to] ? 2.5F : 1;
      for (Edge& edge : dearer_back.from(block)) edge.seconds *= beside[block] ? 2.5F : 1;
    }
  }
  return ways;
}

/// Objectives first, then whatever is furthest from those already chosen. One of a cluster of spawns is enough.
std::vector<uint32_t> stops_of(const Subject& subject) {
  struct Stop {
    uint32_t point;
    float weight, gap = 1e9F;
  };
  std::vector<Stop> waiting;
  using enum MarkerKind;
  for (const size_t i : subject.markers_of({spawn, objective, key, exit, item})) {
    const Marker& marker = subject.markers[i];
    const uint32_t point = subject.point_of(i);
    if (point == kNoPoint || subject.site.trapped[point] || (marker.kind == item && !is_strong_item(marker.name)))
      continue;
    waiting.push_back({point, marker.kind == item ? 1.0F : marker.kind == spawn ? 2.0F : 6.0F});
  }
  std::vector<uint32_t> stops;
  while (stops.size() < kMostStops && !waiting.empty()) {
    stops.push_back(std::ranges::max(waiting, {}, [](const Stop& stop) { return stop.weight * stop.gap; }).point);
    const std::span<const Vec3> points = subject.site.floor.points;
    for (Stop& stop : waiting) stop.gap = std::min(stop.gap, distance(points[stop.point], points[stops.back()]));
    std::erase_if(waiting, [&](const Stop& stop) { return stop.gap < 3 * subject.height; });
  }
  return stops;
}

}  // namespace

Network::Network(const Subject& subject) {
  const Site& site = subject.site;
  blocks = *recall(site.memo, [&] { return floor_blocks(site.floor, 3, 2500); });
  graph = *recall(site.memo, [&] { return Graph(blocks.size(), links_between(site, blocks)); });
  const Graph back = graph.reversed();
  const auto ways = [&](uint32_t from, uint32_t to) {
    return *recall(site.memo, [&] { return ways_between(graph, back, from, to); }, std::array{from, to});
  };
  std::vector<uint32_t> stops = stops_of(subject);
  for (uint32_t& stop : stops) stop = blocks.of_point[stop];
  std::vector<std::vector<std::vector<uint32_t>>> found(stops.size() * stops.size());
  parallel_for(found.size(), [&](size_t i) {
    const size_t a = i / stops.size(), b = i % stops.size();
    if (a >= b) return;
    // Half of them each way round, since drops and teleporters go only one way.
    const auto [from, to] = (a + b) % 2 == 0 ? std::pair(stops[a], stops[b]) : std::pair(stops[b], stops[a]);
    found[i] = ways(from, to);
    if (found[i].empty() || stops.size() < 5) std::ranges::move(ways(to, from), std::back_inserter(found[i]));
  });
  std::vector<uint32_t> used;
  for (auto& pair : found) {
    for (auto& way : pair) {
      used.insert(used.end(), way.begin(), way.end());
      routes.push_back(std::move(way));
    }
  }
  // To each other marker and back.
  used = distinct(std::move(used));
  const std::vector<float> out = travel_seconds(graph, used), home = travel_seconds(back, used);
  for (const uint32_t point : site.marker_points) {
    if (point == kNoPoint) continue;
    std::ranges::copy(way_to(blocks.of_point[point], back, out), std::back_inserter(used));
    std::ranges::copy(way_to(blocks.of_point[point], graph, home), std::back_inserter(used));
  }
  aside = travel_seconds(graph, used);
}

}  // namespace playheat::review
