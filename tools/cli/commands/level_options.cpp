#include "level_options.h"

#include "base/error.h"
#include "base/lists.h"
#include "io/files.h"
#include "level/presets.h"

namespace playheat::cli {

void LevelOptions::add_to(CLI::App& command) {
  std::vector<std::string> ids;
  for (const Preset& each : presets()) ids.push_back(each.id);
  command.add_option("--game", game_file, "A study.json or the like, with up, metres_per_unit and the player's size")
      ->type_name("FILE.json");
  command.add_option("--preset", preset, "The editor that the level comes from: " + joined(ids))
      ->transform(CLI::IsMember(ids, CLI::ignore_case).description(""))
      ->type_name("EDITOR");
  command.add_option("--map", map, "Which level of a .pk3, .pak or .zip that holds several")->type_name("NAME");
  const std::vector<std::string> modes = all_names<Mode>();
  command.add_option("--mode", mode, "What the level is made for (default: from its markers)")
      ->transform(CLI::IsMember(modes, CLI::ignore_case).description(""))
      ->type_name(joined(modes, "|"));
  command.add_option("--take", taken, "Overrule what a node or material is, as in --take Cube=ignore. May be repeated")
      ->allow_extra_args(false)
      ->type_name("NAME=KIND");
  command.add_option("--up", up, "The level file's up axis (default: what it declares, else from its shape)")
      ->transform(CLI::IsMember({"y", "z"}, CLI::ignore_case).description(""))
      ->type_name("y|z");
  command
      .add_option("--metres-per-unit,--meters-per-unit", metres_per_unit, "The level file's unit: 0.01 for centimetres")
      ->type_name("X");
}

Game LevelOptions::game() const {
  if (metres_per_unit) check_metres_per_unit(*metres_per_unit);
  Game game{.up = enum_named<Up>(up), .metres_per_unit = metres_per_unit, .mode = enum_named<Mode>(mode)};
  for (const std::string& each : taken) {
    const size_t sign = each.rfind('=');
    if (sign == each.npos) fail(Fault::bad_input, "--take needs a name and a kind, as in --take ", each, "=ignore.");
    game.overrules.push_back({each.substr(0, sign), "", each.substr(sign + 1)});
  }
  if (!game_file.empty()) {
    const std::string json = read_text(game_file);
    game = completed(game, within(game_file, [&] { return parse_game(json); }));
  }
  const auto chosen = std::ranges::find(presets(), preset, &Preset::id);
  return chosen == presets().end() ? game : completed(game, chosen->game);
}

}  // namespace playheat::cli
