// A study in which nothing is real, for trying the tools out and for testing them against a known answer.
#pragma once

#include "floor/site.h"

namespace playheat {

inline constexpr uint32_t kPlayersPerMatch = 4;

struct SimulationOptions {
  uint32_t maps = 6;
  uint32_t matches_per_map = 30;
  uint64_t seed = 1;
};

struct SimulatedStudy {
  /// Each one's path and text. playthroughs.csv comes last, so that a folder that is only partly written is not taken
  /// for a study.
  std::vector<std::pair<std::string, std::string>> files;
  std::vector<Level> levels;
};

/// Players follow the route chain over generated levels. Each rates a playthrough by the time average of
/// `planted_taste`, plus a little for winning and some noise; one in eight gives no rating.
SimulatedStudy simulate_study(const SimulationOptions& options = {});

/// A liking for open space: the mean distance that one can see at eye height, up to 20 m, at each floor point.
std::vector<float> planted_taste(const Site& site);

}  // namespace playheat
