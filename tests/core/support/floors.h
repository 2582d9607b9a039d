#pragma once

#include <numeric>

#include "floor/site.h"
#include "floor/travel_time.h"
#include "support/blockout.h"

namespace playheat::testing {

inline Site site_of(const Blockout& blockout, const Player& player = {}) { return find_site(blockout.level(), player); }

/// The floor point at a place in the blockout's coordinates, or kNoPoint.
inline uint32_t point_at(const Site& site, Vec3d place) {
  return site.index.nearest(site.level.frame.to_level(place), {0.7F, 0.3F, 0.3F});
}

inline bool has_floor(const Site& site, Vec3d place) { return point_at(site, place) != kNoPoint; }

inline double floor_area(const Site& site) {
  return std::accumulate(site.floor.areas.begin(), site.floor.areas.end(), 0.0);
}

inline float seconds_between(const Site& site, Vec3d from, Vec3d to) {
  return travel_seconds(site.graph, std::array{point_at(site, from)}).at(point_at(site, to));
}

}  // namespace playheat::testing
