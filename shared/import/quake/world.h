// What a .map and every kind of .bsp are read into, before the game's rules are applied.
#pragma once

#include <map>
#include <string>

#include "import/quake/convex.h"

namespace playheat::quake {

enum class Game : uint8_t { quake, quake2, quake3, half_life };

/// What fills a brush.
enum class Contents : uint8_t { empty, solid, clip, water, lava, origin };

enum class FaceKind : uint8_t {
  solid,
  clip,
  glass,  ///< Or a grate: drawn, and seen through.
  sky,
  decoration,  ///< Opaque, but not solid.
};

struct Face {
  Polygon corners;
  FaceKind kind = FaceKind::solid;
  std::string_view texture;  ///< In the file's contents.
};

struct Volume {
  Contents contents = Contents::solid;
  Box box;
  std::vector<Polygon> sides;  ///< None if it fills its box.
  bool climbable = false;
};

struct Entity {
  std::map<std::string, std::string, std::less<>> keys;  ///< The keys are in lower case.
  std::string type;                                      ///< Its classname, in lower case.
  Vec3d origin;
  std::vector<std::string> groups;  ///< The editor's groups and layer, from the nearest outwards.
  std::vector<Face> faces;          ///< Where the editor shows them, as are the volumes.
  std::vector<Volume> volumes;      ///< Of the world, only its liquids and ladders.

  /// Empty if there is no such key.
  std::string_view value(std::string_view key) const;
  /// As the games read it: `otherwise` stands in for 0 too.
  double number(std::string_view key, double otherwise = 0) const;
  Vec3d vector(std::string_view key) const;
  bool has_flag(uint32_t spawnflag) const;
  /// The way that it moves or pushes.
  Vec3d direction() const;
  Box box() const;
  /// Whether compilers make its brushes a part of the world.
  bool is_world() const;
};

struct World {
  Game game = Game::quake;
  std::vector<Entity> entities;
  std::vector<std::string> notices;
};

/// Whether `word` is in a list with spaces between its words. A word that ends in * stands for all that start so.
bool is_among(std::string_view word, std::string_view list);

}  // namespace playheat::quake
