// Garland and Heckbert 1997, "Surface Simplification Using Quadric Error Metrics", in rounds of independent collapses.
#include <numeric>
#include <span>
#include <tuple>

#include "formats/simplify.h"

namespace playheat {
namespace {

Vec3d widened(Vec3 p) { return {p.x, p.y, p.z}; }

/// A weighted sum of squared distances to planes.
struct Quadric {
  std::array<double, 10> terms{};

  /// The weight is the length of `normal`, which callers make an area.
  void add_plane(Vec3d normal, Vec3d through) {
    const double size = length(normal);
    if (size == 0) return;
    const std::array plane{normal.x, normal.y, normal.z, -dot(normal, through)};
    for (size_t i = 0, term = 0; i < 4; ++i) {
      for (size_t j = i; j < 4; ++j) terms[term++] += (i == j ? 1 : 2) * plane[i] * plane[j] / size;
    }
  }

  double at(Vec3 p) const {
    const std::array<double, 4> place{p.x, p.y, p.z, 1};
    double sum = 0;
    for (size_t i = 0, term = 0; i < 4; ++i) {
      for (size_t j = i; j < 4; ++j) sum += terms[term++] * place[i] * place[j];
    }
    return std::abs(sum);
  }
};

class Simplifier {
 public:
  explicit Simplifier(Mesh& mesh) : mesh_(mesh), quadrics_(mesh.vertices.size()) {
    index_corners();
    for (size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
      const uint32_t from = mesh_.indices[corner], to = after(corner, 1);
      const Vec3d start = widened(mesh_.vertices[from]), edge = widened(mesh_.vertices[to]) - start;
      const Vec3d normal = cross(edge, widened(mesh_.vertices[after(corner, 2)]) - start);
      quadrics_[from].add_plane(normal, start);
      if (has_edge(to, from) || normal == Vec3d{}) continue;
      // An open edge holds its line, or walls would shrink from their outlines at no cost.
      const Vec3d outward = cross(edge, normalised(normal)) * length(edge);
      for (const uint32_t end : {from, to}) quadrics_[end].add_plane(outward, start);
    }
  }

  /// Collapses some of the cheapest edges, on the way to `goal` triangles.
  void round(size_t goal) {
    struct Collapse {
      float cost;
      uint32_t from, to;
    };
    std::vector<Collapse> collapses;
    for (size_t corner = 0; corner < mesh_.indices.size(); ++corner) {
      const uint32_t a = mesh_.indices[corner], b = after(corner, 1);
      if (a > b && has_edge(b, a)) continue;
      const auto move = [&](uint32_t from, uint32_t to) {
        const Vec3 end = mesh_.vertices[to];
        // On a plane every collapse is free, and taking short edges first keeps triangles well shaped.
        const double run = distance(mesh_.vertices[from], end), tie_break = 1e-7 * run * run;
        return Collapse{static_cast<float>(quadrics_[from].at(end) + quadrics_[to].at(end) + tie_break), from, to};
      };
      collapses.push_back(std::ranges::min(move(a, b), move(b, a), {}, &Collapse::cost));
    }
    const size_t excess = mesh_.triangle_count() - goal;
    const auto order = [](const Collapse& c) { return std::tuple(c.cost, c.from, c.to); };
    const auto last =
        collapses.begin() + static_cast<ptrdiff_t>(std::min(collapses.size() / 3, excess + goal / 16) + 1);
    std::ranges::nth_element(collapses, last - 1, {}, order);
    std::ranges::sort(collapses.begin(), last, {}, order);

    moved_to_.resize(mesh_.vertices.size());
    std::iota(moved_to_.begin(), moved_to_.end(), 0U);
    std::vector<bool> touched(mesh_.vertices.size());
    size_t made = 0;
    for (const auto [cost, from, to] : std::span(collapses.begin(), last)) {
      if (touched[from] || touched[to] || (!stalled_ && would_flip(from, to))) continue;
      touched[from] = touched[to] = true;
      moved_to_[from] = to;
      for (size_t i = 0; i < quadrics_[to].terms.size(); ++i) quadrics_[to].terms[i] += quadrics_[from].terms[i];
      if (2 * ++made >= excess) break;
    }
    stalled_ = 2 * made < excess && 100 * made < static_cast<size_t>(last - collapses.begin());

    std::vector<uint32_t> kept;
    for (size_t i = 0; i < mesh_.indices.size(); i += 3) {
      const uint32_t a = moved_to_[after(i, 0)], b = moved_to_[after(i, 1)], c = moved_to_[after(i, 2)];
      if (a != b && b != c && c != a) kept.insert(kept.end(), {a, b, c});
    }
    mesh_.indices = std::move(kept);
    index_corners();
  }

 private:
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
