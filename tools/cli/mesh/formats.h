// One reader a format. Each takes the file's whole contents, and its errors don't name the file.
#pragma once

#include "import/scene.h"
#include "io/files.h"

namespace playheat::cli {

/// GLB too. Buffers come from `folder` and below, and nowhere else.
Scene read_gltf(std::string_view contents, const fs::path& folder);
Scene read_obj(std::string_view contents);
Scene read_ply(std::string_view contents);
Scene read_fbx(std::string_view contents);
Scene read_stl(std::string_view contents);

}  // namespace playheat::cli
