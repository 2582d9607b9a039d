#pragma once

#include "floor/site.h"
#include "review/review.h"

namespace playheat {

Review review_site(const Site& site, const Rules& rules = {});

/// Of those that are not dismissed.
size_t count_findings(const Review& review, Severity severity);
/// Theirs, each once, with spaces between.
std::string finding_ids(const Review& review);

/// What lies between two places.
struct Measurement {
  float metres = 0;                            ///< In a straight line.
  bool in_sight = false;                       ///< From eye to eye.
  std::optional<float> seconds, seconds_back;  ///< Walking, with every lock open. Absent if there is no way.
  std::vector<Evidence> evidence;
  PLAYHEAT_FIELDS(metres, in_sight, seconds, seconds_back, evidence)
};

Measurement measure_between(const Site& site, Vec3 from, Vec3 to);
/// Enough of a site to measure in, from what an evaluation keeps. Its only moves are walks.
Site walked_site(const Mesh& visible, const FloorPlan& floor, const Player& player);

}  // namespace playheat
