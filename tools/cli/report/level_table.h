// The table of `playheat rank`: a row for each candidate level.
#pragma once

#include "evaluation/rank_levels.h"

namespace playheat::cli {

std::string levels_text(std::span<const RankedLevel> levels);
std::string levels_csv(std::span<const RankedLevel> levels);
std::string levels_html(std::span<const RankedLevel> levels, const ModelCard& card);

}  // namespace playheat::cli
