#pragma once

#include <functional>

#include "import/scene.h"

namespace playheat::cli {

/// Runs `read` in a child process, with memory and time in proportion to the file. assimp and Draco trust what a
/// file says of itself, so a damaged one can crash or hang them; here that becomes an Error.
Scene read_isolated(const std::function<Scene()>& read, size_t file_bytes);

/// Throws the exception in flight again as an Error, in the user's terms if it came from a library.
[[noreturn]] void rethrow_explained();

}  // namespace playheat::cli
