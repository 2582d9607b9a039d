#pragma once

#include "base/progress.h"
#include "study/files/file_source.h"
#include "telemetry/read/stored_tracks.h"

namespace playheat {

/// `places` are files, or folders of them. Each file may have its own format, separator and order of columns.
LoadedRows load_rows(const FileSource& files, std::span<const FilePath> places, LogFormat format,
                     const Progress& progress = {});

}  // namespace playheat
