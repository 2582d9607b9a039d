#pragma once

#include "level/level.h"
#include "review/review.h"

namespace playheat {

/// Errors name the setting at fault.
Rules parse_rules(std::string_view json);
std::string format_rules(const Rules& rules);

/// The user's, or else the default for a player of this size.
float threshold_of(const Rules& rules, FindingId id, const Player& player);

/// Sets its severity, and the reason if it is dismissed.
void apply_rules(const Rules& rules, const Level& level, const Player& player, Finding& finding);

/// How far a finding may move between two versions of a level and still be the same one, in player heights.
inline constexpr float kSamePlace = 3;

}  // namespace playheat
