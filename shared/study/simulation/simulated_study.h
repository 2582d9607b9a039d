// A study in which nothing is real, for trying the tools out and for testing them against a known answer.
#pragma once

#include "floor/site.h"
#include "import/scene.h"
#include "study/study.h"

namespace playheat {

struct SimulationOptions {
  uint32_t maps = 6;
  uint32_t matches_per_map = 30;  ///< Of four players.
  uint64_t seed = 1;
};

struct SimulatedStudy {
  Study study;
  std::vector<Scene> scenes;  ///< Of its levels, in metres with y up.
};

/// Players follow the route chain over generated levels. Each rates a playthrough by the time average of
/// `planted_taste`, plus a little for winning and some noise; one in eight gives no rating.
SimulatedStudy simulate_study(const SimulationOptions& options = {});

/// A liking for open space: the mean distance that one can see at eye height, up to 20 m, at each floor point.
std::vector<float> planted_taste(const Site& site);

}  // namespace playheat
