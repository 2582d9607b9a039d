#pragma once

#include "evaluation/evaluation.h"
#include "floor/site.h"

namespace playheat {

/// The best and worst regions, dead ends, traps and unreachable floor, and the figures that sum them up. The
/// evaluation must have its enjoyment layer and its reasons.
void add_regions(Evaluation& evaluation, const Site& site);

/// A row for each name of an `area` marker. The evaluation must have its layers.
void add_area_rows(Evaluation& evaluation, const Site& site);

}  // namespace playheat
