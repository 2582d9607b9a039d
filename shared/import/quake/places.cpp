// Spawns, objectives and items, and a campaign's exits, keys, locks and enemies.
#include "base/text.h"
#include "import/quake/rules.h"

namespace playheat::quake {
namespace {

struct Place {
  std::string_view types, kind, team;
};

/// The first that fits counts.
constexpr auto kPlaces = std::to_array<Place>({
    {"team_ctf_redplayer team_ctf_redspawn info_player_team1", "spawn", "red"},
    {"team_ctf_blueplayer team_ctf_bluespawn info_player_team2", "spawn", "blue"},
    {"info_player_allies", "spawn", "allies"},
    {"info_player_axis", "spawn", "axis"},
    {"info_vip_start", "spawn", "ct"},
    {"info_player_deathmatch info_player_start info_player_teamspawn i_p_t info_ut_spawn", "spawn", ""},
    {"team_ctf_redflag item_flag_team1", "objective", "red"},
    {"team_ctf_blueflag item_flag_team2", "objective", "blue"},
    {"domination_point dom_controlpoint dod_control_point item_tfgoal func_bomb_target info_bomb_target hostage_entity "
     "func_hostage_rescue info_hostage_rescue func_vip_safetyzone func_escapezone",
     "objective", ""},
    {"trigger_changelevel", "exit", ""},
    {"monster_generic monster_furniture monster_scientist monster_barney", "", ""},
    {"monster_*", "enemy", ""},
    {"item_key* key_*", "key", ""},
    {"item_botroam item_generic", "", ""},
    {"item_* weapon_* ammo_* holdable_* armoury_entity func_healthcharger func_recharge", "item", ""},
});

/// Route habits tell items apart by words in their names.
std::string item_name(const Entity& item, Game game) {
  if (item.type == "item_health" && game == Game::quake && item.has_flag(2)) return "item_health_mega";
  if (is_among(item.type, "item_battery func_recharge")) return item.type + " (armor)";
  return item.type == "armoury_entity" ? "weapon (armoury_entity)" : "";
}

std::string_view team_of(const Entity& entity, const Match& match) {
  if (match.counter_strike && entity.type == "info_player_start") return "ct";
  if (match.counter_strike && entity.type == "info_player_deathmatch") return "t";
  if (entity.type == "info_ut_spawn") return entity.value("team");
  // Team Fortress numbers them.
  constexpr std::array kColours{"", "blue", "red", "yellow", "green"};
  const double number = entity.number(entity.type == "item_tfgoal" ? "owned_by" : "team_no");
  return number >= 0 && number < kColours.size() ? kColours[static_cast<size_t>(number)] : "";
}

/// The middle of a bomb site is often a crate. This is the nearest place to it where a player can stand.
Vec3d open_place_in(const Box& zone, const Match& match) {
  const Vec3d size = widened(zone.size());
  Vec3d middle = widened(zone.centre());
  middle.z = std::min(middle.z, zone.low.z + 40.0);
  for (const double share : {0.0, 0.15, 0.3, 0.45}) {
    for (const auto [x, y] : {std::array{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Vec3d place = middle + Vec3d{x * size.x, y * size.y, 0} * share;
      const auto floor = match.trace(place, place - Vec3d{0, 0, 256});
      if (floor && !match.is_buried(place) && !match.trace(floor->at, floor->at + Vec3d{0, 0, 72})) return place;
    }
  }
  return middle;
}

void add_lock(const Entity& door, Parts& parts) {
  constexpr uint32_t kGold = 8, kSilver = 16;
  const Box box = door.box();
  if (box.empty() || !(door.has_flag(kGold) || door.has_flag(kSilver))) return;
  parts.add_marker(door, {"lock", widened(box.low), widened(box.high), "", door.has_flag(kGold) ? "gold" : "silver"});
}

}  // namespace

void add_places(const Match& match, Parts& parts) {
  // These are handed to players, and lie nowhere.
  std::set<const Entity*> given;
  for (const Entity* entity : match.entities) {
    if (entity->type == "target_give") std::ranges::copy(match.targets_of(*entity), std::inserter(given, given.end()));
  }
  for (const Entity* entity : match.entities) {
    if (match.game == Game::quake && !match.multiplayer && entity->type == "func_door") add_lock(*entity, parts);
    const auto* place =
        std::ranges::find_if(kPlaces, [&](const Place& row) { return is_among(entity->type, row.types); });
    if (place == kPlaces.end() || place->kind.empty() || given.contains(entity)) continue;
    const bool start = entity->type == "info_player_start" && match.game != Game::quake3 && !match.counter_strike;
    if (match.multiplayer && (start || is_among(place->kind, "exit enemy key"))) continue;
    const Box box = entity->box();
    Parts::Marker marker{place->kind, box.empty() ? entity->origin : open_place_in(box, match)};
    marker.team = place->team.empty() ? team_of(*entity, match) : place->team;
    if (place->kind == "item") marker.name = item_name(*entity, match.game);
    if (is_among(entity->type, "item_key1 item_key2")) marker.name = entity->type == "item_key1" ? "silver" : "gold";
    if (entity->type == "domination_point") marker.name = entity->value("message");
    parts.add_marker(*entity, marker);
  }
}

}  // namespace playheat::quake
