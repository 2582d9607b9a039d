#include "geometry/ray_caster.h"

#include "geometry/kernels.h"

namespace playheat {

struct RayCaster::Tree {
  explicit Tree(std::span<const Triangle> triangles)
      : bvh(bvh::build(triangles)), places(triangles.size(), Hit::kNothing) {
    for (uint32_t place = 0; place < bvh.leaves.size() * bvh::kWidth; ++place) {
      const uint32_t triangle = bvh.leaves[place / bvh::kWidth].triangles[place % bvh::kWidth];
      if (triangle != bvh::Leaf::kUnused) places[triangle] = place;
    }
  }

  bvh::Tree bvh;
  std::vector<uint32_t> places;  ///< Of each triangle, counting through the leaves.
  bvh::Kernels kernels = bvh::supported_kernels().back();
};

RayCaster::RayCaster(std::span<const Triangle> triangles) : tree_(std::make_shared<const Tree>(triangles)) {}

std::optional<Triangle> RayCaster::corners(uint32_t triangle) const {
  if (triangle >= tree_->places.size() || tree_->places[triangle] == Hit::kNothing) return std::nullopt;
  const uint32_t place = tree_->places[triangle], lane = place % bvh::kWidth;
  const auto corner = [&all = tree_->bvh.leaves[place / bvh::kWidth].corners, lane](int i) {
    return Vec3{all[i][0][lane], all[i][1][lane], all[i][2][lane]};
  };
  return Triangle{corner(0), corner(1), corner(2)};
}

Hit RayCaster::cast(Vec3 origin, Vec3 direction, float reach) const {
  return tree_->kernels.nearest(tree_->bvh, origin, direction, reach);
}

bool RayCaster::blocked(Vec3 from, Vec3 to) const {
  Blockers none;
  return blocked(from, to, none);
}

bool RayCaster::blocked(Vec3 from, Vec3 to, Blockers& recent) const {
  const float reach = distance(from, to);
  return tree_->kernels.any(tree_->bvh, from, (to - from) / reach, reach, recent);
}

void RayCaster::cast_fans(std::span<const Vec3> origins, std::span<const Vec3> directions, float reach,
                          std::span<float> distances) const {
  tree_->kernels.cast_fans(tree_->bvh, origins, directions, reach, distances);
}

void RayCaster::overlapping(const Box& box, std::vector<uint32_t>& found) const {
  found.clear();
  bvh::find_overlapping(tree_->bvh, box, found);
}

}  // namespace playheat
