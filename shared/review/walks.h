#pragma once

#include "floor/locks.h"

namespace playheat::review {

/// The shortest way to `point` from the sources of `seconds`, which came from `travel_seconds` on the graph that `back`
/// reverses, or on part of it. Empty if there is none.
std::vector<uint32_t> way_to(uint32_t point, const Graph& back, std::span<const float> seconds);

/// The shortest walks from some starts to everywhere, fetching keys in whichever order is quickest.
class Walks {
 public:
  Walks(const Site& site, std::span<const Lock> locks, std::span<const uint32_t> starts);

  struct Step {
    uint32_t point;
    float seconds;
  };
  std::vector<Step> steps_to(uint32_t point, const Graph& back) const;
  std::vector<uint32_t> route_to(uint32_t point, const Graph& back) const;
  bool reaches(uint32_t point) const { return point != kNoPoint && seconds[point] < kInfinity; }

  std::vector<float> seconds;  ///< Infinity where there is no way.

 private:
  /// The walks from the start, or from where a key is picked up.
  struct Leg {
    size_t previous = 0;
    uint32_t key = kNoPoint;
    float began = 0;
    std::vector<bool> open;  ///< For each lock.
    std::vector<float> seconds;
  };

  void follow(size_t leg, const Site& site, std::span<const Lock> locks);

  std::vector<Leg> legs_;
};

}  // namespace playheat::review
