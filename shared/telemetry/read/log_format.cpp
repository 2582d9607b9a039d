#include "telemetry/read/log_format.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "table/cells.h"

namespace playheat {
namespace {

std::vector<std::string> named_columns(const LogFormat& format) {
  std::vector<std::string> names{"playthrough", "map", "time", "x", "y", "z", "alive"};
  names.insert(names.end(), kIdColumns.begin(), kIdColumns.end());
  names.insert(names.end(), format.actions.begin(), format.actions.end());
  names.insert(names.end(), format.states.begin(), format.states.end());
  return names;
}

}  // namespace

void LogFormat::set_tick_rate(double ticks_a_second) {
  if (!(ticks_a_second >= 1e-3 && ticks_a_second <= 1e9))
    fail(Fault::bad_input, "tick_rate must be a number of ticks a second, such as 64.");
  seconds_per_unit = 1 / ticks_a_second;
  in_ticks = true;
}

void allow_usual_names(LogFormat& format) {
  // Words may be joined as in pos_x, posX or pos.x.
  const auto allow = [&](std::initializer_list<std::string> ours_first) {
    for (const std::string& name : ours_first) {
      format.names.add(*ours_first.begin(), name);
      const size_t joint = name.find('_');
      if (joint == std::string::npos) continue;
      for (const char* other : {"", "."})
        format.names.add(*ours_first.begin(), std::string(name).replace(joint, 1, other));
    }
  };
  allow({"time", "timestamp", "seconds", "time_s", "t", "game_time", "elapsed", "time_ms", "timestamp_ms"});
  allow({"tick", "ticks", "game_tick", "server_tick", "frame", "frames", "frame_number", "frame_count"});
  for (const std::string x : {"x", "y", "z"}) allow({x, "pos_" + x, "position_" + x, "location_" + x});
  allow({"playthrough", "playthrough_id"});
  allow({"player", "player_id", "player_name", "user_id", "steam_id"});
  allow({"session", "session_id"});
  allow({"match", "match_id", "game_id"});
  allow({"round", "round_id", "round_num", "round_number"});
  allow({"alive", "is_alive"});
  allow({"dead", "is_dead"});
  allow({"health", "hp", "hit_points"});
  allow({"spectator", "is_spectator", "spectating", "is_spectating", "observer", "is_observer"});
  allow({"event", "events", "event_type", "event_name", "action", "type"});
  if (!format.of_study) allow({"map", "map_name", "level_name", "scene"});
}

std::vector<std::string> header_names(const LogFormat& format) {
  std::vector<std::string> names = format.names.spellings(named_columns(format));
  // Those stand for the columns of a file with no header, and would be found among its values.
  std::erase_if(names, [](const std::string& name) { return parse_number(name).has_value(); });
  return names;
}

std::optional<size_t> time_column(const LogFormat& format, std::span<const std::string> header) {
  const auto first = format.names.find(header, format.in_ticks ? "tick" : "time");
  return first ? first : format.names.find(header, format.in_ticks ? "time" : "tick");
}

std::vector<size_t> playthrough_columns(const ColumnNames& names, std::span<const std::string> header) {
  if (const auto own = names.find(header, "playthrough")) return {*own};
  std::vector<size_t> columns;
  for (const std::string_view name : {"player", "session", "match"}) {
    const auto column = names.find(header, name);
    if (column && (name != "match" || !columns.empty())) columns.push_back(*column);
  }
  return columns;
}

std::vector<std::string> unused_columns(const LogFormat& format, std::span<const std::string> header) {
  std::set<std::optional<size_t>> used{time_column(format, header)};
  for (const std::string& name : named_columns(format)) used.insert(format.names.find(header, name));
  std::vector<std::string> unused;
  for (size_t column = 0; column < header.size(); ++column) {
    if (used.contains(column) || header[column].empty()) continue;
    std::string name = format.names.ours_for(header, column);
    if (!is_opinion(name)) unused.push_back(std::move(name));
  }
  return unused;
}

void add_extras(LogFormat& format, std::span<const std::string> header) {
  constexpr size_t kMostExtras = 64;
  std::set<std::string> keys(format.extras.begin(), format.extras.end());
  for (const std::string& name : unused_columns(format, header)) {
    const bool doubled = !format.guessed && std::ranges::count(header, column_key(name), column_key) > 1;
    if (keys.size() < kMostExtras && !doubled) keys.insert(column_key(name));
  }
  format.extras.assign(keys.begin(), keys.end());
}

bool is_opinion(std::string_view column) {
  const std::string key = column_key(column);
  return key == "feeling" || key == "note" || key == "rating";
}

}  // namespace playheat
