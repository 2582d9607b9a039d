#pragma once

#include "features/views.h"
#include "routes/traffic.h"

namespace playheat {

/// How a place stands to what players are after. A stored model holds weights for these by name, so a meaning must
/// never change. Each is a logarithm or a share.
inline constexpr auto kGoalFeatures = std::to_array<std::string_view>({
    "route_time",
    "near_route",
    "arrivals",
    "mean_walk_to_goals",
    "mean_walk_from_goals",
    "mean_walk_from_spawns",
    "mean_walk_to_strong_items",
    "walk_from_spawn",
    "walk_to_objective",
    "walk_to_strong_item",
    "walk_to_armour",
    "walk_to_weapon",
    "walk_to_power_up",
    "walk_to_item",
    "elevation",
    "exposure",
    "near_enemy",
    "near_front",
    "lead",
    "short_of_front",
    "seen_from_other_side",
});

/// Time or arrivals at each point, as a multiple of what an even spread over the played area would give. It is not
/// relative to the level's busy places, or an edit in one of those would change every other.
std::vector<float> density_of(const RouteMap& map, std::vector<float> amounts);

/// kGoalFeatures for each floor point in turn, for the players of `teams`, who spend their time as `expected`. NaN
/// where the level has nothing to measure against. The last three are for one team of two.
std::vector<float> goal_features(const RouteMap& map, std::span<const size_t> teams, const ExpectedTime& expected,
                                 const Views& views);

/// The logarithm of a walk's length, which levels off both near and far.
float log_walk(const Site& site, float seconds);

}  // namespace playheat
