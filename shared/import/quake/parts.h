// Gathers a Scene whose parts all say what they are.
#pragma once

#include "import/quake/world.h"
#include "import/scene.h"

namespace playheat::quake {

/// What a part is taken as, in the words of docs/levels.md, and why.
struct Verdict {
  std::string_view kind;
  std::string why;
};

class Parts {
 public:
  explicit Parts(Budget& budget) : budget_(budget) {}

  /// Polygons that agree in all else go in one part.
  void add_polygon(const Entity& of, const Verdict& verdict, std::string_view texture, const Polygon& polygon);

  struct Marker {
    std::string_view kind;
    Vec3d at;
    std::optional<Vec3d> to;
    std::string_view team;
    std::string name;  ///< The entity's, if empty.
  };
  void add_marker(const Entity& of, const Marker& marker);
  /// As an exact box, if it is one.
  void add_volume(const Entity& of, std::string_view kind, std::string_view name, const Volume& volume);

  Scene finish();

 private:
  struct Part {
    ScenePart header;
    std::vector<Vec3d> vertices;
    std::vector<uint32_t> indices;
  };

  size_t node_of(const Entity& entity);
  Part& add(const Entity& of, std::string extras);
  void fill(Part& part, const Polygon& polygon);

  Budget& budget_;
  std::vector<Part> parts_;
  std::map<std::vector<std::string>, size_t> nodes_;  ///< Numbered by their names.
  const Entity* last_entity_ = nullptr;
  decltype(nodes_)::iterator last_node_;
  /// Of the parts, by node, texture, kind and reason.
  std::map<std::tuple<size_t, std::string_view, std::string_view, std::string>, size_t> numbers_;
  uint64_t triangles_ = 0, name_bytes_ = 0;
};

/// "it is a func_door".
std::string because_of_type(const Entity& entity);

}  // namespace playheat::quake
