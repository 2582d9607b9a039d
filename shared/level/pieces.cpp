#include "level/pieces.h"

#include "base/disjoint_sets.h"
#include "base/error.h"

namespace playheat {

Box box_around(std::span<const Triangle> triangles) {
  Box box;
  for (const Triangle& triangle : triangles) box.add(bounds(triangle));
  return box;
}

std::vector<std::vector<uint32_t>> joined_triangles(std::span<const Triangle> triangles) {
  std::vector<std::pair<std::array<float, 3>, uint32_t>> corners;
  for (uint32_t i = 0; i < triangles.size(); ++i) {
    for (const Vec3 corner : triangles[i]) corners.push_back({{corner.x, corner.y, corner.z}, i});
  }
  std::ranges::sort(corners);
  DisjointSets sets(triangles.size());
  for (size_t i = 1; i < corners.size(); ++i) {
    if (corners[i].first == corners[i - 1].first) sets.join(corners[i].second, corners[i - 1].second);
  }
  return sets.groups([](uint32_t /*triangle*/) { return true; });
}

std::vector<Piece> separate_pieces(std::span<const Triangle> triangles) {
  constexpr float kGap = 0.45F;
  constexpr size_t kMostPieces = 2000;
  std::vector<Piece> pieces;
  for (const std::vector<uint32_t>& members : joined_triangles(triangles)) {
    Piece next;
    for (const uint32_t member : members) next.box.add(bounds(next.triangles.emplace_back(triangles[member])));
    const Box reach = next.box.grown(kGap);
    std::erase_if(pieces, [&](Piece& piece) {
      if (!piece.box.overlaps(reach)) return false;
      piece.box.add(next.box);
      piece.triangles.insert(piece.triangles.end(), next.triangles.begin(), next.triangles.end());
      next = std::move(piece);
      return true;
    });
    pieces.push_back(std::move(next));
    if (pieces.size() > kMostPieces) {
      fail(Fault::too_large, "a mesh named as water, a hazard, a ladder or a lift has more than the limit of ",
           grouped(kMostPieces), " separate pieces.");
    }
  }
  return pieces;
}

}  // namespace playheat
