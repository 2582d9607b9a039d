#include "import/quake/match.h"

#include "base/text.h"

namespace playheat::quake {
namespace {

constexpr std::string_view kMultiplayerSpawns =
    "info_player_deathmatch info_player_team* team_ctf_red* team_ctf_blue* info_player_allies info_player_axis "
    "info_ut_spawn i_p_t";

bool is_in_mode(const Entity& entity, std::string_view mode) {
  const bool teams = mode == "ctf" || mode == "team";
  if (entity.number(teams ? "notteam" : "notfree") != 0 || entity.number("notq3a") != 0) return false;
  return !entity.keys.contains("gametype") || entity.value("gametype").find(mode) != std::string_view::npos;
}

/// The first of Quake 3's game types that the map has what it takes for.
std::string_view mode_of(const World& world) {
  for (const std::string_view mode : {"ctf", "ffa", "team", "tournament"}) {
    const std::string_view needed = mode == "ctf" ? "team_ctf_redflag" : kMultiplayerSpawns;
    const auto serves = [&](const Entity& entity) { return is_among(entity.type, needed) && is_in_mode(entity, mode); };
    if (std::ranges::any_of(world.entities, serves)) return mode;
  }
  return "ffa";
}

}  // namespace

Match::Match(const World& world, Budget& budget) : game(world.game), budget_(budget) {
  const auto count = [&](std::string_view types) {
    return std::ranges::count_if(world.entities, [&](const Entity& entity) { return is_among(entity.type, types); });
  };
  multiplayer = count(kMultiplayerSpawns) > 0;
  // A map with nothing to win but the fight is known by its many starts.
  counter_strike =
      game == Game::half_life && (count("func_bomb_target info_bomb_target hostage_entity func_buyzone info_vip_start "
                                        "func_escapezone armoury_entity info_map_parameters") > 0 ||
                                  (multiplayer && count("info_player_start") > 2));

  constexpr uint32_t kNotOnNormalSkill = 512, kNotInDeathmatch = 2048;
  const std::string_view mode = game == Game::quake3 ? mode_of(world) : "";
  for (const Entity& entity : world.entities) {
    const bool removed = game == Game::quake3 ? !is_in_mode(entity, mode) && entity.type != "domination_point"
                         : game == Game::half_life
                             ? multiplayer && entity.has_flag(kNotInDeathmatch)
                             : entity.has_flag(multiplayer ? kNotInDeathmatch : kNotOnNormalSkill);
    if (entity.type.empty() || (removed && !entity.is_world()) || !in_world(entity.origin)) continue;
    entities.push_back(&entity);
    for (const auto& [key, value] : entity.keys) {
      if (key == "targetname") {
        named_[lower_case(value)].push_back(&entity);
      } else {
        // Mods trigger by keys of their own, and a multi_manager by the keys themselves.
        mentioned_.insert(entity.type == "multi_manager" ? key.substr(0, key.find('#')) : lower_case(value));
      }
    }
  }
}

std::span<const Entity* const> Match::targets_of(const Entity& entity) const {
  const auto found = named_.find(lower_case(entity.value("target")));
  if (found == named_.end() || found->first.empty()) return {};
  budget_.spend(20 * found->second.size() + found->first.size());
  return found->second;
}

bool Match::is_never_triggered(const Entity& entity) const {
  return !entity.value("targetname").empty() && !mentioned_.contains(lower_case(entity.value("targetname")));
}

bool Match::is_buried(Vec3d point) const {
  return std::ranges::any_of(std::array{-kFarthest, kFarthest}, [&](double rise) {
    const std::optional<Contact> contact = trace(point, point + Vec3d{0, 0, rise}, true);
    return contact && contact->normal.z * rise > 0;
  });
}

std::optional<Match::Contact> Match::trace(Vec3d from, Vec3d to, bool backs) const {
  if (!caster_) {
    for (const Entity* entity : entities) {
      if (!entity->is_world() && entity->type != "func_wall") continue;
      for (const Face& face : entity->faces) {
        if (face.kind != FaceKind::decoration) add_triangles(face.corners, triangles_);
      }
    }
    caster_.emplace(triangles_);
  }
  const Vec3d way = normalised(to - from);
  for (int passed = 0; passed < 8 && is_finite(way) && dot(to - from, way) > 0; ++passed) {
    budget_.spend(200);
    const Hit hit = caster_->cast(narrowed(from), narrowed(way), static_cast<float>(distance(from, to)));
    if (!hit) break;
    const Contact contact{from + way * hit.distance, normalised(widened(area_normal(triangles_[hit.triangle])))};
    if (backs || dot(contact.normal, way) < 0) return contact;
    from = contact.at + way * 0.05;
  }
  return std::nullopt;
}

}  // namespace playheat::quake
