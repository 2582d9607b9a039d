#include "level/game.h"

#include "base/error.h"
#include "base/json.h"

namespace playheat {
namespace {

void check_range(std::string_view setting, double value, double low, double high) {
  // Settings are floats, so a value written at a bound may fall a rounding outside it.
  if (value >= low - 1e-6 && value <= high + 1e-5) return;
  fail(Fault::bad_input, "the player's ", setting, " is ", value, ", but must be from ", low, " to ", high,
       " (sizes are in metres, whatever the level's unit).");
}

double required_number(const Json& value, std::string_view setting) {
  if (const auto number = number_in(value)) return *number;
  fail(Fault::bad_input, setting, " must be a number, but is ", excerpt(value), ".");
}

/// Keeps the default player's proportions, and its pace in body heights a second.
Player player_of_height(float height) {
  Player player;
  const float scale = height / player.height;
  for_each_field(player, [&](std::string_view name, float& value) {
    if (name != "max_slope_degrees") value *= scale;
  });
  player.height = height;
  return player;
}

Player parse_player(const Json& settings) {
  if (!settings.is_object()) {
    fail(Fault::bad_input, R"(player must be an object such as {"height": 1.8}, but is )", excerpt(settings), ".");
  }
  const Json* height = member(settings, "height");
  Player player = height ? player_of_height(static_cast<float>(required_number(*height, "player.height"))) : Player{};
  for (const auto& [key, value] : settings.items()) {
    bool known = false;
    std::string_view closest;
    size_t fewest_edits = 4;
    for_each_field(player, [&, &key = key, &value = value](std::string_view name, float& field) {
      const size_t edits = edit_distance(plain_key(key), plain_key(name));
      if (edits == 0 && !value.is_null()) field = static_cast<float>(required_number(value, text("player.", name)));
      known |= edits == 0;
      if (edits < fewest_edits) std::tie(closest, fewest_edits) = std::pair(name, edits);
    });
    if (known || is_comment_key(key)) continue;
    fail(Fault::bad_input, "player has no setting ", excerpt(key), ". ",
         closest.empty() ? text("Its settings are ", Player::kFieldNames, ".") : text("Did you mean ", closest, "?"));
  }
  // A size that was not given must not be the one that is refused.
  if (!member(settings, "crouch_height") && player.crouch_height <= player.step_height) {
    player.crouch_height = player.height;
  }
  if (!member(settings, "step_height")) player.step_height = std::min(player.step_height, player.crouch_height / 2);
  check_player(player);
  return player;
}

Up parse_up(const Json& value) {
  if (value.is_string()) {
    const std::string axis = lower_case(value.get<std::string>());
    for (const Up up : {Up::y, Up::z}) {
      const std::string_view name = name_of(up);
      if (!axis.starts_with('-') && (plain_key(axis) == name || plain_key(axis) == text(name, "up"))) return up;
    }
  }
  fail(Fault::bad_input, R"(up must be "y" or "z", but is )", excerpt(value), ".");
}

Mode parse_mode(const Json& value) {
  if (const auto mode = enum_named<Mode>(value.is_string() ? plain_key(value.get<std::string>()) : "")) return *mode;
  fail(Fault::bad_input, "mode must be deathmatch, control, flag, attack or campaign, but is ", excerpt(value), ".");
}

std::vector<Overrule> parse_overrules(const Json& taken) {
  if (!taken.is_object() || !std::ranges::all_of(taken, &Json::is_string)) {
    fail(Fault::bad_input, R"(take_as must be an object such as {"Cube": "ignore"}, but is )", excerpt(taken), ".");
  }
  std::vector<Overrule> overrules;
  for (const auto& [node, as] : taken.items()) overrules.push_back({node, "", as});
  return overrules;
}

/// Other keys belong to the study or the studio, but one that is plainly meant for us must not be passed over.
void refuse_near_misses(const Json& settings, const Game& game) {
  for (const auto& [key, value] : settings.items()) {
    if (is_comment_key(key)) continue;
    const std::string plain = plain_key(key);
    const auto refuse = [&, &key = key](std::string_view ours) {
      fail(Fault::bad_input, "there is no setting ", excerpt(key), ". Did you mean ", ours, '?');
    };
    const size_t edits = edit_distance(plain, "metresperunit");
    if (edits > 0 && edits <= 3 && plain != "metersperunit") refuse("metres_per_unit");
    if (!game.metres_per_unit && (plain == "unit" || plain == "units" || plain == "unitscale"))
      refuse("metres_per_unit");
    if (!game.up && plain == "upaxis") refuse("up");
    if (game.player) continue;
    const Player usual;
    for_each_field(usual, [&](std::string_view name, float size) {
      if (plain == plain_key(name) || plain == "player" + plain_key(name))
        refuse(text(R"("player": {")", name, "\": ", size, '}'));
    });
  }
}

}  // namespace

Game completed(Game game, const Game& fallback) {
  if (!game.up) game.up = fallback.up;
  if (!game.metres_per_unit) game.metres_per_unit = fallback.metres_per_unit;
  if (!game.player) game.player = fallback.player;
  if (!game.mode) game.mode = fallback.mode;
  if (!game.usual_up) game.usual_up = fallback.usual_up;
  if (!game.usual_metres_per_unit) game.usual_metres_per_unit = fallback.usual_metres_per_unit;
  game.overrules.insert(game.overrules.begin(), fallback.overrules.begin(), fallback.overrules.end());
  return game;
}

Game parse_game(std::string_view json) {
  const Json settings = parse_settings(json);
  Game game;
  if (const Json* up = member(settings, "up")) game.up = parse_up(*up);
  for (const std::string_view key : {"meters_per_unit", "metres_per_unit"}) {
    if (const Json* unit = member(settings, key)) game.metres_per_unit = required_number(*unit, key);
  }
  if (game.metres_per_unit) check_metres_per_unit(*game.metres_per_unit);
  if (const Json* player = member(settings, "player")) game.player = parse_player(*player);
  if (const Json* mode = member(settings, "mode")) game.mode = parse_mode(*mode);
  if (const Json* taken = member(settings, "take_as")) game.overrules = parse_overrules(*taken);
  refuse_near_misses(settings, game);
  return game;
}

void check_metres_per_unit(double metres) {
  if (metres >= 1e-6 && metres <= 1e4) return;
  fail(Fault::bad_input, "metres per unit is ", metres, ", but must be from 0.000001 to 10000.");
}

void check_player(const Player& player) {
  check_range("height", player.height, 0.05, 100);
  check_range("crouch_height", player.crouch_height, 0.001, player.height);
  check_range("radius", player.radius, 0.001, player.height);
  check_range("eye_height", player.eye_height, 0.001, player.height);
  check_range("step_height", player.step_height, 0, player.crouch_height - 0.001);
  check_range("jump_height", player.jump_height, 0, 1000);
  check_range("speed", player.speed, 0.001, 1000);
  check_range("gravity", player.gravity, 0.001, 10000);
  check_range("max_slope_degrees", player.max_slope_degrees, 0, 85);
}

}  // namespace playheat
