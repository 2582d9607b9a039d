#pragma once

#include "study/read/read_study.h"
#include "study/training_set.h"

namespace playheat {

/// Those in STUDY/paintings/MAP/, as .playheat, .csv or .png files named after their painters, in order of name.
/// There may be none. Errors name the file.
std::vector<Painting> read_paintings(const FileSource& files, const FilePath& study, const Site& site,
                                     const StudyOptions& options, std::vector<std::string>& notices);

}  // namespace playheat
