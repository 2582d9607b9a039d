#include "base/archive.h"
#include "base/random.h"
#include "enjoyment/model.h"
#include "features/sight_rays.h"
#include "floor/site.h"
#include "level/understand.h"
#include "measure.h"
#include "mesh/level_file.h"

namespace playheat::bench {
namespace {

/// Enough for steady times, and few enough for the slowest peer.
constexpr size_t kOrigins = 4096;
/// Metres. A block is a building with half a street on each side.
constexpr double kBlock = 12, kBuilding = 7;

void store(const fs::path& folder, const Level& level, const Player& player) {
  cli::write_file(folder / "level", to_bytes(level));
  cli::write_file(folder / "player", to_bytes(player));
}

void add_face(Scene& scene, Vec3d corner, Vec3d along, Vec3d across, uint32_t cuts) {
  const auto first = static_cast<uint32_t>(scene.vertices.size());
  for (uint32_t i = 0; i <= cuts; ++i) {
    for (uint32_t j = 0; j <= cuts; ++j) {
      scene.vertices.push_back(corner + along * i / cuts + across * j / cuts);
      const uint32_t here = first + i * (cuts + 1) + j, next = here + cuts + 1;
      if (i < cuts && j < cuts)
        scene.indices.insert(scene.indices.end(), {here, next, next + 1, here, next + 1, here + 1});
    }
  }
}

}  // namespace

void prepare(const Arguments& arguments) {
  const fs::path folder = arguments.at(1);
  const Game game = arguments.size() > 3 ? parse_game(cli::read_text(arguments[3])) : Game{};
  const Player player = game.player.value_or(decode_model(cli::read_bytes(arguments.at(2))).player);
  const Level level = cli::read_level(arguments.at(0), game);
  const Site site = find_site(level, player);
  store(folder, level, player);

  std::vector<Triangle> visible, solids;
  for (size_t i = 0; i < site.level.surfaces.size(); ++i) {
    if (is_visible(site.level.surfaces[i])) visible.push_back(site.level.mesh.triangle(i));
    if (site.level.surfaces[i] != Surface::decoration && site.level.surfaces[i] != Surface::door)
      solids.push_back(site.level.mesh.triangle(i));
  }
  // Recast is spared whatever lies outside the floor that we found.
  Box box;
  for (const Vec3 point : site.floor.points) box.add(point);
  const auto [low, high] = box.grown(2 * player.height);
  write_array(folder / "solids", solids);
  write_array(folder / "body", std::array{player.crouch_height, player.radius, player.step_height,
                                          player.max_slope_degrees, low.x, low.y, low.z, high.x, high.y, high.z});
  std::vector<Vec3> eyes(std::min(kOrigins, site.floor.size()));
  const size_t first = (site.floor.size() - eyes.size()) / 2;
  for (size_t i = 0; i < eyes.size(); ++i) eyes[i] = raised(site.floor.points[first + i], player.eye_height);
  write_array(folder / "triangles", visible);
  write_array(folder / "origins", eyes);
  write_array(folder / "directions", sight_directions());
  write_array(folder / "reach", std::array{kSightReach * player.height});
  report("rays", static_cast<double>(eyes.size() * sight_directions().size()));
}

void generate_town(const Arguments& arguments) {
  const uint32_t blocks = std::stoul(arguments.at(1)), cuts = std::stoul(arguments.at(2));
  Random random(1);
  Scene scene;
  for (uint32_t row = 0; row < blocks; ++row) {
    for (uint32_t column = 0; column < blocks; ++column) {
      const Vec3d plot{row * kBlock, 0, column * kBlock}, foot = plot + Vec3d{1, 0, 1} * (kBlock - kBuilding) / 2;
      const Vec3d x{kBuilding, 0, 0}, y{0, random.uniform(3, 9), 0}, z{0, 0, kBuilding};
      add_face(scene, plot, {0, 0, kBlock}, {kBlock, 0, 0}, cuts);
      add_face(scene, foot + y, z, x, cuts);
      for (const Vec3d start : {foot, foot + z}) add_face(scene, start, x, y, cuts);
      for (const Vec3d start : {foot, foot + x}) add_face(scene, start, z, y, cuts);
    }
  }
  scene.parts.push_back({.names = {"town"}, .triangle_count = static_cast<uint32_t>(scene.indices.size() / 3)});
  const double far = blocks * kBlock - 1;
  const std::vector<Marker> markers{{MarkerKind::spawn, {1, 0, 1}},
                                    {MarkerKind::spawn, {far, 0, far}},
                                    {MarkerKind::objective, {1, 0, far}},
                                    {MarkerKind::objective, {far, 0, 1}}};
  store(arguments.at(0), understand_scene("town", scene, markers, {.up = Up::y, .metres_per_unit = 1.0}), {});
}

}  // namespace playheat::bench
