#pragma once

#include "geometry/ray_caster.h"
#include "geometry/simd.h"

namespace playheat {

/// Lines of sight from one eye. It keeps the shadows of the faces that last stopped one, since a test against those is
/// far quicker than a ray, and can dismiss a whole box.
class Viewpoint {
 public:
  Viewpoint(const RayCaster& caster, Vec3 eye) : caster_(caster), eye_(eye) {}

  bool sees(Vec3 target);
  /// True only if all of the box is hidden. `half` is half its size.
  bool is_in_shadow(Vec3 centre, Vec3 half) {
    const Vec3 way = centre - eye_;
    const Quad x(way.x), y(way.y), z(way.z), half_x(half.x), half_y(half.y), half_z(half.z);
    const auto is_within = [&](const Planes& planes, Quad offsets) {
      const Quad spread = xsimd::abs(planes.x) * half_x + xsimd::abs(planes.y) * half_y + xsimd::abs(planes.z) * half_z;
      return xsimd::all(planes.x * x + planes.y * y + planes.z * z - spread > offsets);
    };
    for (size_t i = 0; i < count_; ++i) {
      const Shadow& shadow = shadows_[order_[i]];
      if (!is_within(shadow.sides, Quad(0.0F)) || !is_within(shadow.faces, shadow.depths)) continue;
      std::swap(order_[i], order_[0]);
      return true;
    }
    return false;
  }

 private:
  static constexpr size_t kMostShadows = 8;

  /// Four normals.
  struct Planes {
    Quad x, y, z;
  };
  /// Of a triangle, or of two that share an edge. The planes of its sides go through the eye.
  struct Shadow {
    Planes sides, faces;
    Quad depths;
  };

  void add_shadow(uint32_t triangle);

  const RayCaster& caster_;
  Vec3 eye_;
  std::array<Shadow, kMostShadows> shadows_;
  std::array<uint8_t, kMostShadows> order_{};  ///< The latest to be of use comes first.
  size_t count_ = 0;
};

}  // namespace playheat
