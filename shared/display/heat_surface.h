#pragma once

#include "evaluation/evaluation.h"
#include "geometry/ray_caster.h"

namespace playheat {

/// The mesh that heat is drawn on. It lies exactly on the level's own triangles, so draw it with a depth offset.
struct HeatSurface {
  static constexpr size_t kPerVertex = 4;

  Mesh mesh;  ///< In the level's frame. Every triangle faces up.
  /// kPerVertex floor points for each vertex, the heaviest first. Walks join them, so heat never crosses a wall.
  std::vector<uint32_t> points;
  std::vector<float> weights;  ///< One for each of `points`. A vertex's add up to 1, and some may be 0.
  PLAYHEAT_FIELDS(mesh, points, weights)

  /// The weighted mean of a layer's `values` at `vertex`, leaving out NaN; NaN if most of the weight is on NaN.
  float value_at(size_t vertex, const std::vector<float>& values) const;
};

/// `caster` holds the evaluation's triangles.
HeatSurface heat_surface(const Evaluation& evaluation, const RayCaster& caster);
inline HeatSurface heat_surface(const Evaluation& evaluation) {
  return heat_surface(evaluation, RayCaster(evaluation.mesh.triangles()));
}

}  // namespace playheat
