// Routes and areas in few points, since they travel in links.
#pragma once

#include "floor/site.h"
#include "review/review.h"

namespace playheat::review {

Evidence route_evidence(const FloorPlan& floor, std::span<const uint32_t> route, std::string team = "");
Evidence area_evidence(const FloorPlan& floor, std::span<const uint32_t> points);

}  // namespace playheat::review
