#pragma once

#include <emscripten/val.h>

#include "import/host.h"
#include "named_file.h"

namespace playheat::js {

/// Finds `files` by their names alone, since a browser may give them without their folders. Both must outlive it.
Host host_of(std::span<const NamedFile> files, const emscripten::val& decoders);

}  // namespace playheat::js
