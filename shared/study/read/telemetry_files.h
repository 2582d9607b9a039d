#pragma once

#include "base/progress.h"
#include "study/files/file_source.h"
#include "telemetry/read/stored_tracks.h"

namespace playheat {

/// `places` are files, or folders of them. Each file may have its own format, separator and order of columns.
/// One that can't be read throws, unless the caller `carries_on` and has it refused in its report.
LoadedRows load_rows(const FileSource& files, std::span<const FilePath> places, LogFormat format,
                     const Progress& progress = {}, bool carries_on = false);

}  // namespace playheat
