#pragma once

#include <span>

#include "import/scene.h"
#include "level/names.h"

namespace playheat {

/// A node that means something, with the parts below it that take their meaning from it.
struct Thing {
  Meaning meaning;
  bool stated = false;  ///< By its extras, which are never second-guessed.
  std::string name;
  std::string team;
  Vec3d position;
  std::optional<Vec3d> to;  ///< The far end of a link or box, if the file gives one.
  std::vector<uint32_t> triangles;
};

/// Everything in the scene that is not plainly solid, in the file's order. No triangle is in two things.
std::vector<Thing> find_things(const Scene& scene);

}  // namespace playheat
