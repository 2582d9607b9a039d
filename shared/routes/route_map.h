#pragma once

#include <bit>
#include <map>

#include "routes/effort.h"
#include "routes/habits.h"

namespace playheat {

/// Somewhere that players make for. Markers of one kind that stand close together are one goal.
struct Goal {
  GoalKind kind;
  uint32_t point;
  float weight = 0;  ///< Its number of markers, or for `anywhere` the area that it stands for.
  std::vector<std::pair<std::string, ItemClass>> items;
  float elevation = 0;   ///< The share of the floor that lies lower.
  bool trapped = false;  ///< There is no way on from it.
  EffortField field;
};

/// The ways across a level: its goals, and the way down to each from everywhere. It doesn't depend on habits.
class RouteMap {
 public:
  /// `site` must outlive it.
  explicit RouteMap(const Site& site);

  /// Calls `take(step, chance)` for each step that a player at `point` may take towards `goal`. Every step gets
  /// nearer, and the less effort it wastes the likelier it is.
  template <class Take>
  void for_each_step(const Goal& goal, uint32_t point, Take take) const {
    const std::span<const EffortGraph::Step> steps = effort_.from(point);
    const uint32_t* ticks = goal.field.ticks.data();
    const uint32_t own = ticks[point], coarseness = site.floor.coarseness[point];
    const auto weight = [&](const EffortGraph::Step& step) {
      const uint32_t waste = (step.ticks + ticks[step.to] - own) >> coarseness;
      const uint32_t uphill = ticks[step.to] >= own ? ~0U : 0;
      return kStepWeights[std::min<uint32_t>(waste | uphill, kStepWeights.size() - 1)];
    };
    // Which steps lead down is unpredictable, so the first few are marked in a word instead of branched on.
    constexpr size_t kMarked = 32;
    uint32_t downhill = 0;
    float total = 0;
    for (size_t i = 0; i < steps.size(); ++i) {
      const float share = weight(steps[i]);
      total += share;
      if (i < kMarked) downhill |= static_cast<uint32_t>(share > 0) << i;
    }
    for (; downhill != 0; downhill &= downhill - 1) {
      const int i = std::countr_zero(downhill);
      take(steps[i], weight(steps[i]) / total);
    }
    for (size_t i = kMarked; i < steps.size(); ++i) {
      if (const float share = weight(steps[i]); share > 0) take(steps[i], share / total);
    }
  }

  /// Of effort; infinity if there is no way.
  float seconds_to(const Goal& goal, uint32_t point) const {
    const uint32_t ticks = goal.field.ticks[point];
    return ticks == EffortField::kNever ? kInfinity : static_cast<float>(ticks) * effort_.seconds_per_tick();
  }

  const EffortGraph& effort() const { return effort_; }

  const Site& site;
  std::vector<Goal> goals;
  /// Where lives begin: the spawns, or without any, the `anywhere` goals.
  std::vector<uint32_t> starts;
  std::vector<std::string> start_teams;
  /// The spawns of each team. Names that differ only in case or in the spaces around them are one, spelt as the first.
  std::map<std::string, std::vector<uint32_t>> teams;
  std::vector<float> spawn_seconds;  ///< The quickest walk to each point from any spawn. Empty if there is no spawn.

 private:
  /// By the ticks that a step wastes. The last is 0.
  static const std::array<float, 64> kStepWeights;

  EffortGraph effort_;
};

}  // namespace playheat
