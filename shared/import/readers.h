// One reader a format. Each takes the file's whole contents, and throws only Error, which doesn't name the file.
#pragma once

#include "import/host.h"

namespace playheat {

/// GLB too.
Scene read_gltf(std::string_view contents, const Host& host);
Scene read_fbx(std::string_view contents, const Host& host);
Scene read_obj(std::string_view contents, const Host& host);
Scene read_stl(std::string_view contents, const Host& host);
Scene read_ply(std::string_view contents, const Host& host);
/// Of Quake, Half-Life and Quake 3.
Scene read_map(std::string_view contents, const Host& host);
Scene read_bsp(std::string_view contents, const Host& host);

}  // namespace playheat
