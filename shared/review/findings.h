// Each adds the flaws of a few ids, worst first.
#pragma once

#include "review/subject.h"

namespace playheat::review {

/// objective_unreachable, teams_apart, key_locked, key_missing, spawn_off_floor and sealed_room.
void find_cut_off(const Subject& subject, Flaws& flaws);
void find_exposed_spawns(const Subject& subject, Flaws& flaws);
void find_single_entrances(const Subject& subject, Flaws& flaws);
/// Those that go by the routes that players take: trap, no_cover, long_sightline and unused_area.
void find_along_routes(const Subject& subject, Flaws& flaws);

/// Pairs of a spawn and the place where an enemy starts, nearest first, that see each other.
std::vector<std::pair<size_t, size_t>> exposed_pairs(const Subject& subject);

/// All of them under the rules, errors first.
Flaws find_flaws(const Subject& subject);
std::vector<Timing> timings_of(const Subject& subject);

}  // namespace playheat::review
