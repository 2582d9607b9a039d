#include "floor/patches.h"

#include "base/disjoint_sets.h"

namespace playheat {

std::vector<std::vector<uint32_t>> walkable_groups(const FloorPlan& floor,
                                                   const std::function<bool(uint32_t)>& chosen) {
  DisjointSets sets(floor.size());
  for (size_t i = 0; i < floor.walks.size(); i += 2) {
    if (chosen(floor.walks[i]) && chosen(floor.walks[i + 1])) sets.join(floor.walks[i], floor.walks[i + 1]);
  }
  return sets.groups(chosen);
}

Patch patch_of(std::span<const uint32_t> members, std::span<const Vec3> points, std::span<const float> areas) {
  Vec3 sum;
  float area = 0;
  for (const uint32_t member : members) {
    sum += points[member] * areas[member];
    area += areas[member];
  }
  // The offset settles the ties that a regular grid is full of, which rounding would otherwise decide.
  // It points away from the origin, which a symmetric level is mirrored in.
  const Vec3 centre = sum / area + Vec3{std::copysign(0.013F, sum.x), 0, std::copysign(0.029F, sum.z)};
  const uint32_t middle =
      std::ranges::min(members, {}, [&](uint32_t member) { return distance(points[member], centre); });
  return {middle, points[middle], area};
}

}  // namespace playheat
