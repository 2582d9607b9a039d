#pragma once

#include "routes/itinerary.h"

namespace playheat {

/// Seconds that one life spends at each floor point, on average.
struct ExpectedTime {
  std::array<std::vector<float>, kGoalKinds> by_goal_kind;

  std::vector<float> total() const;
};

/// The route chain's exact expectation, so it has no sampling noise: steps only ever go down a goal's field, and one
/// pass in that order carries all of its flow.
ExpectedTime expected_time(const RouteMap& map, const Habits& habits, std::optional<std::string_view> team = {});

/// The points over which lingering at `goal` is spread, and each one's share.
std::vector<std::pair<uint32_t, float>> surroundings(const RouteMap& map, const Goal& goal);

/// Time per area as a multiple of the floor's average, blurred over one and a half player heights.
std::vector<float> traffic_from(const Site& site, std::vector<float> seconds);

}  // namespace playheat
