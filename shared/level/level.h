#pragma once

#include <string>

#include "geometry/mesh.h"
#include "level/frame.h"
#include "level/mode.h"
#include "level/player.h"

namespace playheat {

enum class Surface : uint8_t {
  solid,
  clip,        ///< Stops players but not sight.
  door,        ///< Moves out of the way: stops sight but not players, who can also stand on it.
  sky,         ///< Stops players, who can't stand on it, but not sight.
  decoration,  ///< Stops only sight.
};
constexpr auto enum_names(Surface /*tag*/) { return std::array{"solid", "clip", "door", "sky", "decoration"}; }

constexpr bool is_visible(Surface surface) { return surface != Surface::clip && surface != Surface::sky; }

/// What became of one part of the scene, for the user to check and overrule.
struct ImportedPart {
  std::string node;  ///< The names from the root down, joined by slashes.
  std::string material;
  std::string taken_as;
  std::string why;  ///< Empty for a part that is solid because nothing says otherwise.
  uint32_t triangles = 0;
  PLAYHEAT_FIELDS(node, material, taken_as, why, triangles)
};

/// A scene, understood.
struct Level {
  std::string name;
  Frame frame;
  Mesh mesh;                      ///< In the level's frame: finite, and with no degenerate triangles.
  std::vector<Surface> surfaces;  ///< One a triangle.
  std::vector<Marker> markers;
  std::vector<std::string> notices;  ///< What was assumed or left out, as sentences for the user.
  std::optional<Player> player;      ///< Of the game that the file's format belongs to.
  std::vector<ImportedPart> parts;   ///< One for each of the scene's.
  std::optional<Mode> mode;          ///< As the user has set it.
  PLAYHEAT_FIELDS(name, frame, mesh, surfaces, markers, notices, player, parts, mode)
};

inline Mode mode_of(const Level& level) { return level.mode ? *level.mode : inferred_mode(level.markers); }

}  // namespace playheat
