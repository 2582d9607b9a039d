#pragma once

#include "routes/itinerary.h"
#include "routes/path.h"

namespace playheat {

/// Walks legs at random, as often each way as `expected_time` counts them. `map` must outlive it.
class LegWalker {
 public:
  explicit LegWalker(const RouteMap& map);

  struct Walk {
    std::vector<uint32_t> points;
    std::vector<float> seconds;  ///< That each point stands for.
    uint32_t through;            ///< Where a lane or a wander was bound; kNoPoint if direct.
  };

  Walk walk(const Habits& habits, size_t from, size_t to, Way way, Random& random) const;

 private:
  uint32_t pick_detour(const Habits& habits, size_t from, size_t to, Way way, Random& random) const;

  const RouteMap& map_;
  std::vector<double> areas_;  ///< Of each point and those before it.
};

/// Paths of the route chain, given the habits of each team. Each starts part of the way along a leg, as often as legs
/// are taken, and nobody dies on it. `map` must outlive it.
PathSampler route_chain(const RouteMap& map, std::vector<Habits> habits);

}  // namespace playheat
