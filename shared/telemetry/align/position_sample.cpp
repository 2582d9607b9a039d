#include "telemetry/align/position_sample.h"

#include "base/random.h"

namespace playheat {

void PositionSample::add(const Track& track) {
  constexpr size_t kMostKept = 2000;
  // Closer rows are no further evidence.
  constexpr float kShortestWait = 0.5F;
  std::optional<size_t> last;
  for (size_t row = 0; row < track.size(); ++row) {
    if (!track.alive[row]) continue;
    SampledPosition position{track.positions[row], 0, 0, track.clock};
    if (last) {
      position.distance = distance(position.position, track.positions[*last]);
      position.seconds = track.times[row] - track.times[*last];
      if (position.distance == 0 || position.seconds < kShortestWait) continue;
    }
    last = row;
    // Reservoir sampling, kept in a random order so that any first few are a fair sample too.
    const uint64_t slot = Random(seen_).below(seen_ + 1);
    ++seen_;
    if (sample_.size() < kMostKept) {
      sample_.push_back(position);
      std::swap(sample_.back(), sample_[slot]);
    } else if (slot < kMostKept) {
      sample_[slot] = position;
    }
  }
}

}  // namespace playheat
