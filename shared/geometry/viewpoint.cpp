#include "geometry/viewpoint.h"

namespace playheat {

bool Viewpoint::sees(Vec3 target) {
  if (is_in_shadow(target, {})) return false;
  const float reach = distance(eye_, target);
  const Hit hit = caster_.cast(eye_, (target - eye_) / reach, reach);
  if (hit) add_shadow(hit.triangle);
  return !hit;
}

void Viewpoint::add_shadow(uint32_t triangle) {
  // From the eye, and wound so that its normal points away.
  const auto seen = [&](Triangle corners) {
    for (Vec3& corner : corners) corner = corner - eye_;
    if (dot(corners[0], area_normal(corners)) < 0) std::swap(corners[1], corners[2]);
    return corners;
  };
  const Triangle own = seen(caster_.corners(triangle).value_or(Triangle{}));
  std::array<Vec3, 4> sides{cross(own[0], own[1]), cross(own[1], own[2]), cross(own[2], own[0])};
  sides[3] = sides[0];
  Triangle second = own;
  // A quad's two triangles follow each other. They lie on opposite sides of an edge that they go along opposite ways.
  for (const uint32_t index : {triangle - 1, triangle + 1}) {
    const Triangle other = seen(caster_.corners(index).value_or(Triangle{}));
    const Vec3 normal = area_normal(own), other_normal = area_normal(other);
    if (second != own || !(dot(normal, other_normal) > 0.9F * length(normal) * length(other_normal))) continue;
    for (int pair = 0; pair < 9; ++pair) {
      const int i = pair / 3, k = pair % 3;
      if (own[i] != other[(k + 1) % 3] || own[(i + 1) % 3] != other[k]) continue;
      const Vec3 tip = other[(k + 2) % 3];
      sides[i] = cross(own[i], tip);
      sides[3] = cross(tip, own[(i + 1) % 3]);
      second = other;
    }
  }
  const auto planes = [](const std::array<Vec3, 4>& normals) {
    const auto along = [&](int axis) {
      return Quad(normals[0][axis], normals[1][axis], normals[2][axis], normals[3][axis]);
    };
    return Planes{along(0), along(1), along(2)};
  };
  const Vec3 a = area_normal(own), b = area_normal(second);
  const float depth_a = dot(a, own[0]), depth_b = dot(b, second[0]);
  if (count_ < kMostShadows) {
    order_[count_] = static_cast<uint8_t>(count_);
    ++count_;
  }
  std::rotate(order_.begin(), order_.begin() + count_ - 1, order_.begin() + count_);
  shadows_[order_[0]] = {planes(sides), planes({a, a, b, b}), {depth_a, depth_a, depth_b, depth_b}};
}

}  // namespace playheat
