#pragma once

#include <string>

#include "level/frame.h"
#include "level/mode.h"
#include "level/player.h"

namespace playheat {

/// The user's word on what a node is, which wins over anything in the file.
struct Overrule {
  std::string node;      ///< As in ImportedPart, or its last name alone, or the name of a material.
  std::string material;  ///< Empty for the whole node.
  std::string as;        ///< Such as solid, clip or ignore.
  PLAYHEAT_FIELDS(node, material, as)
};

/// What the user has said about the game. What is absent comes from the level file or the model.
struct Game {
  std::optional<Up> up;
  std::optional<double> metres_per_unit;
  std::optional<Player> player;
  /// From a preset: for files that declare none of their own.
  std::optional<Up> usual_up;
  std::optional<double> usual_metres_per_unit;
  std::optional<Player> usual_player;  ///< From the model: for files of no particular game.
  std::vector<Overrule> overrules;
  std::optional<Mode> mode;
  PLAYHEAT_FIELDS(up, metres_per_unit, player, usual_up, usual_metres_per_unit, usual_player, overrules, mode)
};

/// `game`, with what it lacks taken from `fallback`.
Game completed(Game game, const Game& fallback);

/// Reads `up`, `metres_per_unit`, `mode` and `player` from a study.json or the like. Sizes that a player lacks are
/// scaled from its height.
Game parse_game(std::string_view json);

/// These throw, naming the setting and its legal range.
void check_metres_per_unit(double metres);
void check_player(const Player& player);

}  // namespace playheat
