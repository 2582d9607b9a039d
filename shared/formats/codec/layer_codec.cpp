#include "formats/codec/layer_codec.h"

namespace playheat {
namespace {

constexpr size_t kNeighbours = 10, kEarlierLayers = 12, kInputs = kNeighbours + kEarlierLayers;
/// Predictions are in sixteenths of a step.
constexpr int64_t kFine = 16;

/// Marks a point with no value among the errors.
constexpr int16_t kNoError = -32768;

int16_t saturated(int64_t value) { return static_cast<int16_t>(std::clamp<int64_t>(value, -32767, 32767)); }

/// Weights are in 65,536ths.
class Filter {
 public:
  /// It starts near the plane through the west, north and north-west neighbours, where they are all there.
  explicit Filter(bool planar = false) {
    if (planar) weights_ = {1 << 14, 1 << 14, -(1 << 15), 1 << 13};
  }

  int64_t predict(std::span<const int32_t> inputs) const {
    int64_t sum = 0;
    for (size_t i = 0; i < inputs.size(); ++i) sum += int64_t{weights_[i]} * inputs[i];
    return sum >> 16;
  }

  void learn(std::span<const int32_t> inputs, int64_t error) {
    if (error == 0) return;
    int64_t energy = 8 * kFine * kFine;
    for (const int32_t input : inputs) energy += int64_t{input} * input;
    const int64_t gain = error * (int64_t{1} << 28) / energy;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const int64_t weight = weights_[i] + ((gain * inputs[i] + (1 << 15)) >> 16);
      weights_[i] = static_cast<int32_t>(std::clamp<int64_t>(weight, -(1 << 19), 1 << 19));
    }
  }

 private:
  std::array<int32_t, kInputs> weights_{};
};

/// Twice as finely as magnitude().
int loudness(int64_t size) { return magnitude(size * size); }

}  // namespace

std::vector<float> LayerCoder::code(Rounded values) {
  values.code_header(coder_, scan_.order.size());
  const bool has_gaps = coder_.code_bits(std::ranges::count(values.steps, Rounded::kMissing) > 0, 1) != 0;
  coder_.quick() ? code_by_plane(values.steps, has_gaps) : code_by_filter(values.steps, has_gaps);
  ++layer_;
  return values.floats();
}

void LayerCoder::code_by_plane(std::vector<int32_t>& steps, bool has_gaps) {
  std::vector<uint16_t> errors(steps.size());
  int64_t latest = 0;
  for (const uint32_t point : scan_.order) {
    const auto [west, north, north_west, north_east] = scan_.earlier[point];
    const auto lacks = [&](uint32_t other) { return other == kNoPoint || steps[other] == Rounded::kMissing; };
    if (has_gaps && gaps_.flag(steps[point] == Rounded::kMissing, {context(lacks(west), lacks(north))})) {
      steps[point] = Rounded::kMissing;
      continue;
    }
    const bool planar = !lacks(west) && !lacks(north) && !lacks(north_west);
    const int64_t expected = planar          ? int64_t{steps[west]} + steps[north] - steps[north_west]
                             : !lacks(west)  ? steps[west]
                             : !lacks(north) ? steps[north]
                                             : latest;
    const auto error_at = [&](uint32_t other) { return other == kNoPoint ? 0 : errors[other]; };
    const int noise = magnitude(error_at(west) + error_at(north) + error_at(north_east));
    const int64_t miss = misses_.number(steps[point] - expected, {context(layer_, noise, planar)});
    latest = steps[point] = Rounded::checked(expected + miss);
    errors[point] = std::abs(saturated(miss));
  }
}

