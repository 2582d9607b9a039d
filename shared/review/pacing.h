#pragma once

#include "review/subject.h"

namespace playheat::review {

/// Along the quickest way to a campaign's exit, fetching keys. Empty in other modes, or if there is no way.
std::vector<PaceStep> pacing_of(const Subject& subject);

}  // namespace playheat::review
