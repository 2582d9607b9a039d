// A platformer level as a grid of meanings. Features see only these, never the symbols that a file spells them with.
#pragma once

#include <cstdint>
#include <string>

#include "base/record.h"

namespace playheat::preference {

enum class Tile : uint8_t {
  empty,
  ground,
  block,
  platform,  ///< Holds the player up, and can be jumped through from below.
  backdrop,  ///< Scenery, such as what a platform stands on.
  brick,
  coin_box,
  powerup_box,
  hidden_box,
  coin,
  pipe,
  plant_pipe,
  cannon,
  walker,
  shelled,
  spiky,
  flyer,
  hazard,
  start,
  finish,
};

constexpr auto enum_names(Tile) {
  return std::to_array<std::string_view>({"empty", "ground",     "block",       "platform",   "backdrop",
                                          "brick", "coin_box",   "powerup_box", "hidden_box", "coin",
                                          "pipe",  "plant_pipe", "cannon",      "walker",     "shelled",
                                          "spiky", "flyer",      "hazard",      "start",      "finish"});
}

inline constexpr size_t kTileKinds = enum_names(Tile{}).size();

constexpr bool is_enemy(Tile tile) { return tile >= Tile::walker && tile <= Tile::flyer; }
constexpr bool is_box(Tile tile) { return tile >= Tile::brick && tile <= Tile::hidden_box; }
constexpr bool is_solid(Tile tile) {
  return tile == Tile::ground || tile == Tile::block || (is_box(tile) && tile != Tile::hidden_box) ||
         (tile >= Tile::pipe && tile <= Tile::cannon);
}
constexpr bool can_stand_on(Tile tile) { return is_solid(tile) || tile == Tile::platform; }

struct TileLevel {
  static constexpr int kMaxWidth = 10'000, kMaxHeight = 256;

  std::string name;
  int32_t width = 0, height = 0;
  /// Column after column, each from the bottom up.
  std::vector<Tile> tiles;
  PLAYHEAT_FIELDS(name, width, height, tiles)

  /// `y` counts from the bottom. Outside the level, all is empty.
  Tile at(int x, int y) const {
    return x < 0 || x >= width || y < 0 || y >= height ? Tile::empty : tiles[x * height + y];
  }
};

/// Columns from `begin` up to, but without, `end`.
struct Stretch {
  int begin = 0, end = 0;
};

}  // namespace playheat::preference