void LayerCoder::code_by_filter(std::vector<int32_t>& steps, bool has_gaps) {
  using enum FloorScan::Side;
  std::vector<int16_t> errors(steps.size());
  std::array<Filter, 1U << kSides> filters;
  filters[15] = filters[7] = Filter(true);
  const std::vector<std::span<const int16_t>> earlier(earlier_errors_.begin(), earlier_errors_.end());
  int64_t latest = 0;

  for (const uint32_t point : scan_.order) {
    const auto [west, north, north_west, north_east] = scan_.earlier[point];
    std::array<uint32_t, kNeighbours> near{west,
                                           north,
                                           north_west,
                                           north_east,
                                           scan_.beside(west, kWest),
                                           scan_.beside(north, kNorth),
                                           scan_.beside(west, kNorthWest),
                                           scan_.beside(north, kNorthWest),
                                           scan_.beside(north, kNorthEast),
                                           scan_.beside(north_east, kNorthEast)};
    uint32_t present = 0, gaps = 0;
    for (size_t i = 0; i < kNeighbours; ++i) {
      if (near[i] == kNoPoint) continue;
      const bool gap = steps[near[i]] == Rounded::kMissing;
      (gap ? gaps : present) |= 1U << i;
      if (gap) near[i] = kNoPoint;
    }
    if (has_gaps && gaps_.flag(steps[point] == Rounded::kMissing,
                               {context(gaps & 15U, present & 15U),
                                context(gaps == 0, present == 0, layer_ > 0 && earlier[0][point] == kNoError)})) {
      steps[point] = Rounded::kMissing;
      errors[point] = kNoError;
      continue;
    }

    const uint32_t first = present == 0 ? kNoPoint : near[std::countr_zero(present)];
    int64_t base = kFine * (first == kNoPoint ? latest : steps[first]);
    if ((present & 3U) == 3) base = (base + kFine * steps[north]) / 2;
    std::array<int32_t, kInputs> room{};
    const std::span inputs = std::span(room).first(kNeighbours + earlier.size());
    int64_t unrest = 0, spread = 0, earlier_unrest = 0;
    for (size_t i = 0; i < kNeighbours; ++i) {
      if (near[i] == kNoPoint) continue;
      inputs[i] = saturated(kFine * steps[near[i]] - base);
      unrest += (i < 2 ? 3 : i < 4 ? 2 : 1) * std::abs(errors[near[i]]);
      spread += i < 4 ? std::abs(inputs[i]) : 0;
    }
    for (size_t i = 0; i < earlier.size(); ++i) {
      const int16_t error = earlier[i][point];
      inputs[kNeighbours + i] = error == kNoError ? 0 : error;
      earlier_unrest += std::abs(inputs[kNeighbours + i]);
    }
    Filter& filter = filters[present & 15U];
    const int64_t fine = std::clamp(base + filter.predict(inputs), -kFine * Rounded::kMost, kFine * Rounded::kMost);
    const int64_t expected = (fine + kFine / 2) >> 4, fraction = fine - kFine * expected;

    const auto off = [&](size_t i, int64_t most) {
      return near[i] == kNoPoint ? 99 : std::clamp(steps[near[i]] - expected, -most, most);
    };
    const int noise = loudness(unrest / (std::popcount(present) + 1));
    const int64_t miss = misses_.number(
        steps[point] - expected,
        {context(noise, fraction >> 1, (present & 15U) == 15),
         context(layer_, off(0, 2), off(1, 2), off(3, 2), fraction >> 2),
         context(layer_, std::clamp<int64_t>(expected, -1, 3), magnitude(expected), noise / 2, magnitude(spread)),
         context(layer_, magnitude(earlier_unrest), noise / 2, present & 15U),
         context(layer_, off(0, 64), off(1, 64), off(2, 64))});
    latest = steps[point] = Rounded::checked(expected + miss);
    errors[point] = saturated(kFine * latest - fine);
    filter.learn(inputs, errors[point]);
  }

  earlier_errors_.push_front(std::move(errors));
  if (earlier_errors_.size() > kEarlierLayers) earlier_errors_.pop_back();
}

}  // namespace playheat
