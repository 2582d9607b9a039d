#pragma once

#include "base/progress.h"
#include "floor/graph.h"
#include "floor/search/ground.h"

namespace playheat {

/// Grows the graph between spots outward from where players start.
class Explorer {
 public:
  /// `marker_links` join spots that no walk or leap would. Edges are copied, where they can be, from `earlier`, the
  /// explorer of the ground's earlier version, which must last until the last search.
  Explorer(Ground& ground, std::vector<Link> marker_links, const Explorer* earlier, Progress progress);

  /// The spots that can be reached from `starts`. Edges found on the way are kept for later calls.
  std::vector<uint32_t> reach(std::span<const uint32_t> starts) { return search(starts, false); }
  /// Those of them that no earlier call gave.
  std::vector<uint32_t> reach_new(uint32_t start) { return search({&start, 1}, true); }

  /// Only of a spot that has been reached.
  std::span<const Edge> edges_from(uint32_t spot) const {
    return {edges_.data() + runs_[spot].first, runs_[spot].count};
  }

  /// The graph between `spots`, which have been reached, numbered as they are listed.
  Graph graph_of(std::span<const uint32_t> spots) const;

 private:
  struct Run {
    uint32_t first = kNoPoint, count = 0;
    float reach = 0;  ///< How far from the spot's cell the leaps were looked for.
  };

  bool explored(uint32_t spot) const { return spot < runs_.size() && runs_[spot].first != kNoPoint; }
  std::vector<uint32_t> search(std::span<const uint32_t> starts, bool only_new);
  void explore(std::span<const uint32_t> spots);
  /// These two give the run's reach.
  std::optional<float> copy_edges(uint32_t from, std::vector<Edge>& edges) const;
  float find_edges(NearbyFaces& nearby, uint32_t from, std::vector<uint32_t>& around, std::vector<Edge>& edges) const;

  Ground& ground_;
  std::vector<Link> marker_links_;
  const Explorer* earlier_;
  Progress progress_;
  std::vector<Run> runs_;
  std::vector<Edge> edges_;
};

}  // namespace playheat
