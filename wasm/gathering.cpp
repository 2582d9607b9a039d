#include <memory>

#include "evaluation/evaluate.h"
#include "expose.h"
#include "floor/collision/edits.h"
#include "gather/invitation.h"
#include "gather/study_files.h"
#include "gather/walker.h"
#include "level/saved_level.h"
#include "named_file.h"

namespace playheat {
namespace {

std::vector<js::NamedFile> study_of(std::span<const AnsweredLevel> levels) {
  const auto contents = study_files(levels);
  std::vector<js::NamedFile> files;
  files.reserve(contents.size());
  for (const auto& [path, bytes] : contents) files.push_back({path, {bytes.begin(), bytes.end()}});
  return files;
}

struct Walk {
  explicit Walk(const Level& level) : site(find_site(level, level.player.value_or(Player{}))), walker(site) {}

  Site site;
  Walker walker;
};
std::unique_ptr<Walk> walk;

struct Walked {
  Level level;        ///< With its blocks and openings made.
  Evaluation ground;  ///< It has a floor, but no layers.
  PLAYHEAT_FIELDS(level, ground)
};

Walked start_walk(const Level& level, uint32_t spawn, std::span<const Vec3> track) {
  check_stored(level);
  walk = std::make_unique<Walk>(level);
  walk->walker.start(spawn, track);
  const Site& site = walk->site;
  Evaluation ground{.name = level.name,
                    .frame = level.frame,
                    .player = site.player,
                    .mesh = visible_mesh(site.level),
                    .markers = level.markers,
                    .floor = site.floor};
  std::erase_if(ground.markers, is_edit);
  return {site.level, std::move(ground)};
}

struct Moved {
  Stride stride;
  std::optional<Vec3> facing;  ///< If the tester was put somewhere.
  PLAYHEAT_FIELDS(stride, facing)
};

Moved walk_on(const Controls& controls, float seconds, std::optional<uint32_t> spawn) {
  if (!walk) fail(Fault::bad_input, "no walk has been started.");
  if (spawn) walk->walker.respawn(*spawn);
  Moved moved{walk->walker.advance(controls, seconds)};
  if (moved.stride.was_put) moved.facing = walk->walker.roomiest_way();
  return moved;
}

}  // namespace

EMSCRIPTEN_BINDINGS(gathering) {
  /// A .level file, which reads back as this very level, whatever the game's units are said to be.
  js::expose<&encode_level>("encodeLevel", "level");
  js::expose<&decode_level>("decodeLevel", "bytes");
  /// What a playtest link holds: the level as walking needs it, and nothing else.
  js::expose<&encode_invitation>("encodeInvitation", "invitation");
  js::expose<&decode_invitation>("decodeInvitation", "bytes");
  js::expose<&encode_answer>("encodeAnswer", "answer");
  js::expose<&decode_answer>("decodeAnswer", "bytes");
  /// The files of a study, each named by its path.
  js::expose<&study_of>("studyOf", "levels");
  /// At the end of `track`, or else at one of the spawns. It ends any walk before.
  js::expose<&start_walk>("startWalk", "level, spawn, track?");
  /// For up to a second. With `spawn`, from there.
  js::expose<&walk_on>("walkOn", "controls, seconds, spawn?");
}

}  // namespace playheat
