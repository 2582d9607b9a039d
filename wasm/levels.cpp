// From a scene and its side files to a level.
#include "expose.h"
#include "level/markers_csv.h"
#include "level/presets.h"
#include "level/understand.h"

namespace playheat {
namespace {

void check_game(const Game& game) {
  if (game.metres_per_unit) check_metres_per_unit(*game.metres_per_unit);
  if (game.player) check_player(*game.player);
}

std::vector<MarkerTraits> marker_traits() { return {kMarkerTraits.begin(), kMarkerTraits.end()}; }

}  // namespace

EMSCRIPTEN_BINDINGS(levels) {
  /// Settles units and axes, sorts surfaces by their names, and joins the scene's own markers to `markers`.
  js::expose<&understand_scene>("understand", "name, scene, markers?, game?");
  js::expose<&presets>("presets");
  js::expose<&parse_game>("parseGame", "json");
  /// Throws, naming the setting and its legal range.
  js::expose<&check_game>("checkGame", "game");
  js::expose<&parse_markers>("parseMarkers", "csv");
  js::expose<&format_markers>("formatMarkers", "markers");
  /// One for each kind of marker.
  js::expose<&marker_traits>("markerTraits");
}

}  // namespace playheat
