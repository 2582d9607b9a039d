#pragma once

#include "routes/itinerary.h"

namespace playheat {

/// Each of the first four has a value for each floor point, and is for one second of play.
struct ExpectedTime {
  std::vector<float> seconds;
  std::vector<float> for_objectives;  ///< The part of that spent on the way to objectives, or at them.
  std::vector<float> near_route;      ///< Each leg's time, spread over the points that it might go through.
  std::vector<float> arrivals;        ///< At goals, spread around them.
  std::vector<float> visits;          ///< Arrivals at each goal.

  void add(const ExpectedTime& other, float share);
};

/// The route chain's exact expectation for one team, so it has no sampling noise: steps only ever go down a field, and
/// one pass in that order carries all of its flow.
ExpectedTime expected_time(const RouteMap& map, const Habits& habits, size_t team);

/// The points over which lingering at `goal` is spread, and each one's share.
std::vector<std::pair<uint32_t, float>> surroundings(const Site& site, const Stop& goal);

/// Of those who set out from `stop` for `goal`, the share that leaves from each of its departures.
std::vector<float> departure_shares(const Stop& stop, const Stop& goal);

}  // namespace playheat
