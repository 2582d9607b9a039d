#include "floor/search/explorer.h"

#include <utility>

#include "base/parallel.h"
#include "floor/search/leaping.h"
#include "floor/search/walking.h"

namespace playheat {

Explorer::Explorer(Ground& ground, std::vector<Link> marker_links, const Explorer* earlier, Progress progress)
    : ground_(ground), marker_links_(std::move(marker_links)), earlier_(earlier), progress_(std::move(progress)) {
  std::ranges::stable_sort(marker_links_, {}, &Link::from);
}

std::optional<float> Explorer::copy_edges(uint32_t from, std::vector<Edge>& edges) const {
  const uint32_t before = ground_.earlier_spot(from);
  if (before == kNoPoint || !earlier_->explored(before)) return std::nullopt;
  const float reach = earlier_->runs_[before].reach;
  if (!ground_.is_unchanged_near(ground_.spots[from].cell, reach + ground_.obstacles.body.spacing / 2))
    return std::nullopt;
  for (const Edge& edge : earlier_->edges_from(before)) {
    if (edge.move <= Move::swim) edges.push_back({ground_.later_spot(edge.to), edge.seconds, edge.move});
  }
  return reach;
}

float Explorer::find_edges(NearbyFaces& nearby, uint32_t from, std::vector<uint32_t>& around,
                           std::vector<Edge>& edges) const {
  const Body& body = nearby.body;
  const Spot& spot = ground_.spots[from];
  const Zones& zones = nearby.obstacles.zones;
  ground_.spots_around(spot.cell, around);
  std::erase_if(around, [&](uint32_t to) { return too_steep(body, spot, ground_.spots[to]); });
  const float reach = 4 * body.spacing * static_cast<float>(spot.cell.span());
  const bool risky = zones.hazard_near(spot.feet, reach, 2 * body.step + reach * body.max_gradient);
  bool gathered = false;
  const auto walks_to = [&](uint32_t to) {
    const Spot& other = ground_.spots[to];
    if (risky && zones.harms(raised(spot.feet, body.skin), raised(other.feet, body.skin)) &&
        !zones.rescues(spot.feet) && !zones.rescues(other.feet))
      return false;
    if (plainly_walkable(body, spot, other)) return true;
    if (explored(to)) {
      return std::ranges::any_of(edges_from(to),
                                 [&](const Edge& back) { return back.to == from && back.move == Move::walk; });
    }
    if (!std::exchange(gathered, true)) {
      Box box;
      for (const uint32_t next : around) {
        if (!plainly_walkable(body, spot, ground_.spots[next])) box.add(walking_box(body, spot, ground_.spots[next]));
      }
      nearby.gather(box);
    }
    return can_walk(nearby, spot, other);
  };
  for (const uint32_t to : around) {
    if (walks_to(to)) edges.push_back({to, walking_seconds(body, spot, ground_.spots[to]), Move::walk});
  }
  return add_leaps(nearby, ground_, from, edges);
}

void Explorer::explore(std::span<const uint32_t> spots) {
  std::vector<Vec3> places;
  for (const uint32_t spot : spots) places.push_back(ground_.spots[spot].feet);
  ground_.prepare(places);

  constexpr size_t kChunk = 16;
  std::vector<std::vector<Edge>> found((spots.size() + kChunk - 1) / kChunk);
  std::vector<Run> runs(spots.size());
  parallel_ranges(spots.size(), kChunk, [&](size_t begin, size_t end) {
    NearbyFaces nearby(ground_.obstacles);
    std::vector<uint32_t> around;
    std::vector<Edge> edges;
    for (size_t i = begin; i < end; ++i) {
      edges.clear();
      const std::optional<float> copied = copy_edges(spots[i], edges);
      runs[i].reach = copied ? *copied : find_edges(nearby, spots[i], around, edges);
      for (const Link& link : std::ranges::equal_range(marker_links_, spots[i], {}, &Link::from))
        edges.push_back(link.edge);
      runs[i].count = static_cast<uint32_t>(edges.size());
      found[begin / kChunk].insert(found[begin / kChunk].end(), edges.begin(), edges.end());
    }
  });
  runs_.resize(ground_.spots.size());
  auto first = static_cast<uint32_t>(edges_.size());
  for (size_t i = 0; i < spots.size(); first += runs[i++].count)
    runs_[spots[i]] = {first, runs[i].count, runs[i].reach};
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
    // How much is left is unknown, so each step goes a share of the way.
    constexpr size_t kReported = 16'384;
    if (begin / kReported != end / kReported)
      progress_("Finding the floor", 1 - 10.0 * kReported / static_cast<double>(10 * kReported + end));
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
  std::vector<uint32_t> first{0};
  std::vector<Edge> edges;
  edges.reserve(most_links);
  for (const uint32_t spot : spots) {
    for (const Edge& edge : edges_from(spot)) {
      if (number[edge.to] != kNoPoint) edges.push_back({number[edge.to], edge.seconds, edge.move});
    }
    first.push_back(static_cast<uint32_t>(edges.size()));
  }
  return {std::move(first), std::move(edges)};
}

}  // namespace playheat
