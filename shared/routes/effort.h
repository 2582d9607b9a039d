#pragma once

#include <bit>
#include <memory>

#include "floor/site.h"

namespace playheat {

struct Step {
  static constexpr float kTimePerTick = 16;

  uint32_t to;
  uint16_t ticks;  ///< Of effort.
  uint16_t time;   ///< That it stands for at its point, in sixteenths of a tick. A flight is spent over other floor.
};

/// A graph's edges, or their reverses, in compressed rows.
struct Steps {
  std::vector<uint32_t> first;
  std::vector<Step> all;
  std::span<const uint8_t> coarseness;

  std::span<const Step> from(uint32_t point) const {
    return {all.data() + first[point], all.data() + first[point + 1]};
  }
};

/// The effort between every point and the nearest of some others, its ends.
class EffortField {
 public:
  /// Small enough to add to itself.
  static constexpr int32_t kNever = 1 << 29;

  EffortField() = default;
  /// Spreads `outwards` from the ends. `inwards` are the same steps turned round. `beside` are
  /// neighbours of the ends, with less effort than a step from them would take.
  EffortField(std::span<const uint32_t> ends, std::span<const Step> beside, const Steps& outwards,
              std::shared_ptr<const Steps> inwards);

  /// Calls `take(step, chance)` for each step from `point` towards the ends. Every one gets nearer, and the less effort
  /// it wastes the likelier it is.
  template <class Take>
  void for_each_step(uint32_t point, Take take) const {
    const std::span<const Step> steps = inwards_->from(point);
    const int32_t own = ticks[point], coarseness = inwards_->coarseness[point];
    const auto weight = [&](const Step& step) {
      const auto waste = static_cast<uint32_t>(step.ticks + ticks[step.to] - own) >> coarseness;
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
    const float scale = 1 / total;
    for (; downhill != 0; downhill &= downhill - 1) {
      const int i = std::countr_zero(downhill);
      take(steps[i], weight(steps[i]) * scale);
    }
    for (size_t i = kMarked; i < steps.size(); ++i) {
      if (const float share = weight(steps[i]); share > 0) take(steps[i], share * scale);
    }
  }

  bool reaches(uint32_t point) const { return ticks[point] != kNever; }

  std::vector<int32_t> ticks;
  std::vector<uint32_t> order;  ///< The points that it reaches, nearest first.

 private:
  /// By the ticks that a step wastes. The last is 0.
  static const std::array<float, 64> kStepWeights;

  std::shared_ptr<const Steps> inwards_;
};

float seconds_per_tick(const Site& site);

/// A graph of the floor as players weigh it: by time, but shy of jumps and of scraping along walls. Effort is counted
/// in whole ticks, which makes the search a bucket queue (Dial 1969) and keeps rounding from deciding between routes.
class EffortGraph {
 public:
  /// `site` must outlive it and its fields.
  EffortGraph(const Site& site, const Graph& graph);

  EffortField field_to(std::span<const uint32_t> ends, std::span<const Step> beside = {}) const {
    return {ends, beside, *backward_, forward_};
  }
  EffortField field_from(std::span<const uint32_t> ends, std::span<const Step> beside = {}) const {
    return {ends, beside, *forward_, backward_};
  }

 private:
  std::shared_ptr<const Steps> forward_, backward_;
};

}  // namespace playheat
