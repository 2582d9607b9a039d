// What a texture makes of a brush, by each game's compiler.
#pragma once

#include "import/host.h"
#include "import/quake/world.h"

namespace playheat::quake {

enum class Look : uint8_t {
  opaque,
  see_through,
  sky,
  caulk,  ///< Not drawn, because something else is drawn in front of it.
  undrawn,
};

struct Texture {
  Contents contents = Contents::solid;
  Look look = Look::opaque;
  bool climbable = false;
};

/// The bits that Quake 2 keeps on each side of a brush, and Quake 3 on each shader of a .bsp.
struct Flags {
  uint32_t contents = 0, surface = 0;
};

class Textures {
 public:
  /// Quake 3 shaders that the host has no script for are guessed from their names.
  explicit Textures(Game game, const Host& host = {});

  Texture named(std::string_view name, Flags flags = {});
  /// A shader of a Quake 3 .bsp.
  Texture compiled(std::string_view name, Flags flags) const;

 private:
  void read_script(std::string_view source);

  Game game_;
  std::map<std::string, Texture> scripted_;
  std::map<std::string_view, Texture> known_;
};

Contents brush_contents(Game game, std::span<const Texture> sides);

}  // namespace playheat::quake
