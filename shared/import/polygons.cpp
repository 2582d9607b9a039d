// Ear clipping, after Kong, Everett and Toussaint, "The Graham scan triangulates simple polygons" (1990).
#include "import/polygons.h"

#include "import/faults.h"

namespace playheat {
namespace {

class Outline {
 public:
  Outline(std::span<const Vec3d> vertices, std::span<const uint32_t> corners) : vertices_(vertices), corners_(corners) {
    for (size_t i = 2; i < corners.size(); ++i) normal_ += cross(at(i - 1) - at(0), at(i) - at(0));
  }

  bool is_concave() const {
    const size_t count = corners_.size();
    for (size_t i = 0; i < count && is_finite(normal_); ++i) {
      // A repeated corner could hide a turn.
      if (turn(i, (i + 1) % count, (i + 2) % count) < 0 || at(i) == at((i + 1) % count)) return true;
    }
    return false;
  }

  void clip_ears(std::vector<uint32_t>& triangles) const {
    const size_t count = corners_.size();
    std::vector<size_t> before(count), after(count);
    for (size_t i = 0; i < count; ++i) before[after[i] = (i + 1) % count] = i;
    // A polygon that crosses itself may run out of ears, and then any corner has to do.
    size_t tries = 8 * count;
    for (size_t tip = 0, left = count; left > 2; tries -= tries > 0 ? 1 : 0) {
      const size_t a = before[tip], c = after[tip];
      if (tries > 0 && !is_ear(a, tip, c, after)) {
        tip = c;
        continue;
      }
      triangles.insert(triangles.end(), {corners_[a], corners_[tip], corners_[c]});
      before[after[a] = c] = a;
      tip = a;
      --left;
    }
  }

 private:
  Vec3d at(size_t i) const { return vertices_[corners_[i]]; }
  double turn(size_t a, size_t b, size_t c) const { return dot(cross(at(b) - at(a), at(c) - at(a)), normal_); }

  bool is_ear(size_t a, size_t b, size_t c, std::span<const size_t> after) const {
    const double area = turn(a, b, c);
    if (area <= 0) return area == 0;
    for (size_t p = after[c]; p != a; p = after[p]) {
      // The bridge to a hole passes each of its ends twice.
      if (at(p) == at(a) || at(p) == at(b) || at(p) == at(c)) continue;
      if (turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) return false;
    }
    return true;
  }

  std::span<const Vec3d> vertices_;
  std::span<const uint32_t> corners_;
  Vec3d normal_;
};

}  // namespace

void triangulate(std::span<const Vec3d> vertices, std::span<const uint32_t> corners, std::vector<uint32_t>& triangles) {
  if (corners.size() < 3) return;
  check_limit(triangles.size() / 3 + corners.size() - 2, limits::kTriangles, "triangles");
  if (const uint32_t highest = std::ranges::max(corners); highest >= vertices.size()) {
    fail_damaged("a face uses vertex ", highest, ", of only ", vertices.size());
  }
  if (corners.size() == 3) return void(triangles.insert(triangles.end(), corners.begin(), corners.end()));
  const Outline outline(vertices, corners);
  if (outline.is_concave()) {
    check_limit(corners.size(), limits::kConcaveCorners, "corners in a concave face");
    outline.clip_ears(triangles);
    return;
  }
  for (size_t i = 2; i < corners.size(); ++i)
    triangles.insert(triangles.end(), {corners[0], corners[i - 1], corners[i]});
}

}  // namespace playheat
