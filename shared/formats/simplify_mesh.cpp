// Garland and Heckbert 1997, "Surface Simplification Using Quadric Error Metrics", in rounds of independent collapses.
#include <bit>
#include <numeric>
#include <span>

#include "formats/simplify.h"

namespace playheat {
namespace {

Vec3d widened(Vec3 p) { return {p.x, p.y, p.z}; }

/// A weighted sum of squared distances to planes.
struct Quadric {
  std::array<double, 10> terms{};

  /// The weight is the length of `normal`, which callers make an area.
  void add_plane(Vec3d normal, Vec3d through) {
    const double size = length(normal), weight = 1 / size;
    if (size == 0) return;
    const std::array plane{normal.x, normal.y, normal.z, -dot(normal, through)};
    for (size_t i = 0, term = 0; i < 4; ++i) {
      for (size_t j = i; j < 4; ++j) terms[term++] += (i == j ? 1 : 2) * plane[i] * plane[j] * weight;
    }
  }

  double at(Vec3 p) const {
    const double x = p.x, y = p.y, z = p.z;
    const auto& [xx, xy, xz, x1, yy, yz, y1, zz, z1, one] = terms;
    return std::abs(x * (xx * x + xy * y + xz * z + x1) + y * (yy * y + yz * z + y1) + z * (zz * z + z1) + one);
  }
};

class Simplifier {
 public:
  explicit Simplifier(Mesh& mesh) : mesh_(mesh), quadrics_(mesh.vertices.size()), on_outline_(mesh.vertices.size()) {
    index_corners();
    for (size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
      const uint32_t from = mesh_.indices[corner], to = after(corner, 1);
      const Vec3d start = widened(mesh_.vertices[from]), edge = widened(mesh_.vertices[to]) - start;
      const Vec3d normal = cross(edge, widened(mesh_.vertices[after(corner, 2)]) - start);
      quadrics_[from].add_plane(normal, start);
      if (has_edge(to, from)) continue;
      on_outline_[from] = on_outline_[to] = true;
      if (normal == Vec3d{}) continue;
      // An open edge holds its line, or walls would shrink from their outlines at no cost.
      const Vec3d outward = cross(edge, normalised(normal)) * length(edge);
      for (const uint32_t end : {from, to}) quadrics_[end].add_plane(outward, start);
    }
  }

  /// Collapses some of the cheapest edges, on the way to `goal` triangles.
  void round(size_t goal) {
    const std::vector<Collapse> collapses = cheapest_first();
    const size_t excess = mesh_.triangle_count() - goal, tried = std::min(collapses.size() / 3, excess + goal / 16) + 1;
    moved_to_.resize(mesh_.vertices.size());
    std::iota(moved_to_.begin(), moved_to_.end(), 0U);
    std::vector<bool> touched(mesh_.vertices.size());
    size_t made = 0;
    for (const auto [cost, from, to] : std::span(collapses).first(std::min(tried, collapses.size()))) {
      if (touched[from] || touched[to] || (!stalled_ && would_flip(from, to))) continue;
      touched[from] = touched[to] = true;
      moved_to_[from] = to;
      on_outline_[to] = on_outline_[to] || on_outline_[from];
      for (size_t i = 0; i < quadrics_[to].terms.size(); ++i) quadrics_[to].terms[i] += quadrics_[from].terms[i];
      if (2 * ++made >= excess) break;
    }
    stalled_ = 2 * made < excess && 100 * made < tried;

    size_t kept = 0;
    for (size_t i = 0; i < mesh_.indices.size(); i += 3) {
      const uint32_t a = moved_to_[after(i, 0)], b = moved_to_[after(i, 1)], c = moved_to_[after(i, 2)];
      if (a == b || b == c || c == a) continue;
      for (const uint32_t vertex : {a, b, c}) mesh_.indices[kept++] = vertex;
    }
    mesh_.indices.resize(kept);
    index_corners();
  }

