#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "geometry/mesh.h"

namespace playheat {

struct Hit {
  static constexpr uint32_t kNothing = ~0U;

  float distance;  ///< The ray's reach, if it hit nothing.
  uint32_t triangle = kNothing;

  explicit operator bool() const { return triangle != kNothing; }
};

/// Where the last lines were blocked. A line beside them is tried there first, which never changes the answer.
struct Blockers {
  std::array<uint32_t, 2> leaves{~0U, ~0U};
};

/// Finds where rays meet triangles, from either side. Immutable, cheap to copy, and safe to share between threads.
/// Directions have unit length. Triangles are numbered as they were given.
class RayCaster {
 public:
  RayCaster() : RayCaster(std::span<const Triangle>{}) {}
  explicit RayCaster(std::span<const Triangle> triangles);

  Hit cast(Vec3 origin, Vec3 direction, float reach) const;
  bool blocked(Vec3 from, Vec3 to) const;
  bool blocked(Vec3 from, Vec3 to, Blockers& recent) const;

  /// Casts every direction from every origin, on the calling thread, into `distances[origin * directions.size() +
  /// direction]`. Fastest with some thousands of origins, of which neighbours in the list are neighbours in space.
  void cast_fans(std::span<const Vec3> origins, std::span<const Vec3> directions, float reach,
                 std::span<float> distances) const;

  /// Nothing if there is no such triangle, or it was left out.
  std::optional<Triangle> corners(uint32_t triangle) const;

  /// Replaces `found` with the triangles whose bounds overlap `box`.
  void overlapping(const Box& box, std::vector<uint32_t>& found) const;

 private:
  struct Tree;
  std::shared_ptr<const Tree> tree_;
};

}  // namespace playheat
