#pragma once

#include <span>

#include "import/scene.h"
#include "level/game.h"
#include "level/names.h"

namespace playheat {

/// A node that means something, with the parts below it that take their meaning from it.
struct SceneObject {
  Meaning meaning;
  bool stated = false;  ///< By its extras or the user, which are never second-guessed.
  std::string why;
  std::string name;
  std::string team;
  Vec3d position;
  std::optional<Vec3d> to;  ///< The far end of a link or box, if the file gives one.
  std::vector<uint32_t> triangles;
  std::vector<size_t> parts;
  std::string side;  ///< A letter that may turn out to name a team.
  bool hidden = false;
};

/// How one of the scene's parts has been read so far.
struct PartReading {
  std::string_view taken_as = "solid";
  std::string why;
  bool stated = false;
};

struct SceneObjects {
  /// Everything that is not plainly solid, in the file's order. No triangle is in two.
  std::vector<SceneObject> objects;
  std::vector<PartReading> parts;
  std::vector<std::string> unused_overrules;
};

SceneObjects find_objects(const Scene& scene, std::span<const Overrule> overrules);

/// From the root down, as in "House/Door".
std::string node_path(std::span<const std::string> names);

}  // namespace playheat
