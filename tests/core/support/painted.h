#pragma once

#include <functional>

#include "evaluation/evaluation.h"
#include "floor/site.h"
#include "support/blockout.h"

namespace playheat::testing {

/// A value for each place, in the level file's coordinates.
using Field = std::function<double(Vec3d)>;

inline Layer layer_of(const Evaluation& evaluation, const std::string& id, const Field& field) {
  Layer layer{.id = id, .title = id, .unit = "stars", .scale = Scale::diverging, .low = -1, .high = 1};
  for (const Vec3 point : evaluation.floor.points) {
    layer.values.push_back(static_cast<float>(field(evaluation.frame.to_file(point))));
  }
  return layer;
}

/// The level's real floor, with `field` as its enjoyment.
inline Evaluation painted(const Level& level, const Field& field) {
  Evaluation evaluation{.name = level.name, .frame = level.frame, .markers = level.markers};
  evaluation.floor = find_site(level, evaluation.player).floor;
  evaluation.mesh.vertices = level.mesh.vertices;
  for (size_t i = 0; i < level.mesh.indices.size(); ++i) {
    if (is_visible(level.surfaces[i / 3])) evaluation.mesh.indices.push_back(level.mesh.indices[i]);
  }
  evaluation.layers = {layer_of(evaluation, "enjoyment", field)};
  return evaluation;
}

inline double ripples(Vec3d p) { return 0.5 * std::sin(p.x / 3) * std::cos(p.z / 4) + p.y / 10; }

/// A 14 by 10 m yard, with ten steps up to a gallery 2.5 m high along its far end.
inline Blockout galleried_yard() {
  Blockout blockout;
  blockout.yard(14, 10, 6).box({10, 2.3, 0}, {14, 2.5, 10}).spawn({2, 0, 5});
  for (int step = 0; step < 10; ++step) blockout.box({6 + 0.4 * step, 0, 0}, {6.4 + 0.4 * step, 0.25 * (step + 1), 2});
  return blockout;
}

}  // namespace playheat::testing
