#pragma once

#include <span>

#include "geometry/ray_caster.h"
#include "import/scene.h"
#include "level/level.h"

namespace playheat {

/// Metres from the middle of the level. Floats are a metre apart there, and areas come close to overflowing beyond.
inline constexpr float kFarthest = 1e7F;

/// One a triangle of the scene, and absent for one that is left out.
using Surfaces = std::vector<std::optional<Surface>>;

/// A scene whose unit is settled, while its surfaces are being sorted. Shapes are in metres along the file's axes, as
/// the boxes of markers are.
class SceneSurfaces {
 public:
  SceneSurfaces(const Scene& of, Surfaces sound, const Frame& level_frame, float height);

  /// Absent if it is out of range.
  std::optional<Triangle> triangle(uint32_t index) const;
  std::vector<Triangle> triangles(std::span<const uint32_t> indices) const;

  /// Over what is solid when it is first asked for.
  const RayCaster& solids();

  const Scene& scene;
  Surfaces surfaces;
  const Frame frame;
  const float player_height;

 private:
  std::optional<RayCaster> solids_;
};

}  // namespace playheat
