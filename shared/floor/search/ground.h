#pragma once

#include <ranges>
#include <unordered_map>

#include "floor/search/standing.h"

namespace playheat {

/// The level's spots, found a tile at a time as the search gets near, so that far-off geometry costs nothing. A tile's
/// cells are all one size: the finest by any wall or marker, and wider the more open ground lies around it.
class Ground {
 public:
  static constexpr uint8_t kCoarsest = 4;
  static constexpr int32_t kTileSpan = 1 << kCoarsest;

  Ground(const Obstacles& world, const Level& level, uint8_t max_coarseness);

  /// Finds the spots within a tile's width of each place. Not to be called while other threads read.
  void prepare(std::span<const Vec3> places);

  /// The indices of the spots of the cell that holds the finest cell (x, z); none if it isn't prepared.
  std::ranges::iota_view<uint32_t, uint32_t> spots_in(int32_t x, int32_t z) const;
  /// The spots of the cells that touch `cell`, each once.
  void spots_around(Cell cell, std::vector<uint32_t>& found) const;
  /// The spots at any height within `radius` of `place`, which must be at most a tile's width.
  std::vector<uint32_t> spots_near(Vec3 place, float radius) const;

  float tile_width() const { return kTileSpan * obstacles.body.spacing; }

  const Obstacles& obstacles;
  std::vector<Spot> spots;

 private:
  struct TileId {
    int32_t x, z;
    uint64_t key() const { return uint64_t{static_cast<uint32_t>(x)} << 32U | static_cast<uint32_t>(z); }
    size_t slot() const { return (x & 63) << 6 | (z & 63); }
  };
  struct Tile {
    uint64_t key = 0;
    uint8_t coarseness = 0;
    bool neighbours_prepared = false;
    std::vector<uint32_t> first_spots;  ///< For each cell, and one more.
  };

  int32_t cell_of(float coordinate) const;
  TileId tile_of(Vec3 place) const { return {cell_of(place.x) >> kCoarsest, cell_of(place.z) >> kCoarsest}; }
  const Tile* find(TileId id) const;
  bool has_detail(TileId tile);
  uint8_t coarseness_of(TileId tile);

  uint8_t max_coarseness_;
  double square_kilometres_ = 0;  ///< Of the tiles that have spots.
  std::unordered_map<uint64_t, Tile> tiles_;
  /// The latest tile to claim each slot. It spares nearly all searches of `tiles_`.
  std::vector<const Tile*> slots_{64UL * 64};
  std::unordered_map<uint64_t, bool> detail_;
};

}  // namespace playheat