 private:
  struct Collapse {
    uint32_t cost;  ///< To a quarter of an octave. Those of one cost keep the mesh's order, which spares the cache.
    uint32_t from, to;
  };

  /// The cheaper way to collapse each edge.
  std::vector<Collapse> cheapest_first() const {
    constexpr uint32_t kCostShift = 21;
    std::vector<double> standing(mesh_.vertices.size());
    for (uint32_t vertex = 0; vertex < standing.size(); ++vertex) {
      if (!corners_at(vertex).empty()) standing[vertex] = quadrics_[vertex].at(mesh_.vertices[vertex]);
    }
    std::vector<Collapse> collapses;
    collapses.reserve(mesh_.indices.size() * 9 / 16);
    std::vector<uint32_t> next((1U << (31 - kCostShift)) + 1);
    for (size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
      const uint32_t a = mesh_.indices[corner], b = after(corner, 1);
      if (a > b && (!on_outline_[a] || !on_outline_[b] || has_edge(b, a))) continue;
      const Vec3 at_a = mesh_.vertices[a], at_b = mesh_.vertices[b];
      const double to_a = quadrics_[b].at(at_a) + standing[a], to_b = quadrics_[a].at(at_b) + standing[b];
      // On a plane every collapse is free, and taking short edges first keeps triangles well shaped.
      const auto exact = static_cast<float>(std::min(to_a, to_b) + 1e-7 * dot(at_a - at_b, at_a - at_b));
      const uint32_t cost = std::bit_cast<uint32_t>(std::abs(exact)) >> kCostShift;
      collapses.push_back(to_a < to_b ? Collapse{cost, b, a} : Collapse{cost, a, b});
      ++next[cost + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Collapse> sorted(collapses.size());
    for (const Collapse& collapse : collapses) sorted[next[collapse.cost]++] = collapse;
    return sorted;
  }

  /// The vertex that many corners on, round the same triangle.
  uint32_t after(size_t corner, size_t turns) const {
    return mesh_.indices[corner - corner % 3 + (corner + turns) % 3];
  }

  /// At the hub of a great fan, only the first few, which bounds the work.
  std::span<const uint32_t> corners_at(uint32_t vertex) const {
    return {corners_.data() + first_[vertex], std::min<size_t>(first_[vertex + 1] - first_[vertex], 64)};
  }

  bool has_edge(uint32_t from, uint32_t to) const {
    return std::ranges::any_of(corners_at(from), [&](uint32_t corner) { return after(corner, 1) == to; });
  }

  bool would_flip(uint32_t from, uint32_t to) const {
    return std::ranges::any_of(corners_at(from), [&](uint32_t corner) {
      const uint32_t b = moved_to_[after(corner, 1)], c = moved_to_[after(corner, 2)];
      if (b == to || c == to) return false;
      const auto& at = mesh_.vertices;
      return dot(area_normal({at[from], at[b], at[c]}), area_normal({at[to], at[b], at[c]})) < 0;
    });
  }

  void index_corners() {
    first_.assign(mesh_.vertices.size() + 1, 0);
    for (const uint32_t vertex : mesh_.indices) ++first_[vertex + 1];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    corners_.resize(mesh_.indices.size());
    std::vector<uint32_t> next = first_;
    for (uint32_t corner = 0; corner < corners_.size(); ++corner) corners_[next[mesh_.indices[corner]]++] = corner;
  }

  Mesh& mesh_;
  std::vector<Quadric> quadrics_;
  std::vector<bool> on_outline_;
  std::vector<uint32_t> first_, corners_, moved_to_;
  bool stalled_ = false;  ///< The last round could do next to nothing without folding triangles over.
};

}  // namespace

Mesh simplified(Mesh mesh, size_t triangles) {
  Simplifier simplifier(mesh);
  while (mesh.triangle_count() > triangles) simplifier.round(triangles);
  return mesh;
}

}  // namespace playheat
