#pragma once

#include <functional>

#include "import/scene.h"

namespace playheat::cli {

/// Runs `read` in a child process, with memory and time in proportion to the file. Draco trusts what a
/// file says of itself, so a damaged one can crash or hang it; here that becomes an Error.
Scene read_isolated(const std::function<Scene()>& read, size_t file_bytes);

}  // namespace playheat::cli
