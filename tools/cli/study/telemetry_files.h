#pragma once

#include "base/progress.h"
#include "study/description.h"
#include "telemetry/read/stored_tracks.h"

namespace playheat::cli {

/// Every row of some telemetry files, grouped by playthrough.
struct LoadedRows {
  std::shared_ptr<const RowStore> store;
  LogFormat format;
  IncompleteRows incomplete;
  std::vector<std::string> notices;
};

/// `places` are files, or folders of them. Each file may have its own format, separator and order of columns.
LoadedRows load_rows(std::span<const fs::path> places, const Description& description, const Progress& progress);

/// Applies the study's scale, then `axes` or else the study's own.
Telemetry placed(Telemetry telemetry, const Description& description, const std::string& axes);

}  // namespace playheat::cli
