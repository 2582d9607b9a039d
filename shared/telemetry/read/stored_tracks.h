// From rows in any order to tracks.
#pragma once

#include "telemetry/read/loaded_rows.h"

namespace playheat {

/// Throws if there are none, unless there `may_be_none`.
Telemetry stored_tracks(LoadedRows loaded, bool may_be_none = false);

}  // namespace playheat
