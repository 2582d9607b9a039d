#pragma once

#include <ranges>
#include <unordered_map>

#include "floor/graph.h"
#include "floor/search/cell_sizes.h"

namespace playheat {

/// The level's spots, found a tile at a time as the search gets near, so that far-off geometry costs nothing.
class Ground {
 public:
  /// The ground of an earlier version of the level, whose surfaces differ only inside a box.
  struct Earlier {
    const Ground* ground;
    Box change;
  };

  /// `coarsest` is as for CellSizes. Spots are copied from `earlier` where they can be, so it must last until the last
  /// call of `prepare`.
  Ground(const Obstacles& world, const Level& level, uint8_t coarsest, Earlier earlier);

  /// Finds the spots within a tile's width of each place. Not to be called while other threads read.
  void prepare(std::span<const Vec3> places);

  /// The indices of the spots of the cell that holds the finest cell (x, z); none if it isn't prepared.
  std::ranges::iota_view<uint32_t, uint32_t> spots_in(int32_t x, int32_t z) const {
    const Stack stack = stack_at(x, z);
    return std::views::iota(stack.first, stack.first + stack.count);
  }
  /// The spots of the cells that touch `cell`, each once.
  void spots_around(Cell cell, std::vector<uint32_t>& found) const;
  /// The spots at any height within `radius` of `place`, which must be at most a tile's width.
  std::vector<uint32_t> spots_near(Vec3 place, float radius) const;

  /// Whether all cells within `reach` of `cell` are as in the earlier ground.
  bool is_unchanged_near(Cell cell, float reach) const;
  /// The index in the earlier ground of a spot, or kNoPoint, and the other way round.
  uint32_t earlier_spot(uint32_t spot) const { return spot < earlier_spots_.size() ? earlier_spots_[spot] : kNoPoint; }
  uint32_t later_spot(uint32_t earlier) const { return later_spots_[earlier]; }

  float tile_width() const { return kTileSpan * obstacles.body.spacing; }

  const Obstacles& obstacles;
  CellSizes sizes;
  std::vector<Spot> spots;

 private:
  /// A cell's spots.
  struct Stack {
    uint32_t first = 0;
    uint32_t count : 24 = 0;
    uint32_t coarseness : 8 = kCoarsest + 1;
  };
  struct Tile {
    uint64_t key = 0;
    uint8_t finest = 0;
    bool neighbours_prepared = false;
    std::vector<Stack> stacks;  ///< Row by row, as if all its cells were as fine as its finest.
    Box changed;                ///< Round the cells that were not copied.
  };

  static size_t slot_of(TileId id) { return (id.x & 63) << 6 | (id.z & 63); }

  const Tile* find(TileId id) const {
    const Tile* likely = slots_[slot_of(id)];
    return likely == nullptr || likely->key == id.key() ? likely : look_up(id);
  }
  Stack stack_at(int32_t x, int32_t z) const {
    const Tile* tile = find(TileId::of(x, z));
    if (tile == nullptr) return {};
    const int32_t column = (x & (kTileSpan - 1)) >> tile->finest, row = (z & (kTileSpan - 1)) >> tile->finest;
    return tile->stacks[row * (kTileSpan >> tile->finest) + column];
  }
  const Tile* look_up(TileId id) const;
  std::vector<Cell> add_tiles_round(std::span<const Vec3> places);
  bool can_copy(Cell cell) const;
  void add_stack(Cell cell, std::span<const Spot> found);

  Earlier earlier_;
  std::vector<uint32_t> earlier_spots_, later_spots_;
  double square_kilometres_ = 0;  ///< Of the cells that have spots.
  std::unordered_map<uint64_t, Tile> tiles_;
  /// The latest tile to claim each slot. It spares nearly all searches of `tiles_`.
  std::vector<Tile*> slots_{64UL * 64};
};

}  // namespace playheat
