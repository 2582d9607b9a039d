#pragma once

#include "import/host.h"

namespace playheat {

/// In lower case, with their dots.
std::vector<std::string> level_extensions();
bool is_level_file(std::string_view name);

/// The names of the levels in an archive, for `map` below; none for a file that is itself a level.
std::vector<std::string> levels_in(std::string_view name, std::string_view contents, const Host& host);

/// Reads any level format, known by the extension of `name`. Errors don't name the file.
Scene read_scene(std::string_view name, std::string_view contents, const Host& host, std::string_view map = {});

}  // namespace playheat
