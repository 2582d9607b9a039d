#include "floor/search/explorer.h"

#include <utility>

#include "base/parallel.h"
#include "floor/search/leaping.h"
#include "floor/search/walking.h"

namespace playheat {

Explorer::Explorer(Ground& ground, std::vector<Link> marker_links)
    : ground_(ground), marker_links_(std::move(marker_links)) {
  std::ranges::stable_sort(marker_links_, {}, &Link::from);
}

void Explorer::find_edges(NearbyFaces& nearby, uint32_t from, std::vector<uint32_t>& around,
                          std::vector<Edge>& edges) const {
  const Body& body = nearby.body;
  const Spot& spot = ground_.spots[from];
  const Zones& zones = nearby.obstacles.zones;
  const Box surroundings = walking_box(body, spot);
  const bool risky = zones.hazard_near(spot.feet, 0.75F * surroundings.size().x, surroundings.size().y);
  bool gathered = false;
  const auto walks_to = [&](uint32_t to) {
    const Spot& other = ground_.spots[to];
    if (too_steep(body, spot, other)) return false;
    if (risky && zones.harms(raised(spot.feet, body.skin), raised(other.feet, body.skin)) &&
        !zones.rescues(spot.feet) && !zones.rescues(other.feet))
      return false;
    if (plainly_walkable(body, spot, other)) return true;
    if (explored(to)) {
      return std::ranges::any_of(edges_from(to),
                                 [&](const Edge& back) { return back.to == from && back.move == Move::walk; });
    }
    if (!std::exchange(gathered, true)) nearby.gather(surroundings);
    return can_walk(nearby, spot, other);
  };
  edges.clear();
  ground_.spots_around(spot.cell, around);
  for (const uint32_t to : around) {
    if (walks_to(to)) edges.push_back({to, walking_seconds(body, spot, ground_.spots[to]), Move::walk});
  }
  add_leaps(nearby, ground_, from, edges);
  for (const Link& link : std::ranges::equal_range(marker_links_, from, {}, &Link::from)) edges.push_back(link.edge);
}

void Explorer::explore(std::span<const uint32_t> spots) {
  std::vector<Vec3> places;
  for (const uint32_t spot : spots) places.push_back(ground_.spots[spot].feet);
  ground_.prepare(places);

  constexpr size_t kChunk = 8;
  std::vector<std::vector<Edge>> found((spots.size() + kChunk - 1) / kChunk);
  std::vector<uint32_t> counts(spots.size());
  parallel_ranges(spots.size(), kChunk, [&](size_t begin, size_t end) {
    NearbyFaces nearby(ground_.obstacles);
    std::vector<uint32_t> around;
    std::vector<Edge> edges;
    for (size_t i = begin; i < end; ++i) {
      find_edges(nearby, spots[i], around, edges);
      counts[i] = static_cast<uint32_t>(edges.size());
      found[begin / kChunk].insert(found[begin / kChunk].end(), edges.begin(), edges.end());
    }
  });
  runs_.resize(ground_.spots.size());
  auto first = static_cast<uint32_t>(edges_.size());
  for (size_t i = 0; i < spots.size(); first += counts[i++]) runs_[spots[i]] = {first, counts[i]};
  for (const auto& edges : found) edges_.insert(edges_.end(), edges.begin(), edges.end());
}

std::vector<uint32_t> Explorer::search(std::span<const uint32_t> starts, bool only_new) {
  std::vector<uint32_t> reached, unexplored;
  std::vector<uint8_t> seen(ground_.spots.size());
  const auto visit = [&](uint32_t spot) {
    if (seen[spot] != 0 || (only_new && explored(spot))) return;
    reached.push_back(spot);
    seen[spot] = 1;
  };
  for (const uint32_t start : starts) visit(start);
  for (size_t begin = 0, end = 0; begin < reached.size(); begin = end) {
    end = reached.size();
    unexplored.clear();
    std::copy_if(reached.begin() + begin, reached.end(), std::back_inserter(unexplored),
                 [&](uint32_t spot) { return !explored(spot); });
    explore(unexplored);
    seen.resize(ground_.spots.size());
    for (size_t i = begin; i < end; ++i) {
      for (const Edge& edge : edges_from(reached[i])) visit(edge.to);
    }
  }
  return reached;
}

Graph Explorer::graph_of(std::span<const uint32_t> spots) const {
  std::vector<uint32_t> number(ground_.spots.size(), kNoPoint);
  size_t most_links = 0;
  for (uint32_t i = 0; i < spots.size(); ++i) {
    number[spots[i]] = i;
    most_links += edges_from(spots[i]).size();
  }
  std::vector<Link> links;
  links.reserve(most_links);
  for (uint32_t i = 0; i < spots.size(); ++i) {
    for (const Edge& edge : edges_from(spots[i])) {
      if (number[edge.to] != kNoPoint) links.push_back({i, {number[edge.to], edge.seconds, edge.move}});
    }
  }
  return {spots.size(), links};
}

}  // namespace playheat
