#pragma once

#include "io/files.h"
#include "validation/validate.h"

namespace playheat::cli {

/// Those in STUDY/paintings/MAP/, as .playheat, .csv or .png files named after their painters, in order of name.
/// There may be none. Errors name the file.
std::vector<Painting> read_paintings(const fs::path& study_folder, const Site& site);

}  // namespace playheat::cli
