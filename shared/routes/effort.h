#pragma once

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
  /// Rows are filled up to a multiple of this with steps that stay put, so that most take no loop of unknown length.
  static constexpr uint32_t kBatch = 8;

  std::vector<uint32_t> first;
  std::vector<Step> all;
  std::vector<uint8_t> coarseness;

  std::span<const Step> from(uint32_t point) const {
    return {all.data() + first[point], all.data() + first[point + 1]};
  }
};

/// The effort between every point and the nearest of some others, its ends. It is cheap to copy.
class EffortField {
 public:
  /// Small enough to add to itself.
  static constexpr int32_t kNever = 1 << 29;

  EffortField() = default;
  /// Spreads `outwards` from the ends. `inwards` are the same steps turned round. `beside` are
  /// neighbours of the ends, with less effort than a step from them would take.
  EffortField(std::span<const uint32_t> ends, std::span<const Step> beside, const Steps& outwards,
              std::shared_ptr<const Steps> inwards);

  /// Calls `take(step, chance)` for each step from `point`. Only those that get nearer to the ends have a chance, and
  /// the less effort one wastes the likelier it is. Which those are is too unpredictable to leave the others out.
  template <class Take>
  void for_each_step(uint32_t point, Take take) const {
    const std::span<const Step> steps = inwards_->from(point);
    std::array<float, Steps::kBatch> weights{};
    const auto weigh = [&, own = ticks[point], coarseness = inwards_->coarseness[point]](size_t first) {
      for (size_t i = 0; i < Steps::kBatch; ++i) {
        const Step step = steps[first + i];
        const auto waste = static_cast<uint32_t>(step.ticks + ticks[step.to] - own) >> coarseness;
        const uint32_t uphill = ticks[step.to] >= own ? ~0U : 0;
        weights[i] = kStepWeights[std::min<uint32_t>(waste | uphill, kStepWeights.size() - 1)];
      }
      return ((weights[0] + weights[1]) + (weights[2] + weights[3])) +
             ((weights[4] + weights[5]) + (weights[6] + weights[7]));
    };
    float total = 0;
    for (size_t first = steps.size(); first > 0;) total += weigh(first -= Steps::kBatch);
    const float scale = 1 / total;
    for (size_t first = 0; first < steps.size(); first += Steps::kBatch) {
      if (first > 0) weigh(first);
      for (size_t i = 0; i < Steps::kBatch; ++i) take(steps[first + i], weights[i] * scale);
    }
  }

  /// Points come in no order of memory, so a loop asks for the steps of one ahead of it.
  void prefetch(uint32_t point) const { __builtin_prefetch(inwards_->from(point).data()); }
  bool reaches(uint32_t point) const { return ticks[point] != kNever; }

  std::span<const int32_t> ticks;
  std::span<const uint32_t> order;  ///< The points that it reaches, nearest first.

 private:
  /// By the ticks that a step wastes. The last is 0.
  static const std::array<float, 64> kStepWeights;

  std::shared_ptr<const Steps> inwards_;
  std::shared_ptr<const std::pair<std::vector<int32_t>, std::vector<uint32_t>>> values_;
};

float seconds_per_tick(const Site& site);

/// A graph of the floor as players weigh it: by time, but shy of jumps and of scraping along walls. Effort is counted
/// in whole ticks, which makes the search a bucket queue (Dial 1969) and keeps rounding from deciding between routes.
class EffortGraph {
 public:
  /// Of the site's own graph. Its fields go through the site's memo.
  explicit EffortGraph(const Site& site);
  EffortGraph(const Site& site, const Graph& graph);

  EffortField field_to(std::span<const uint32_t> ends, std::span<const Step> beside = {}) const;
  EffortField field_from(std::span<const uint32_t> ends, std::span<const Step> beside = {}) const;

 private:
  std::shared_ptr<const Steps> forward_, backward_;
  std::shared_ptr<Memo> memo_;
};

}  // namespace playheat
