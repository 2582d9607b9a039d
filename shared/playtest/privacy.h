#pragma once

#include <span>

#include "playtest/report.h"

namespace playheat {

/// Any column may hold names, so a value is its own alias only where it plainly is none. `seed` orders the others.
void add_aliases(std::span<FilterColumn> columns, uint64_t seed);

/// Such as "team red, won 1, first 30 s".
std::string filter_in_words(const PlayFilter& filter);
PlayFilter with_aliases(PlayFilter filter, std::span<const FilterColumn> columns);

/// What may leave the machine: no tracks and no names, unless the report's query sends them.
PlaytestReport as_sent(PlaytestReport report);

}  // namespace playheat
