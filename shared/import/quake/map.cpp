// An editor's .map: which game it is for, its layers, and what a compiler would make of its brushes.
#include "import/faults.h"
#include "import/quake/formats.h"
#include "import/quake/map_text.h"
#include "import/words.h"

namespace playheat::quake {
namespace {

void refuse_other_games(std::string_view contents) {
  const std::string_view first = take_word(contents);
  const std::string_view game = first == "Version"                      ? "Doom 3 or Quake 4"
                                : first == "iwmap"                      ? "Call of Duty"
                                : is_among(first, "versioninfo* world") ? "Source"
                                                                        : "";
  if (game.empty()) return;
  fail(Fault::bad_input, "this is a ", game,
       " map. Only those of Quake, Half-Life and Quake 3 are read: export a mesh.");
}

/// TrenchBroom names the game in the first line.
std::optional<Game> stated_game(std::string_view contents) {
  const std::string_view line = take_line(contents);
  if (line == "// Game: Quake") return Game::quake;
  if (line == "// Game: Quake 2") return Game::quake2;
  if (line == "// Game: Quake 3") return Game::quake3;
  if (line == "// Game: Half-Life") return Game::half_life;
  return std::nullopt;
}

Game guessed_game(std::span<const MapEntity> all) {
  size_t sides = 0, in_folders = 0, in_units = 0;
  // Each is a count of what only that game has.
  int quake = 0, quake2 = 0, quake3 = 0, half_life = 0;
  for (const auto& [entity, brushes, patches] : all) {
    if (!patches.empty()) return Game::quake3;
    quake += is_among(entity.type,
                      "item_armor1 item_armor2 item_armorinv item_shells item_spikes item_rockets "
                      "item_cells item_artifact* weapon_nailgun weapon_supernailgun light_torch* "
                      "light_flame* monster_army monster_ogre monster_knight func_detail_*");
    quake2 +=
        is_among(entity.type, "weapon_hyperblaster item_armor_jacket misc_teleporter func_areaportal func_explosive");
    quake3 += is_among(entity.type, "weapon_plasmagun ammo_lightning target_position team_ctf* misc_model");
    half_life += is_among(entity.type,
                          "light_environment light_spot ambient_generic multi_manager func_ladder func_water "
                          "func_buyzone func_bomb_target info_bomb_target hostage_entity armoury_entity "
                          "ammo_9mm* weapon_9mm* item_battery item_healthkit item_suit infodecal env_*");
    quake += entity.keys.contains("worldtype");
    half_life +=
        entity.keys.contains("rendermode") + entity.keys.contains("skyname") + entity.keys.contains("maxrange");
    const std::string wads = lower_case(entity.value("wad"));
    for (const char* wad : {"halflife.wad", "cstrike", "valve", "hlt.wad"}) {
      half_life += wads.find(wad) == std::string::npos ? 0 : 10;
    }
    for (const MapBrush& brush : brushes) {
      if (brush.sides.empty()) continue;
      const std::string name = lower_case(brush.sides.front().texture);
      ++sides;
      in_folders += name.find('/') != std::string::npos;
      in_units += name.size() > 4 && name[0] == 'e' && name[2] == 'u' && name[4] == '/';
      quake += name.starts_with('*');
      half_life += is_among(name, "!* aaatrigger null sky");
    }
  }
  if (2 * in_folders > sides) return 2 * in_units > sides || quake2 > quake3 ? Game::quake2 : Game::quake3;
  return half_life > quake ? Game::half_life : quake3 > quake ? Game::quake3 : Game::quake;
}

/// Names each entity's TrenchBroom groups and layer, and drops what is in a layer that is omitted from export.
void apply_layers(std::vector<MapEntity>& all, World& world, Budget& budget) {
  std::map<std::string_view, const Entity*> by_id;
  const Entity* default_layer = nullptr;
  for (const MapEntity& next : all) {
    if (next.entity.keys.contains("_tb_id")) by_id[next.entity.value("_tb_id")] = &next.entity;
    if (next.entity.type == "worldspawn" && !default_layer) default_layer = &next.entity;
  }
  size_t omitted = 0;
  for (auto& [entity, brushes, patches] : all) {
    const Entity* top = &entity;
    for (size_t depth = 0;; ++depth) {
      check_limit(depth, limits::kNesting - 1, "levels of nested groups");
      const auto parent = by_id.find(top->value(top->keys.contains("_tb_group") ? "_tb_group" : "_tb_layer"));
      if (parent == by_id.end()) break;
      top = parent->second;
      budget.spend(100 + 10 * entity.groups.emplace_back(top->value("_tb_name")).size());
    }
    if (top->value("_tb_type") != "_tb_layer") top = default_layer;
    if (!top || top->number("_tb_layer_omit_from_export") == 0) continue;
    omitted += brushes.size() + patches.size() + !entity.is_world();
    brushes.clear();
    patches.clear();
    entity.type.clear();
  }
  if (omitted > 0)
    world.notices.push_back(text("Left out ", counted(omitted, "object"), " in layers that are omitted from export."));
}

Brush brush_of(const MapBrush& source, Entity& entity, Game game, Textures& textures) {
  Brush brush{&entity};
  for (const MapSide& side : source.sides) {
    brush.planes.push_back(side.plane);
    brush.textures.push_back(textures.named(side.texture, side.flags));
    brush.names.push_back(side.texture);
  }
  if (!brush.textures.empty()) brush.contents = brush_contents(game, brush.textures);
  const bool liquid = brush.contents == Contents::water || brush.contents == Contents::lava;
  // In Quake and Half-Life only the world holds liquids by their texture.
  if (liquid && !entity.is_world() && (game == Game::quake || game == Game::half_life)) {
    brush.contents = Contents::solid;
    for (Texture& texture : brush.textures) texture.look = Look::opaque;
  }
  const bool passable = entity.type == "func_detail_illusionary" || entity.number("zhlt_noclip") != 0;
  if (passable && !liquid && brush.contents != Contents::origin) brush.contents = Contents::empty;
  return brush;
}

}  // namespace

World map_world(std::string_view contents, const Host& host, Budget& budget) {
  refuse_other_games(contents);
  std::vector<MapEntity> all = parse_entities(contents);
  const std::optional<Game> stated = stated_game(contents);
  World world{stated ? *stated : guessed_game(all)};
  apply_layers(all, world, budget);
  Textures textures(world.game, host);

  // The world's brushes bury each other's faces, whatever their group. Those of other entities may move away.
  struct Pile {
    std::vector<Brush> brushes;
    std::vector<size_t> lines;
  };
  std::vector<size_t> unsound_lines;
  const auto add = [&](const Pile& pile) {
    for (const size_t i : add_brushes(pile.brushes, budget).unsound) unsound_lines.push_back(pile.lines[i]);
  };
  Pile fixed;
  size_t models = 0;
  for (auto& [entity, brushes, patches] : all) {
    Pile own;
    Pile& pile = entity.is_world() ? fixed : own;
    for (const MapBrush& brush : brushes) {
      pile.brushes.push_back(brush_of(brush, entity, world.game, textures));
      pile.lines.push_back(brush.line);
    }
    if (!own.brushes.empty()) add(own);
    for (const Patch& patch : patches) add_patch(patch, textures.named(patch.texture), entity, budget);
    models += entity.type == "misc_external_map" || (entity.type == "misc_model" && world.game == Game::quake3);
  }
  add(fixed);

  if (!unsound_lines.empty()) {
    world.notices.push_back(text("Left out brushes that enclose nothing: ", grouped(unsound_lines.size()),
                                 ", the first at line ", std::ranges::min(unsound_lines), '.'));
  }
  if (models > 0) {
    world.notices.push_back(text("Left out ", counted(models, "model"),
                                 " that the map takes from other files. The compiled .bsp has them."));
  }
  for (MapEntity& next : all) world.entities.push_back(std::move(next.entity));
  return world;
}

}  // namespace playheat::quake
