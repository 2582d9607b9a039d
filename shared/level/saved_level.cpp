#include "level/saved_level.h"

#include "base/limits.h"
#include "level/game.h"

namespace playheat {
namespace {

constexpr Format kLevelFormat{"PHLV", "level", 1, limits::kFileBytes};

}  // namespace

Bytes encode_level(Level level) {
  level.parts = {};
  level.notices = {};
  return seal(kLevelFormat, to_bytes(level));
}

Level decode_level(std::span<const uint8_t> bytes) {
  auto level = from_stored<Level>(unseal(kLevelFormat, bytes));
  check_stored(level);
  return level;
}

bool is_placeable(Vec3 place) { return length(place) < 1e7F; }

void check_stored(const Level& level) {
  const auto& [vertices, indices] = level.mesh;
  const bool sound =
      !indices.empty() && indices.size() == 3 * level.surfaces.size() && level.surfaces.size() <= limits::kTriangles &&
      std::ranges::max(indices) < vertices.size() && std::ranges::all_of(vertices, is_placeable) &&
      std::isfinite(level.frame.heading) && length(level.frame.origin) < 1e15 &&
      level.markers.size() <= limits::kMarkers &&
      std::ranges::all_of(level.markers, [](const Marker& one) { return is_finite(one.at) && is_finite(one.to); });
  if (!sound) fail(Fault::damaged, "the level is damaged: its parts don't fit together.");
  check_metres_per_unit(level.frame.metres_per_unit);
  if (level.player) check_player(*level.player);
}

}  // namespace playheat
