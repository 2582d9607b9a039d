#include "expose.h"
#include "features/sight_rays.h"
#include "geometry/ray_caster.h"
#include "level/player.h"

namespace playheat {
namespace {

/// Without a mesh, it uses the one before, and gives no rays if there was none. Rays into the sky are left out.
std::vector<Vec3> sight_ray_ends(const std::optional<Mesh>& mesh, Vec3 eye, const Player& player) {
  static std::optional<RayCaster> caster;
  if (mesh) caster.emplace(mesh->triangles());
  std::vector<Vec3> ends;
  if (!caster) return ends;
  for (const Vec3 direction : sight_directions()) {
    const Hit hit = caster->cast(eye, direction, kSightReach * player.height);
    if (hit || direction.y <= 0) ends.push_back(eye + direction * hit.distance);
  }
  return ends;
}

}  // namespace

EMSCRIPTEN_BINDINGS(sight) {
  /// Where the rays that measure a place end. Leave out `mesh` to use the last one given; with none, it is empty.
  js::expose<&sight_ray_ends>("sightRays", "mesh, eye, player");
}

}  // namespace playheat
