#pragma once

#include "level/game.h"

namespace playheat {

/// The habits of one editor.
struct Preset {
  std::string id;
  std::string title;
  /// Its unit and axis are those of the editor's OBJ, STL and PLY exports. They go in Game::usual_up and
  /// usual_metres_per_unit, so that a glTF or FBX keeps what it declares.
  Game game;
  PLAYHEAT_FIELDS(id, title, game)
};

const std::vector<Preset>& presets();

/// Of a game as Scene names it.
std::optional<Player> player_of(std::string_view game);

}  // namespace playheat
