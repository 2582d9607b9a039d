#pragma once

#include <unordered_map>

#include "floor/search/standing.h"

namespace playheat {

inline constexpr uint8_t kCoarsest = 4;
inline constexpr int32_t kTileSpan = 1 << kCoarsest;

/// A square of the plan as wide as the coarsest cell.
struct TileId {
  int32_t x, z;

  static TileId of(int32_t cell_x, int32_t cell_z) { return {cell_x >> kCoarsest, cell_z >> kCoarsest}; }
  uint64_t key() const { return uint64_t{static_cast<uint32_t>(x)} << 32U | static_cast<uint32_t>(z); }
};

/// The finest cell that `coordinate` falls in.
int32_t cell_of(const Body& body, float coordinate);

/// Decides how wide the cells are. Detail is any wall, slope too steep to walk, or marker.
class CellSizes {
 public:
  /// With `coarsest` at 0, whole tiles near any detail have the finest cells, and the others have cells twice as wide.
  /// Above 0, only the cells right beside detail are the finest, and the others grow with their distance from it.
  CellSizes(const Obstacles& obstacles, const Level& level, uint8_t coarsest);

  /// Appends the tile's cells, in Z-order. Cells that touch differ at most twofold in width.
  void add_cells(TileId tile, std::vector<Cell>& cells);
  /// Whether the tile has the finest cells when `coarsest` is 0.
  bool is_built_up(TileId tile);

 private:
  /// A bit for each of a tile's finest cells.
  using Rows = std::array<uint16_t, kTileSpan>;

  Rows steep_cells(TileId tile) const;
  /// Within `margin` of the finest cells.
  bool has_detail(Cell cell, int32_t margin, bool with_markers);
  void divide(Cell cell, uint8_t widest, std::vector<Cell>& cells);

  const Obstacles& obstacles_;
  uint8_t coarsest_;
  std::unordered_map<uint64_t, Rows> steep_, marked_;
};

}  // namespace playheat
