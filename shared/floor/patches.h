#pragma once

#include <functional>
#include <span>

#include "floor/floor_plan.h"

namespace playheat {

/// The chosen points, grouped by the walks between them.
std::vector<std::vector<uint32_t>> walkable_groups(const FloorPlan& floor, const std::function<bool(uint32_t)>& chosen);

/// A connected piece of floor.
struct Patch {
  uint32_t middle;  ///< The member nearest to its centre of mass.
  Vec3 centre;      ///< Where that is.
  float area;
};

Patch patch_of(std::span<const uint32_t> members, std::span<const Vec3> points, std::span<const float> areas);

}  // namespace playheat
