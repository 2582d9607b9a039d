#include "level/understand.h"

#include "import/faults.h"
#include "level/natural_frame.h"
#include "level/plugs.h"
#include "level/presets.h"
#include "level/saved_level.h"
#include "level/scene_markers.h"
#include "level/see_through.h"
#include "level/sky_box.h"
#include "level/units.h"

namespace playheat {
namespace {

void check_scene(const Scene& scene) {
  const size_t triangles = scene.indices.size() / 3;
  if (triangles == 0) {
    fail(Fault::bad_input,
         "the file has no triangles. It may hold only points or lines, or be cut off before its faces.");
  }
  check_limit(triangles, limits::kTriangles, "triangles");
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

/// The corners of the sound triangles that are in no object. If names leave none, they are not to be believed.
std::vector<uint32_t> plain_triangles(const Scene& scene, Surfaces surfaces, std::vector<SceneObject>& objects) {
  const auto sound_corners = [&] {
    std::vector<uint32_t> indices;
    for (size_t i = 0; i < surfaces.size(); ++i) {
      if (surfaces[i]) indices.insert(indices.end(), &scene.indices[3 * i], &scene.indices[3 * i] + 3);
    }
    return indices;
  };
  const Surfaces sound = surfaces;
  for (const SceneObject& object : objects) {
    for (const uint32_t triangle : object.triangles) surfaces[triangle].reset();
  }
  if (std::vector<uint32_t> plain = sound_corners(); !plain.empty()) return plain;
  std::erase_if(objects, [](const SceneObject& object) {
    return !object.triangles.empty() && !object.stated && object.meaning.role < Role::door;
  });
  surfaces = sound;
  return sound_corners();
}

std::vector<Vec3d> spawn_places(std::span<const Marker> markers, std::span<const SceneObject> objects) {
  std::vector<Vec3d> places;
  for (const Marker& marker : markers) {
    if (marker.kind == MarkerKind::spawn) places.push_back(marker.at);
  }
  for (const SceneObject& object : objects) {
    if (object.meaning.role == Role::spawn && object.triangles.empty()) places.push_back(object.position);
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

void report_parts(const SceneSurfaces& sorted, std::span<PartReading> readings, Level& level) {
  constexpr size_t kMostNamed = 5;
  std::vector<std::string> plugs;
  for (const size_t plug : find_plugs(sorted, readings)) {
    readings[plug].why = "nothing says that it is a cutter, though it fills an opening";
    if (plugs.size() < kMostNamed) plugs.push_back(text('"', node_path(sorted.scene.parts[plug].names), '"'));
  }
  if (!plugs.empty()) {
    level.notices.push_back(text(joined(plugs), plugs.size() > 1 ? " each seal" : " seals",
                                 " an opening by filling it exactly, as a Boolean's hidden cutter does. If that is not "
                                 "meant, export visible objects only, or have Playheat ignore the node."));
  }
  for (size_t i = 0; i < readings.size(); ++i) {
    const ScenePart& part = sorted.scene.parts[i];
    level.parts.push_back({node_path(part.names), part.material, std::string(readings[i].taken_as),
                           std::move(readings[i].why), part.triangle_count});
  }
}

}  // namespace

Level understand_scene(std::string name, const Scene& scene, std::vector<Marker> markers, Game game) {
  if (!scene.saved.empty()) {
    Level level = decode_level(scene.saved);
    level.name = std::move(name);
    level.markers.insert(level.markers.begin(), markers.begin(), markers.end());
    if (game.mode) level.mode = game.mode;
    return level;
  }
  check_scene(scene);
  Level level{.name = std::move(name),
              .markers = std::move(markers),
              .notices = scene.notices,
              .player = player_of(scene.game),
              .mode = game.mode};
  if (!game.player) game.player = level.player ? level.player : game.usual_player;
  Surfaces surfaces = sound_triangles(scene, level.notices);
  SceneObjects found = find_objects(scene, game.overrules);
  const std::vector<uint32_t> plain = plain_triangles(scene, surfaces, found.objects);

  const std::vector<Vec3d> spawns = spawn_places(level.markers, found.objects);
  const Units units = settle_units(scene, plain, spawns, game);
  level.notices.insert(level.notices.begin(), units.notices.begin(), units.notices.end());
  level.frame = natural_frame(scene.vertices, plain, units.up, units.metres_per_unit);
  level.frame.editor =
      scene.editor.value_or(EditorAxes{scene.declared_up.value_or(Up::y), scene.declared_metres_per_unit.value_or(1)});

  SceneSurfaces sorted(scene, std::move(surfaces), level.frame, game.player.value_or(Player{}).height);
  sort_objects(sorted, found);
  sort_see_through(sorted, found.parts);
  if (sort_sky_box(sorted, found.parts, spawns))
    level.notices.emplace_back("The level floats inside a bare shell, which was taken for its sky.");
  build_mesh(scene, sorted.surfaces, level);
  add_scene_markers(found.objects, sorted, level);
  report_parts(sorted, found.parts, level);
  if (!found.unused_overrules.empty()) {
    level.notices.push_back(text("The level has no node or material called ", joined(found.unused_overrules),
                                 ", so what you said of it was not used."));
  }
  return level;
}

}  // namespace playheat
