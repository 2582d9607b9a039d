#pragma once

#include "formats/codec/rounded.h"
#include "geometry/mesh.h"

namespace playheat {

/// A vertex as the rank of each coordinate among those in use. Levels reuse few of them, so ranks are small.
using Ranks = std::array<int32_t, 3>;

/// A mesh in a canonical form, whatever the order of its triangles and vertices, which hands out each triangle once.
class RankedMesh {
 public:
  RankedMesh() = default;
  /// Rounds vertices to two to the power `exponent` metres, welds them, and drops triangles that then repeat or have
  /// fewer than three corners. Winding is kept.
  RankedMesh(const Mesh& mesh, int exponent);

  size_t triangle_count() const { return triangles_.size(); }
  Vec3 place_of(const Ranks& ranks) const { return {axes[0][ranks[0]], axes[1][ranks[1]], axes[2][ranks[2]]}; }
  Mesh mesh() const;

  /// Needed before any is taken.
  void index_edges();
  /// Takes the first triangle that is left.
  std::array<uint32_t, 3> take_first();
  /// Takes a triangle with that directed edge, if one is left, and gives its third vertex.
  std::optional<uint32_t> take_beyond(uint32_t from, uint32_t to);

  std::array<Rounded, 3> axes;  ///< The coordinates in use, rising.
  std::vector<Ranks> vertices;

 private:
  struct HalfEdge {
    uint32_t to, triangle;
    auto operator<=>(const HalfEdge&) const = default;
  };

  std::vector<std::array<uint32_t, 3>> triangles_;
  std::vector<bool> taken_;
  size_t first_left_ = 0;
  std::vector<uint32_t> first_edges_;
  std::vector<HalfEdge> edges_;
};

}  // namespace playheat
