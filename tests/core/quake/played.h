#pragma once

#include <gmock/gmock.h>

#include "floor/site.h"
#include "import/read_scene.h"
#include "level/understand.h"
#include "mesh/decoders.h"
#include "support/faults.h"
#include "support/quake_files.h"

namespace playheat::testing {

inline const std::string kHalfLife = "// Game: Half-Life\n";

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

/// Across the middle of the hall.
inline Block barrier(const std::string& texture = "wall") { return {{496, 0, 0}, {512, 256, 384}, texture}; }
/// The eastern end of the hall, too high to jump onto.
inline Block ledge(const std::string& texture = "wall") { return {{768, 0, 0}, {1024, 256, 192}, texture}; }
inline constexpr Vec3d kFarEnd{900, 128, 0}, kOnLedge{900, 128, 192};

/// A level as its game's player finds it.
struct Played {
  explicit Played(const std::string& contents, const std::string& name = "hall.map")
      : scene(read_scene(name, contents, cli::native_host())) {
    const Level level = understand_scene(scene.name, scene, {}, {});
    site = find_site(level, level.player.value());
  }

  bool reaches(Vec3d place) const {
    return site.index.nearest(site.level.frame.to_level(place), {0.7F, 0.2F, 0.2F}) != kNoPoint;
  }
  bool sees_across() const {
    return !site.sight.blocked(site.level.frame.to_level({64, 100, 46}), site.level.frame.to_level({900, 110, 46}));
  }
  /// What the middle of the hall stops.
  std::string stops() const {
    return reaches(kFarEnd) ? (sees_across() ? "nothing" : "sight") : (sees_across() ? "players" : "both");
  }

  std::vector<Marker> markers(MarkerKind kind) const {
    std::vector<Marker> found;
    std::ranges::copy_if(site.level.markers, std::back_inserter(found),
                         [&](const Marker& m) { return m.kind == kind; });
    return found;
  }
  std::vector<std::string> each(MarkerKind kind, std::string Marker::* field) const {
    std::vector<std::string> values;
    for (const Marker& marker : markers(kind)) values.push_back(marker.*field);
    return values;
  }

  Scene scene;
  Site site;
};

inline std::string refusal(const std::string& contents, const std::string& name, const std::string& map = "") {
  return message_of([&] { read_scene(name, contents, cli::native_host(), map); });
}

}  // namespace playheat::testing
