#pragma once

#include <cstdint>
#include <string>

#include "base/record.h"
#include "base/vec.h"
#include "import/up.h"

namespace playheat {

/// Triangles, with no name or place.
struct Shape {
  std::vector<Vec3d> vertices;
  std::vector<uint32_t> indices;
  PLAYHEAT_FIELDS(vertices, indices)
};

/// A skinned node moves with a skeleton.
enum class Presence : uint8_t { shown, hidden, skinned };
constexpr auto enum_names(Presence /*tag*/) { return std::array{"shown", "hidden", "skinned"}; }

enum class Alpha : uint8_t {
  opaque,
  cut_out,  ///< Its texture may have holes.
  see_through,
};
constexpr auto enum_names(Alpha /*tag*/) { return std::array{"opaque", "cut_out", "see_through"}; }

/// A node of the file's scene graph, or one material's share of one. It may be empty, as markers usually are.
struct ScenePart {
  std::vector<std::string> names;  ///< Its own, then its ancestors'.
  std::string material;
  std::string extras;  ///< A JSON object, or empty.
  Vec3d position;
  uint32_t first_triangle = 0;
  uint32_t triangle_count = 0;
  Presence presence = Presence::shown;
  Alpha alpha = Alpha::opaque;
  PLAYHEAT_FIELDS(names, material, extras, position, first_triangle, triangle_count, presence, alpha)
};

/// A level as its file has it: in the file's own coordinates, with transforms and instances applied.
struct Scene {
  std::vector<Vec3d> vertices;
  std::vector<uint32_t> indices;
  std::vector<ScenePart> parts;  ///< A triangle in no part is solid.
  std::optional<Up> declared_up;
  std::optional<double> declared_metres_per_unit;
  std::string name;  ///< The file's, without its extension.
  std::string game;  ///< If the format belongs to one: "quake", "quake3" or "half-life".
  std::vector<std::string> notices;
  std::optional<EditorAxes> editor;  ///< If absent, an editor goes by what is declared, and else as for glTF.
  std::vector<uint8_t> saved;        ///< A .level file, which has been understood already, in place of all else.
  PLAYHEAT_FIELDS(vertices, indices, parts, declared_up, declared_metres_per_unit, name, game, notices, editor, saved)
};

}  // namespace playheat
