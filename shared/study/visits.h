#pragma once

#include "study/training_set.h"

namespace playheat {

/// The trail's time at each floor point, in order of point. Past `most` points, it is a systematic sample by time,
/// which keeps the total and leaves every time average unbiased.
std::vector<Visit> visits_of(const Trail& trail, size_t most);

/// Leaves out feelings with no living time before them, and those that only repeat the one before.
std::vector<MarkedMoment> marks_of(const Track& track, const Trail& trail, std::span<const Feeling> feelings);

}  // namespace playheat
