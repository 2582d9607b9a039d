#include "formats/codec/ranked_mesh.h"

#include <numeric>
#include <utility>

#include "formats/codec/sort_by_first.h"

namespace playheat {
namespace {

constexpr uint32_t kUnused = ~0U;

/// Puts each step's rank in its place, and gives those in use.
std::vector<int32_t> rank_steps(std::vector<int32_t>& steps) {
  // A radix sort, since there can be millions.
  constexpr uint32_t kDigitBits = 11, kDigits = 1U << kDigitBits;
  std::vector<std::array<uint32_t, 2>> order(steps.size()), spare(steps.size());
  for (uint32_t i = 0; i < steps.size(); ++i) order[i] = {static_cast<uint32_t>(steps[i]) ^ 1U << 31U, i};
  for (uint32_t shift = 0; shift < 32; shift += kDigitBits) {
    std::vector<uint32_t> next(kDigits + 1);
    for (const auto& item : order) ++next[(item[0] >> shift) % kDigits + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const auto& item : order) spare[next[(item[0] >> shift) % kDigits]++] = item;
    order.swap(spare);
  }
  std::vector<int32_t> in_use;
  for (const auto [key, i] : order) {
    const auto step = static_cast<int32_t>(key ^ 1U << 31U);
    if (in_use.empty() || in_use.back() != step) in_use.push_back(step);
    steps[i] = static_cast<int32_t>(in_use.size() - 1);
  }
  return in_use;
}

}  // namespace

RankedMesh::RankedMesh(const Mesh& mesh, int exponent) {
  std::vector<float> coordinates(mesh.vertices.size());
  for (int axis = 0; axis < 3; ++axis) {
    for (size_t i = 0; i < coordinates.size(); ++i) coordinates[i] = mesh.vertices[i][axis];
    axes[axis] = Rounded(coordinates, exponent);
  }
  const auto steps_of = [&](uint32_t i) { return Ranks{axes[0].steps[i], axes[1].steps[i], axes[2].steps[i]}; };
  std::vector<uint32_t> welded(mesh.vertices.size(), kUnused), used;
  triangles_.reserve(mesh.triangle_count());
  for (size_t i = 0; i < mesh.indices.size(); i += 3) {
    const std::array corners{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
    const Ranks a = steps_of(corners[0]), b = steps_of(corners[1]), c = steps_of(corners[2]);
    if (a == b || b == c || c == a) continue;
    triangles_.push_back(corners);
    for (const uint32_t corner : corners) {
      if (std::exchange(welded[corner], 0) == kUnused) used.push_back(corner);
    }
  }

  std::vector<std::array<uint32_t, 4>> ranked(used.size());
  std::vector<int32_t> ranks(used.size());
  for (int axis = 0; axis < 3; ++axis) {
    for (size_t i = 0; i < used.size(); ++i) ranks[i] = axes[axis].steps[used[i]];
    axes[axis].steps = rank_steps(ranks);
    axes[axis] = Rounded(axes[axis].floats(), exponent);
    for (size_t i = 0; i < used.size(); ++i) ranked[i][axis] = ranks[i];
  }
  for (size_t i = 0; i < used.size(); ++i) ranked[i][3] = used[i];
  for (const auto [x, y, z, source] : distinct_by_first(ranked, axes[0].steps.size())) {
    const Ranks vertex{static_cast<int32_t>(x), static_cast<int32_t>(y), static_cast<int32_t>(z)};
    if (vertices.empty() || vertices.back() != vertex) vertices.push_back(vertex);
    welded[source] = static_cast<uint32_t>(vertices.size() - 1);
  }

  for (auto& corners : triangles_) {
    for (uint32_t& corner : corners) corner = welded[corner];
    std::ranges::rotate(corners, std::ranges::min_element(corners));
  }
  triangles_ = distinct_by_first(triangles_, vertices.size());
}

Mesh RankedMesh::mesh() const {
  Mesh mesh;
  mesh.vertices.reserve(vertices.size());
  for (const Ranks& ranks : vertices) mesh.vertices.push_back(place_of(ranks));
  mesh.indices.reserve(3 * triangles_.size());
  for (const auto& corners : triangles_) mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
  return mesh;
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
