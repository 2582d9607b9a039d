#include "enjoyment/study_routes.h"

#include "base/parallel.h"
#include "routes/fit_habits.h"

namespace playheat {

StudyRoutes::StudyRoutes(const TrainingSet& set) : maps(set.sites.size()) {
  parallel_for(maps.size(), [&](size_t map) { maps[map].emplace(set.sites[map]); });
  std::vector<Observed> observed;
  observed.reserve(maps.size());
  for (size_t map = 0; map < maps.size(); ++map) observed.push_back({&*maps[map], set.play[map].seconds});
  habits = fit_habits(observed);
}

}  // namespace playheat
