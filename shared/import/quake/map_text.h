// The text of a .map, which is also that of a .bsp's entities.
#pragma once

#include "import/quake/brushes.h"

namespace playheat::quake {

struct MapSide {
  Plane plane;
  std::string_view texture;
  Flags flags;
};

struct MapBrush {
  size_t line = 0;
  std::vector<MapSide> sides;
};

struct MapEntity {
  Entity entity;
  std::vector<MapBrush> brushes;
  std::vector<Patch> patches;
};

std::vector<MapEntity> parse_entities(std::string_view source);

}  // namespace playheat::quake
