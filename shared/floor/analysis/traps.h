#pragma once

#include "floor/site.h"

namespace playheat {

/// Fills in the site's `main_component`, `trapped` and `traps`.
void find_traps(Site& site);

/// The trapped points, grouped by any move between them.
std::vector<std::vector<uint32_t>> trap_floors(const Site& site);

}  // namespace playheat
