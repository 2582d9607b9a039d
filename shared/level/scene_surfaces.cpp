#include "level/scene_surfaces.h"

namespace playheat {

SceneSurfaces::SceneSurfaces(const Scene& of, Surfaces sound, const Frame& level_frame, float height)
    : scene(of),
      surfaces(std::move(sound)),
      frame{level_frame.up, level_frame.metres_per_unit, 0, level_frame.origin},
      player_height(height) {}

std::optional<Triangle> SceneSurfaces::triangle(uint32_t index) const {
  Triangle corners;
  for (size_t i = 0; i < 3; ++i) {
    const Vec3d p = frame.upright(scene.vertices[scene.indices[3 * size_t{index} + i]]) - frame.origin;
    if (!(length(p) < kFarthest)) return std::nullopt;
    corners[i] = {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)};
  }
  return corners;
}

std::vector<Triangle> SceneSurfaces::triangles(std::span<const uint32_t> indices) const {
  std::vector<Triangle> found;
  for (const uint32_t index : indices) {
    if (const std::optional<Triangle> corners = triangle(index)) found.push_back(*corners);
  }
  return found;
}

const RayCaster& SceneSurfaces::solids() {
  if (solids_) return *solids_;
  std::vector<uint32_t> solid;
  for (uint32_t i = 0; i < surfaces.size(); ++i) {
    if (surfaces[i] == Surface::solid) solid.push_back(i);
  }
  return solids_.emplace(triangles(solid));
}

}  // namespace playheat
