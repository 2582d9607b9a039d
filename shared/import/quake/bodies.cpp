// Walls, doors, lifts, trains and what can be broken.
#include "base/text.h"
#include "import/quake/rules.h"

namespace playheat::quake {
namespace {

constexpr double kPlayerWidth = 30, kPlayerHeight = 56, kStepHeight = 18, kJumpHeight = 44;

enum class Role : uint8_t { wall, opening, scenery, unseen };

struct Reading {
  Role role;
  std::string why;
};

bool is_door(const Entity& entity) { return is_among(entity.type, "func_door* momentary_door"); }
bool is_plat(const Entity& entity) { return is_among(entity.type, "func_plat* func_new_plat"); }
bool is_train(const Entity& entity) { return is_among(entity.type, "func_train func_tracktrain func_vehicle"); }

/// Half-Life's flags for things that are only for show.
bool is_flagged_passable(const Entity& entity) {
  if (entity.number("skin") < 0) return true;
  if (is_door(entity) || is_train(entity)) return entity.has_flag(8);
  const std::string& type = entity.type;
  return entity.has_flag(type == "func_rotating"   ? 64
                         : type == "func_pendulum" ? 32
                         : type == "func_conveyor" ? 2
                                                   : type == "func_rot_button");
}

bool stays_shut(const Entity& door, const Match& match) {
  const bool by_hand = match.game == Game::half_life
                           ? door.has_flag(256)
                           : door.number("health") > 0 || (door.type == "func_door_secret" && door.has_flag(16));
  const bool swung_open = door.type == "func_door_rotating" && door.has_flag(1);
  return match.is_never_triggered(door) && !by_hand && !swung_open;
}

/// More than this takes longer to break than to go round.
bool can_be_broken(const Entity& entity, Game game) {
  constexpr double kToughest = 250, kUnbreakableGlass = 7;
  if (game == Game::half_life && (entity.has_flag(1) || entity.number("material") == kUnbreakableGlass)) return false;
  return entity.number("health") <= kToughest;
}

Reading reading_of(const Entity& entity, const Match& match) {
  const std::string& type = entity.type;
  if (entity.is_world()) return {Role::wall, ""};
  const std::string why = because_of_type(entity);
  if (is_among(
          type,
          "func_water func_ladder func_monsterclip func_episodegate func_areaportal func_buyzone func_bomb_target "
          "func_hostage_rescue func_vip_safetyzone func_escapezone func_friction func_mortar_field func_killbox") ||
      type.ends_with("controls") || !is_among(type, "func_* momentary_* rotate_* button_*") ||
      entity.number("skin") < -1) {
    return {Role::unseen, why};
  }
  if (is_among(type, "func_illusionary* rotate_*")) return {Role::scenery, why};
  if (match.game == Game::half_life && is_flagged_passable(entity)) return {Role::scenery, why + " that is not solid"};
  if (is_door(entity) && stays_shut(entity, match)) return {Role::wall, why + " that nothing opens"};
  if (is_among(type, "func_breakable func_explosive")) {
    return can_be_broken(entity, match.game) ? Reading{Role::opening, why}
                                             : Reading{Role::wall, why + " that players can't break"};
  }
  if (is_door(entity) || is_plat(entity) || is_train(entity) || is_among(type, "func_wall_toggle func_togglewall"))
    return {Role::opening, why};
  // A mod's own entity with nothing to draw marks out a zone.
  const bool drawn = std::ranges::any_of(entity.faces, [](const Face& face) { return face.kind != FaceKind::clip; });
  return {drawn || is_among(type, "func_wall func_static func_clip*") ? Role::wall : Role::unseen, why};
}

bool is_translucent(const Entity& entity) {
  constexpr double kTexture = 2, kMasked = 4;
  const double mode = entity.number("rendermode"), amount = entity.number("renderamt");
  if (mode == kMasked) return amount == 0;
  return mode > kTexture || (mode > 0 && amount < 230) || entity.number("alpha", 1) < 0.9;
}

bool faces_up(const Polygon& polygon) { return normalised(area_normal(polygon)).z > 0.7; }

/// The floor of a mover: not its rails, and not its roof.
struct Deck {
  std::vector<Polygon> faces;
  Box box;
};

Deck deck_of(const Entity& entity) {
  std::map<long, double> areas;
  const auto storey = [](const Face& face) { return std::lround(middle_of(face.corners).z / 4); };
  const auto is_floor = [](const Face& face) { return face.kind != FaceKind::decoration && faces_up(face.corners); };
  double largest = 0;
  for (const Face& face : entity.faces) {
    if (is_floor(face)) largest = std::max(largest, areas[storey(face)] += area_normal(face.corners).z);
  }
  const auto lowest = std::ranges::find_if(areas, [&](const auto& area) { return area.second >= largest / 2; });
  Deck deck;
  for (const Face& face : entity.faces) {
    // A thin base may be wider than what stands on it.
    const long above = is_floor(face) ? storey(face) - lowest->first : -1;
    if (above < 0 || above > 4) continue;
    deck.faces.push_back(face.corners);
    deck.box.add(box_of(face.corners));
  }
  return deck;
}

std::vector<Vec3d> stops_of_train(const Entity& train, const Box& box, const Match& match) {
  constexpr size_t kMostCorners = 64;
  const Vec3d anchor = train.type != "func_train" || match.game == Game::quake3
                           ? train.origin - Vec3d{0, 0, train.type == "func_train" ? 0 : train.number("height")}
                           : widened(match.game == Game::half_life ? box.centre() : box.low);
  std::vector<const Entity*> path;
  for (auto next = match.targets_of(train); !next.empty() && path.size() < kMostCorners;
       next = match.targets_of(*path.back())) {
    if (std::ranges::count(path, next.front()) > 0) break;
    path.push_back(next.front());
  }
  // Players get on where it waits, or if it never does, wherever it turns.
  const auto waits = [](const Entity* corner) { return corner->number("wait") != 0; };
  const bool ever_waits = std::ranges::any_of(path, waits);
  std::vector<Vec3d> stops;
  for (const Entity* corner : path) {
    if (stops.empty() || !ever_waits || waits(corner) || corner == path.back())
      stops.push_back(corner->origin - anchor);
  }
  return stops.empty() ? std::vector<Vec3d>(1) : stops;
}

/// How far it is from where it was drawn at each place where it stops, beginning with where it rests.
std::vector<Vec3d> stops_of(const Entity& entity, const Match& match) {
  const Box box = entity.box();
  const Vec3d size = widened(box.size());
  if (is_train(entity)) return stops_of_train(entity, box, match);
  if (is_plat(entity)) {
    const double lip = match.game == Game::quake3 || match.game == Game::quake2 ? entity.number("lip", 8) : 8;
    const Vec3d lowered{0, 0, -entity.number("height", size.z - lip)};
    if (!entity.value("targetname").empty() && match.game != Game::quake3) return {{}, lowered};
    return {lowered, {}};
  }
  if (entity.type != "func_door") return {{}};
  const Vec3d way = entity.direction();
  const double span = std::abs(way.x) * size.x + std::abs(way.y) * size.y + std::abs(way.z) * size.z;
  const Vec3d opened = way * (span - entity.number("lip", match.game == Game::half_life ? 0 : 8));
  if (entity.has_flag(1)) return {opened, {}};
  return {{}, opened};
}

/// Mappers make lifts and bridges of doors and trains too. Those have room for a player on top.
void add_rides(const Entity& entity, std::span<const Vec3d> stops, const Match& match, Parts& parts) {
  const Deck deck = deck_of(entity);
  if (std::min(deck.box.size().x, deck.box.size().y) < kPlayerWidth) return;
  const Vec3d middle{deck.box.centre().x, deck.box.centre().y, deck.box.high.z};
  if (!is_plat(entity)) {
    // Off the grid, where faces meet.
    const Vec3d top = middle + Vec3d{0.3, 0.4, 0} + (is_train(entity) ? stops[0] : Vec3d{});
    const double rise = is_train(entity) ? 0 : std::max(stops[0].z, stops[1].z);
    const Vec3d inside = top - Vec3d{0, 0, (middle.z - entity.box().low.z) / 2},
                head = top + Vec3d{0, 0, rise + kPlayerHeight};
    const Vec3d knee = top + Vec3d{0, 0, kStepHeight};
    if (match.trace(inside, head) || match.trace(knee, head, true) || match.is_buried(head)) return;
  }
  const Verdict verdict{"door", because_of_type(entity) + ", at another of its stops"};
  for (size_t i = 1; i < stops.size(); ++i) {
    for (const Polygon& face : deck.faces) parts.add_polygon(entity, verdict, {}, moved(face, stops[i]));
    const Vec3d travel = stops[i] - stops[i - 1];
    if (std::abs(travel.z) <= kJumpHeight && (!is_train(entity) || length(travel) < 4 * kPlayerWidth)) continue;
    const auto [low, high] = travel.z < 0 ? std::pair(stops[i], stops[i - 1]) : std::pair(stops[i - 1], stops[i]);
    parts.add_marker(entity, {"lift", middle + low, middle + high});
  }
}

}  // namespace

void add_body(const Entity& entity, const Match& match, Parts& parts) {
  if (entity.faces.empty()) return;
  const auto [role, why] = reading_of(entity, match);
  if (role == Role::unseen) return;
  const std::vector<Vec3d> stops = stops_of(entity, match);
  const auto verdicts =
      std::to_array<Verdict>({{"solid", why},
                              {"clip", "it is solid, but not drawn"},
                              {"clip", "it is solid, but seen through"},
                              {"sky", "it has a sky texture"},
                              {"decoration", role == Role::scenery ? why : "it is drawn, but not solid"}});
  const Verdict door{"door", why};
  const bool translucent = is_translucent(entity);
  for (const Face& face : entity.faces) {
    FaceKind kind = face.kind;
    if (translucent && kind == FaceKind::decoration) continue;
    if (translucent && kind == FaceKind::solid) kind = FaceKind::glass;
    const bool opaque = kind == FaceKind::solid || kind == FaceKind::decoration;
    if (role == Role::scenery) kind = FaceKind::decoration;
    // Of what can be both passed and seen through, only the top matters.
    if (!opaque && (role == Role::scenery || (role == Role::opening && !faces_up(face.corners)))) continue;
    const bool opens = role == Role::opening && kind != FaceKind::decoration;
    parts.add_polygon(entity, opens ? door : verdicts[static_cast<size_t>(kind)], face.texture,
                      moved(face.corners, stops[0]));
  }
  if (role == Role::opening && stops.size() > 1) add_rides(entity, stops, match, parts);
}

}  // namespace playheat::quake
