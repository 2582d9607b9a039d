#pragma once

#include "study/read/roster.h"
#include "study/study.h"

namespace playheat {

/// Fills in the match, player and win of each of the roster's playthroughs, and the study's facts. The rating's column
/// is never one of them. Errors don't name the file.
void read_facts(const Roster& roster, const Description& description, std::span<const std::string> extra_facts,
                std::optional<size_t> rating_column, Study& study);

}  // namespace playheat
