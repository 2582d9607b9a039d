#pragma once

#include "formats/evaluation_file.h"
#include "io/files.h"

namespace playheat::cli {

/// For use before long work: throws unless write_evaluation knows the extension of `file` and could write it.
void check_export_name(const fs::path& file);

/// Writes a CSV, GLB, PNG, HTML or .playheat file, by extension. It shows what the evaluation's view says: the
/// difference, or a layer, or else the first.
void write_evaluation(const fs::path& file, const EvaluationFile& contents);

}  // namespace playheat::cli
