#pragma once

#include "import/host.h"
#include "import/quake/world.h"

namespace playheat::quake {

// A World's texture names point into `contents`.
World map_world(std::string_view contents, const Host& host, Budget& budget);
World bsp_world(std::string_view contents, const Host& host, Budget& budget);

}  // namespace playheat::quake
