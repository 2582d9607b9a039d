#pragma once

#include "routes/route_map.h"

namespace playheat {

struct Observed {
  const RouteMap* map;
  std::vector<size_t> teams;   ///< Those that it is about.
  std::vector<float> seconds;  ///< That their real players spent at each floor point.
};

/// From 0 to 1: how much a map with this much play counts in a fit.
double weight_of_play(std::span<const float> seconds);

/// The habits under which the route chain spends its time most as the players did: the least Hellinger distance over
/// patches of floor, with every well-played map counting the same, and a pull towards `usual` for what the maps can't
/// show.
Habits fit_habits(std::span<const Observed> maps, Habits usual);

}  // namespace playheat
