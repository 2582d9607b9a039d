#include "base/error.h"
#include "import/quake/formats.h"
#include "import/quake/rules.h"
#include "import/readers.h"

namespace playheat {
namespace {

using quake::Game;

Scene scene_of(std::string_view contents, const Host& host, decltype(quake::map_world) read) {
  quake::Budget budget(contents.size());
  const quake::World world = read(contents, host, budget);
  const quake::Match match(world, budget);
  quake::Parts parts(budget);
  for (const quake::Entity* entity : match.entities) add_body(*entity, match, parts);
  add_places(match, parts);
  add_volumes(match, parts, budget);

  Scene scene = parts.finish();
  if (scene.indices.empty()) fail(Fault::bad_input, "the map has no solid brushes.");
  scene.game = world.game == Game::quake ? "quake" : world.game == Game::half_life ? "half-life" : "quake3";
  scene.notices = world.notices;
  if (const double gravity = world.entities.front().number("gravity", 800);
      gravity != 800 && world.game != Game::half_life) {
    scene.notices.push_back(text("The map sets gravity to ", gravity,
                                 ", but the player jumps as at the usual 800. Change the player to match."));
  }
  return scene;
}

}  // namespace

Scene read_map(std::string_view contents, const Host& host) { return scene_of(contents, host, quake::map_world); }
Scene read_bsp(std::string_view contents, const Host& host) { return scene_of(contents, host, quake::bsp_world); }

}  // namespace playheat
