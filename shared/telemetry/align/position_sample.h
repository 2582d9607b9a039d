#pragma once

#include "floor/site.h"
#include "telemetry/track.h"

namespace playheat {

/// A living player who has just moved, in the telemetry's own units.
struct SampledPosition {
  Vec3d position;
  double distance, seconds;  ///< Since the one before; 0 for the first of a track.
  Clock clock;
};

/// An even sample of one level's telemetry, of bounded size. Standing still adds nothing, so an idle player doesn't
/// outweigh the others. The site must outlive it.
class PositionSample {
 public:
  explicit PositionSample(const Site& site) : site_(&site) {}

  void add(const Track& track);

  const Site& site() const { return *site_; }
  const std::vector<SampledPosition>& sample() const { return sample_; }

 private:
  const Site* site_;
  std::vector<SampledPosition> sample_;
  uint64_t seen_ = 0;
};

}  // namespace playheat
