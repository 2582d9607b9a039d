#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace playheat {

inline constexpr uint32_t kNoPoint = ~0U;

/// Only `walk` always has an edge back. Those after `swim` come from markers.
enum class Move : uint8_t { walk, jump, drop, swim, ladder, lift, teleport, launch };

struct Edge {
  uint32_t to;
  float seconds;  ///< Above 0.
  Move move;

  bool operator==(const Edge&) const = default;
};

struct Link {
  uint32_t from;
  Edge edge;
};

/// A directed graph in compressed rows.
class Graph {
 public:
  Graph() = default;
  Graph(size_t point_count, std::span<const Link> links);
  /// The edges from point `i` are those from `first[i]` up to `first[i + 1]`.
  Graph(std::vector<uint32_t> first, std::vector<Edge> edges) : first_(std::move(first)), edges_(std::move(edges)) {}

  size_t size() const { return first_.size() - 1; }
  size_t edge_count() const { return edges_.size(); }
  std::span<const Edge> from(uint32_t point) const {
    return {edges_.data() + first_[point], edges_.data() + first_[point + 1]};
  }
  std::span<Edge> from(uint32_t point) { return {edges_.data() + first_[point], edges_.data() + first_[point + 1]}; }
  Graph reversed() const;
  bool operator==(const Graph&) const = default;

 private:
  std::vector<uint32_t> first_{0};
  std::vector<Edge> edges_;
};

}  // namespace playheat
