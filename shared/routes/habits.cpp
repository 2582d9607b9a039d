#include "routes/habits.h"

#include <algorithm>

namespace playheat {

bool is_valid(const Habits& habits) {
  const auto within = [](const std::vector<float>& values, size_t most, float low, float high) {
    return values.size() <= most &&
           std::ranges::all_of(values, [&](float value) { return value >= low && value <= high; });
  };
  return within(habits.shares, kGoalKinds, 1e-6F, 1e6F) && within(habits.nearness, kGoalKinds, 0, 8) &&
         within(habits.lingering, kGoalKinds, 0, 60) && within(habits.appeal, kItemClasses, 1e-6F, 1e6F) &&
         habits.name_factors.size() == habits.item_names.size() && within(habits.name_factors, SIZE_MAX, 1e-6F, 1e6F) &&
         within({habits.high_ground, habits.strong_items, habits.own_flag}, 3, 1e-6F, 1e6F) &&
         within({habits.life_seconds}, 1, 1, 10'000) && within({habits.lanes, habits.strolling}, 2, 0, 1e6F) &&
         within({habits.lane_slack}, 1, 0.01F, 10) && within({habits.wander_seconds}, 1, 0.01F, 1000) &&
         within({habits.carrying}, 1, 0, 1);
}

void add_missing_kinds(Habits& habits) {
  const Habits usual;
  for (const auto list : {&Habits::shares, &Habits::nearness, &Habits::lingering, &Habits::appeal}) {
    for (size_t kind = (habits.*list).size(); kind < (usual.*list).size(); ++kind)
      (habits.*list).push_back((usual.*list)[kind]);
  }
}

}  // namespace playheat
