#pragma once

#include "study/read/roster.h"
#include "study/study.h"

namespace playheat {

/// Fills in the rating of each of the roster's playthroughs, with higher as better. Errors don't name the file.
void read_ratings(const Roster& roster, size_t column, const RatingDescription& description, Study& study);

/// Reads `preferred,other` into the study's pairs, in order. Pairs with a playthrough that is set aside are dropped in
/// silence. Errors don't name the file.
void read_pairs(const FileSource& files, const FilePath& file, const ColumnNames& names, const Roster& roster,
                Study& study);

/// Fills in what the study's rating, or without one its pairs, are called and what they mean.
void describe_rating(const RatingDescription& description, bool has_column, Study& study);

}  // namespace playheat
