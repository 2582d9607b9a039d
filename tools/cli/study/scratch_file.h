#pragma once

#include "telemetry/read/row_store.h"

namespace playheat::cli {

/// Overflow into a file in the system's folder for temporary files, made when it is first needed. Only its owner can
/// read it and it has no name, so nothing is left behind even if we are killed.
Overflow scratch_overflow(size_t budget_bytes);

}  // namespace playheat::cli
