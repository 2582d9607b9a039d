#pragma once

#include <numbers>

#include "level/understand.h"

namespace playheat::testing {

/// Builds small levels for tests, in metres with y up.
class Blockout {
 public:
  Blockout& quad(Vec3d a, Vec3d b, Vec3d c, Vec3d d, const std::string& name = "solid") {
    const auto first = static_cast<uint32_t>(scene.vertices.size());
    scene.parts.push_back(
        {.names = {name}, .first_triangle = static_cast<uint32_t>(scene.indices.size() / 3), .triangle_count = 2});
    scene.vertices.insert(scene.vertices.end(), {a, b, c, d});
    scene.indices.insert(scene.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    return *this;
  }

  Blockout& ground(double x0, double z0, double x1, double z1, double y = 0) {
    return quad({x0, y, z0}, {x0, y, z1}, {x1, y, z1}, {x1, y, z0});
  }

  Blockout& box(Vec3d l, Vec3d h, const std::string& name = "solid") {
    for (const double y : {l.y, h.y}) quad({l.x, y, l.z}, {l.x, y, h.z}, {h.x, y, h.z}, {h.x, y, l.z}, name);
    for (const double x : {l.x, h.x}) quad({x, l.y, l.z}, {x, l.y, h.z}, {x, h.y, h.z}, {x, h.y, l.z}, name);
    for (const double z : {l.z, h.z}) quad({l.x, l.y, z}, {h.x, l.y, z}, {h.x, h.y, z}, {l.x, h.y, z}, name);
    return *this;
  }

  /// Ground from the origin to (width, depth), with a wall around it and no roof.
  Blockout& yard(double width, double depth, double height = 4) {
    box({-0.3, -0.3, -0.3}, {width + 0.3, 0, depth + 0.3});
    box({-0.3, 0, 0}, {0, height, depth}).box({width, 0, 0}, {width + 0.3, height, depth});
    return box({-0.3, 0, -0.3}, {width + 0.3, height, 0}).box({-0.3, 0, depth}, {width + 0.3, height, depth + 0.3});
  }

  Blockout& mark(MarkerKind kind, Vec3d at, Vec3d to = {}, const std::string& team = "") {
    markers.push_back({kind, at, to, "", team});
    return *this;
  }

  Blockout& spawn(Vec3d at, const std::string& team = "") { return mark(MarkerKind::spawn, at, {}, team); }

  static Vec3d moved(Vec3d p, double degrees, Vec3d offset) {
    const double c = std::cos(degrees * std::numbers::pi / 180), s = std::sin(degrees * std::numbers::pi / 180);
    return Vec3d{c * p.x - s * p.z, p.y, s * p.x + c * p.z} + offset;
  }

  Blockout& move(double degrees, Vec3d offset) {
    for (Vec3d& vertex : scene.vertices) vertex = moved(vertex, degrees, offset);
    for (Marker& marker : markers) {
      marker.at = moved(marker.at, degrees, offset);
      marker.to = moved(marker.to, degrees, offset);
    }
    return *this;
  }

  Level level(const std::string& name = "test") const {
    return understand_scene(name, scene, markers, {.up = Up::y, .metres_per_unit = 1.0});
  }

  Scene scene;
  std::vector<Marker> markers;
};

inline size_t count_of(const Level& level, Surface surface) { return std::ranges::count(level.surfaces, surface); }

}  // namespace playheat::testing
