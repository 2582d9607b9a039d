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

/// Adds the rows of a table of `playthrough,time,feeling` to their playthroughs, leaving out neutral ones. If
/// `file` is empty, they are those that the roster found in the logs. Errors name the file.
void read_feelings(const FileSource& files, const FilePath& file, const Description& description, const Roster& roster,
                   Study& study);

/// 1 for a like, 0 for a dislike, and a half between.
std::optional<double> verdict_in(std::string_view cell);

/// Fills in what the study's `kinds` of opinion are called and what they mean. The first names the heat.
void describe_opinions(const RatingDescription& description, std::span<const OpinionKind> kinds, Study& study);

}  // namespace playheat
