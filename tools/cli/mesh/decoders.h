#pragma once

#include "import/host.h"

namespace playheat::cli {

/// A host with the native libraries, and no files beside the level.
Host native_host();

}  // namespace playheat::cli
