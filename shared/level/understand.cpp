#include "level/understand.h"

#include "base/error.h"
#include "base/limits.h"
#include "level/natural_frame.h"
#include "level/presets.h"
#include "level/scene_markers.h"
#include "level/units.h"

namespace playheat {
namespace {

/// Metres from the middle of the level. Floats are a metre apart there, and areas come close to overflowing beyond.
constexpr float kFarthest = 1e7F;

/// Absent for a triangle that is left out.
using Surfaces = std::vector<std::optional<Surface>>;

void check_scene(const Scene& scene) {
  const size_t triangles = scene.indices.size() / 3;
  if (triangles == 0) {
    fail(Fault::bad_input,
         "the file has no triangles. It may hold only points or lines, or be cut off before its faces.");
  }
  if (triangles > limits::kTriangles) {
    fail(Fault::too_large, "the level has more than the limit of ", grouped(limits::kTriangles), " triangles.");
  }
  if (const uint32_t highest = std::ranges::max(scene.indices); highest >= scene.vertices.size()) {
    fail(Fault::damaged, "a face uses vertex ", highest, ", of only ", scene.vertices.size(), ".");
  }
  for (const ScenePart& part : scene.parts) {
    if (uint64_t{part.first_triangle} + part.triangle_count > triangles) {
      fail(Fault::damaged, "a part of the scene lists triangles that the scene does not have.");
    }
  }
}

/// Triangles with finite corners and an area are solid, until their names say otherwise.
Surfaces sound_triangles(const Scene& scene, std::vector<std::string>& notices) {
  Surfaces surfaces(scene.indices.size() / 3);
  size_t not_finite = 0, sound = 0;
  for (size_t i = 0; i < surfaces.size(); ++i) {
    const auto corner = [&](size_t k) { return scene.vertices[scene.indices[3 * i + k]]; };
    const double area = length(cross(corner(1) - corner(0), corner(2) - corner(0)));
    if (!std::isfinite(area)) {
      ++not_finite;
    } else if (area > 0) {
      surfaces[i] = Surface::solid;
      ++sound;
    }
  }
  if (sound == 0) {
    fail(Fault::bad_input, not_finite > 0 ? "the level's coordinates are NaN or infinite. Export it again."
                                          : "every triangle is degenerate: none has any area.");
  }
  if (not_finite > 0) {
    notices.push_back(text("Left out ", counted(not_finite, "triangle"), " with NaN or infinite coordinates."));
  }
  return surfaces;
}

/// The corners of the sound triangles that are in no thing. If names leave none, they are not to be believed.
std::vector<uint32_t> plain_triangles(const Scene& scene, Surfaces surfaces, std::vector<Thing>& things) {
  const auto sound_corners = [&] {
    std::vector<uint32_t> indices;
    for (size_t i = 0; i < surfaces.size(); ++i) {
      if (surfaces[i]) indices.insert(indices.end(), &scene.indices[3 * i], &scene.indices[3 * i] + 3);
    }
    return indices;
  };
  const Surfaces sound = surfaces;
  for (const Thing& thing : things) {
    for (const uint32_t triangle : thing.triangles) surfaces[triangle].reset();
  }
  if (std::vector<uint32_t> plain = sound_corners(); !plain.empty()) return plain;
  std::erase_if(things, [](const Thing& thing) { return !thing.triangles.empty() && thing.meaning.role < Role::door; });
  surfaces = sound;
  return sound_corners();
}

std::vector<Vec3d> spawn_places(std::span<const Marker> markers, std::span<const Thing> things) {
  std::vector<Vec3d> places;
  for (const Marker& marker : markers) {
    if (marker.kind == MarkerKind::spawn) places.push_back(marker.at);
  }
  for (const Thing& thing : things) {
    if (thing.meaning.role == Role::spawn && thing.triangles.empty()) places.push_back(thing.position);
  }
  return places;
}

void build_mesh(const Scene& scene, const Surfaces& surfaces, Level& level) {
  constexpr uint32_t kUnused = ~0U;
  std::vector<uint32_t> renumbered(scene.vertices.size(), kUnused);
  std::vector<Vec3> snapped(scene.vertices.size());
  std::ranges::transform(scene.vertices, snapped.begin(), [&](Vec3d v) { return snapped_to_level(level.frame, v); });
  size_t distant = 0;
  for (size_t i = 0; i < surfaces.size(); ++i) {
    if (!surfaces[i]) continue;
    const std::span corners = std::span(scene.indices).subspan(3 * i, 3);
    const Triangle triangle{snapped[corners[0]], snapped[corners[1]], snapped[corners[2]]};
    const bool near = std::ranges::all_of(triangle, [](Vec3 corner) { return length(corner) < kFarthest; });
    distant += near ? 0 : 1;
    if (!near || length(area_normal(triangle)) == 0) continue;
    for (const uint32_t corner : corners) {
      if (renumbered[corner] == kUnused) {
        renumbered[corner] = static_cast<uint32_t>(level.mesh.vertices.size());
        level.mesh.vertices.push_back(snapped[corner]);
      }
      level.mesh.indices.push_back(renumbered[corner]);
    }
    level.surfaces.push_back(*surfaces[i]);
  }
  if (level.surfaces.empty()) {
    fail(Fault::no_floor,
         "nothing solid is left of the level: its triangles are all water, triggers or markers, or at ",
         level.frame.metres_per_unit, " metres per unit are too small or too large to use.");
  }
  if (distant > 0) level.notices.push_back(text("Left out ", counted(distant, "triangle"), " over 10,000 km away."));
}

}  // namespace

Level understand_scene(std::string name, const Scene& scene, std::vector<Marker> markers, Game game) {
  check_scene(scene);
  Level level{.name = std::move(name),
              .markers = std::move(markers),
              .notices = scene.notices,
              .player = player_of(scene.game)};
  if (!game.player) game.player = level.player ? level.player : game.usual_player;
  Surfaces surfaces = sound_triangles(scene, level.notices);
  std::vector<Thing> things = find_things(scene);
  const std::vector<uint32_t> plain = plain_triangles(scene, surfaces, things);

  const Units units = settle_units(scene, plain, spawn_places(level.markers, things), game);
  level.notices.insert(level.notices.begin(), units.notices.begin(), units.notices.end());
  level.frame = natural_frame(scene.vertices, plain, units.up, units.metres_per_unit);
  level.frame.editor = {scene.declared_up.value_or(Up::y), scene.declared_metres_per_unit.value_or(1)};

  const float player_height = game.player.value_or(Player{}).height;
  for (const Thing& thing : things) {
    const std::optional<Surface> surface = surface_of(thing, scene, level.frame, player_height);
    for (const uint32_t triangle : thing.triangles) {
      if (surfaces[triangle]) surfaces[triangle] = surface;
    }
  }
  build_mesh(scene, surfaces, level);
  add_scene_markers(things, scene, player_height, level);
  return level;
}

}  // namespace playheat
