#pragma once

#include "floor/search/explorer.h"
#include "floor/search/marker_links.h"

namespace playheat {

/// One search of the level, with cells up to a given width.
struct SearchPass {
  /// `earlier` may be null. Its surfaces differ only inside `change`.
  SearchPass(const Obstacles& obstacles, const Level& level, uint8_t widest, const SearchPass* earlier,
             const Box& change, const Progress& progress);

  uint8_t coarsest;  ///< As for CellSizes.
  Ground ground;
  PlacedMarkers placed;
  Explorer explorer;
  std::vector<uint32_t> reached;
  bool has_spawns;
};

/// The searches that found a level's floor.
struct FloorSearch {
  /// `earlier` is of another version of the level, with the same player and zones, or null. The result is the same.
  FloorSearch(std::shared_ptr<const Obstacles> world, const Level& level, const FloorSearch* earlier,
              const Progress& progress);

  std::shared_ptr<const Obstacles> obstacles;
  /// The last is the floor's. One before it only measured the level.
  std::vector<std::unique_ptr<SearchPass>> passes;
};

/// Whether the level has too much walkable surface to give it all the finest cells, whether or not it can be reached.
bool may_be_large(const Level& level, const Player& player);

}  // namespace playheat
