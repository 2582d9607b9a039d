// The Sentient Sketchbook's measures (Liapis, Yannakakis and Togelius 2013; equations 2.9 to 2.11 in Khan 2021), with
// walking time for distance and floor area for tiles.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace playheat {

/// Each is from 0 to 1.
struct Balance {
  std::vector<float> safety;  ///< For each point: how much sooner its nearest side gets there than any other.
  double resource_control = 0, area_control = 0, exploration = 0;
  double resource_balance = 1, area_balance = 1, exploration_balance = 1;
};

/// Those who start together: a team, or one spawn.
struct Side {
  std::vector<uint32_t> spawns;
  std::vector<float> seconds;  ///< From the nearest of them to each point; infinity where there is no way.
};

/// For two sides or more. `resources` are points.
Balance measure_balance(std::span<const Side> sides, std::span<const uint32_t> resources, std::span<const float> areas);

}  // namespace playheat
