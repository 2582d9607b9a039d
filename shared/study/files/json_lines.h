// One JSON object a line, as a table. {"pos": {"x": 1}} and {"pos": [1, 2, 3]} both have a column pos.x.
#pragma once

#include "study/files/file_source.h"

namespace playheat {

/// By the start of a file.
bool is_json_lines(std::string_view start);

/// Reads it through once, since any line may bring a new column. `files` must outlive the result.
std::unique_ptr<RecordFile> open_json_lines(const FileSource& files, const FilePath& file);

}  // namespace playheat
