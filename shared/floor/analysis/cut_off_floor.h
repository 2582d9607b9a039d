// Floor that a designer may not have meant: out of reach, or with no way back.
#pragma once

#include "floor/search/ground.h"
#include "floor/site.h"

namespace playheat {

/// Largest first. Only floor that players can see or that has a marker on it counts, which leaves out the insides of
/// solid things. `marker_spots` has kNoPoint for markers without floor.
std::vector<Patch> unreachable_patches(const Site& site, const Ground& ground, std::span<const uint32_t> reached,
                                       std::span<const uint32_t> marker_spots);

/// For each point, whether it is in the largest area within which every point can be reached from every other.
std::vector<bool> main_component_of(const Site& site);

/// Largest first: floor from which no spawn or objective can be reached; without those, the main component.
std::vector<Patch> trap_patches(const Site& site);

}  // namespace playheat
