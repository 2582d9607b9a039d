#pragma once

#include "floor/collision/nearby_faces.h"

namespace playheat {

/// A square of the plan. `x` and `z` count the finest cells to its low corner.
struct Cell {
  int32_t x = 0, z = 0;
  uint8_t coarseness = 0;

  int32_t span() const { return 1 << coarseness; }
  bool operator==(const Cell&) const = default;
};

/// Somewhere that the body fits, whether or not it can get there.
struct Spot {
  Vec3 feet;
  float area = 0;
  float ceiling = kInfinity;  ///< The height of a face straight above it, if one is known.
  Cell cell;
  bool open = false;  ///< Floor all over its cell, and nothing to bump into anywhere on it.
  bool slow = false;  ///< Crouching or wading.
  bool visible = false;
  bool on_door = false;
};

/// The cell at every height.
inline Box column_of(const Body& body, Cell cell) {
  constexpr float kAnyHeight = 1e30F;
  const Vec3 corner = Vec3{static_cast<float>(cell.x), 0, static_cast<float>(cell.z)} * body.spacing;
  const float width = body.spacing * static_cast<float>(cell.span());
  return {raised(corner, -kAnyHeight), corner + Vec3{width, kAnyHeight, width}};
}

/// One to a thread. It is quickest on cells in Z-order.
class SpotFinder {
 public:
  explicit SpotFinder(const Obstacles& obstacles) : district_(obstacles), nearby_(obstacles) {}

  /// Appends a spot for each storey of `cell`.
  void find(Cell cell, std::vector<Spot>& spots);

 private:
  /// A walkable face's share of a cell.
  struct Piece {
    Vec3 start;
    float area;
    bool under_centre;
    int64_t rank;  ///< The lowest is tried first.
  };

  void gather(Cell cell);
  void find_pieces(const Box& plan, float cell_area);

  /// Neighbouring cells pick their faces from one search.
  std::optional<Cell> district_cell_;
  NearbyFaces district_, nearby_;
  std::vector<Piece> pieces_;
  std::vector<float> failed_heights_;
};

}  // namespace playheat
