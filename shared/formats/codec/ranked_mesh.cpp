#include "formats/codec/ranked_mesh.h"

#include <numeric>

namespace playheat {
namespace {

template <class T>
std::vector<T> distinct(std::vector<T> items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

template <class T>
uint32_t rank_in(const std::vector<T>& sorted, const T& item) {
  return static_cast<uint32_t>(std::ranges::lower_bound(sorted, item) - sorted.begin());
}

}  // namespace

RankedMesh::RankedMesh(const Mesh& mesh, int exponent) {
  std::vector<std::array<int32_t, 3>> steps(mesh.vertices.size());
  std::array<int, 3> exponents{};
  std::vector<float> coordinates;
  for (int axis = 0; axis < 3; ++axis) {
    coordinates.clear();
    for (const Vec3 vertex : mesh.vertices) coordinates.push_back(vertex[axis]);
    const Rounded rounded(coordinates, exponent);
    exponents[axis] = rounded.exponent;
    for (size_t i = 0; i < steps.size(); ++i) steps[i][axis] = rounded.steps[i];
  }
  vertices = distinct(steps);
  std::vector<uint32_t> welded;
  welded.reserve(steps.size());
  for (const auto& vertex : steps) welded.push_back(rank_in(vertices, vertex));

  std::vector<bool> used(vertices.size());
  for (size_t i = 0; i < mesh.indices.size(); i += 3) {
    std::array corners{welded[mesh.indices[i]], welded[mesh.indices[i + 1]], welded[mesh.indices[i + 2]]};
    if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0]) continue;
    std::ranges::rotate(corners, std::ranges::min_element(corners));
    triangles_.push_back(corners);
    for (const uint32_t corner : corners) used[corner] = true;
  }
  triangles_ = distinct(std::move(triangles_));

  for (int axis = 0; axis < 3; ++axis) {
    std::vector<int32_t> in_use;
    for (size_t i = 0; i < vertices.size(); ++i) {
      if (used[i]) in_use.push_back(vertices[i][axis]);
    }
    in_use = distinct(std::move(in_use));
    for (Ranks& vertex : vertices) vertex[axis] = static_cast<int32_t>(rank_in(in_use, vertex[axis]));
    coordinates.clear();
    for (const int32_t step : in_use) coordinates.push_back(std::ldexp(static_cast<float>(step), exponents[axis]));
    axes[axis] = Rounded(coordinates, exponent);
  }
  index_edges();
}

void RankedMesh::index_edges() {
  taken_.resize(triangles_.size());
  first_edges_.resize(vertices.size() + 1);
  for (const auto& corners : triangles_) {
    for (const uint32_t corner : corners) ++first_edges_[corner + 1];
  }
  std::partial_sum(first_edges_.begin(), first_edges_.end(), first_edges_.begin());
  edges_.resize(first_edges_.back());
  std::vector<uint32_t> next = first_edges_;
  for (uint32_t i = 0; i < triangles_.size(); ++i) {
    for (size_t k = 0; k < 3; ++k) edges_[next[triangles_[i][k]]++] = {triangles_[i][(k + 1) % 3], i};
  }
  for (size_t i = 0; i < vertices.size(); ++i) std::sort(edges_.data() + first_edges_[i], edges_.data() + next[i]);
}

std::array<uint32_t, 3> RankedMesh::take_first() {
  while (taken_[first_left_]) ++first_left_;
  taken_[first_left_] = true;
  return triangles_[first_left_];
}

std::optional<uint32_t> RankedMesh::take_beyond(uint32_t from, uint32_t to) {
  const HalfEdge* end = edges_.data() + first_edges_[from + 1];
  const HalfEdge* edge = edges_.data() + first_edges_[from];
  for (edge = std::lower_bound(edge, end, HalfEdge{to, 0}); edge != end && edge->to == to; ++edge) {
    if (taken_[edge->triangle]) continue;
    taken_[edge->triangle] = true;
    const auto& corners = triangles_[edge->triangle];
    return corners[0] ^ corners[1] ^ corners[2] ^ from ^ to;
  }
  return std::nullopt;
}

}  // namespace playheat
