#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace playheat {

template <class T>
struct Vector3 {
  T x = 0, y = 0, z = 0;

  constexpr T operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr T& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr Vector3& operator+=(Vector3 b) { return *this = *this + b; }
  friend constexpr Vector3 operator+(Vector3 a, Vector3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vector3 operator-(Vector3 a, Vector3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vector3 operator-(Vector3 a) { return {-a.x, -a.y, -a.z}; }
  friend constexpr Vector3 operator*(Vector3 a, T s) { return {a.x * s, a.y * s, a.z * s}; }
  friend constexpr Vector3 operator/(Vector3 a, T s) { return {a.x / s, a.y / s, a.z / s}; }
  friend constexpr bool operator==(Vector3, Vector3) = default;

  friend constexpr T dot(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend constexpr Vector3 cross(Vector3 a, Vector3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend T length(Vector3 a) { return std::sqrt(dot(a, a)); }
  friend T distance(Vector3 a, Vector3 b) { return length(a - b); }
  /// The distance seen from above, with y up.
  friend T ground_distance(Vector3 a, Vector3 b) { return length(Vector3{a.x - b.x, 0, a.z - b.z}); }
  friend Vector3 normalised(Vector3 a) { return a / length(a); }
  friend bool is_finite(Vector3 a) { return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z); }
};

/// In the level's frame: metres, y up, near the origin.
using Vec3 = Vector3<float>;
/// In a file's own coordinates, which may be far from the origin.
using Vec3d = Vector3<double>;

inline constexpr float kInfinity = std::numeric_limits<float>::infinity();

constexpr Vec3 raised(Vec3 point, float height) { return {point.x, point.y + height, point.z}; }

/// An axis-aligned box, empty at first.
struct Box {
  Vec3 low{kInfinity, kInfinity, kInfinity};
  Vec3 high{-kInfinity, -kInfinity, -kInfinity};

  void add(Vec3 p) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
  }
  void add(const Box& other) {
    if (other.empty()) return;
    add(other.low);
    add(other.high);
  }
  Box grown(float margin) const { return {low - Vec3{margin, margin, margin}, high + Vec3{margin, margin, margin}}; }
  bool empty() const { return low.x > high.x; }
  Vec3 centre() const { return (low + high) * 0.5F; }
  Vec3 size() const { return high - low; }
  bool overlaps(const Box& b) const {
    return low.x <= b.high.x && b.low.x <= high.x && low.y <= b.high.y && b.low.y <= high.y && low.z <= b.high.z &&
           b.low.z <= high.z;
  }
  bool contains(Vec3 p) const { return overlaps({p, p}); }
};

}  // namespace playheat
