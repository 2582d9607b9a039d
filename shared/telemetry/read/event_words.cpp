#include "telemetry/read/event_words.h"

#include <algorithm>

#include "table/cells.h"

namespace playheat {

std::string action_named(std::string_view word) {
  const std::string key = column_key(word);
  std::string_view core = key;
  for (const std::string_view prefix : {"on", "player", "_", "."}) {
    if (core.starts_with(prefix)) core.remove_prefix(prefix.size());
  }
  const auto is_one_of = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, core) > 0;
  };
  if (is_one_of({"kill", "kills", "frag", "frags", "enemy_kill", "enemy_killed", "enemykilled", "kill_enemy"}))
    return "kills";
  if (is_one_of({"death", "deaths", "die", "died", "dies"})) return "deaths";
  const bool ordinary =
      is_one_of({"move", "moved", "moving", "movement", "position", "pos", "position_update", "location", "tick",
                 "frame", "sample", "heartbeat", "update", "idle", "walk", "run"});
  return ordinary || is_missing(core) ? "" : key;
}

std::vector<std::string> events_in(std::string_view cell) {
  std::vector<std::string> events;
  for (size_t start = 0; start < cell.size();) {
    const size_t end = std::min(cell.find_first_of(";|,+[]\"'", start), cell.size());
    if (std::string action = action_named(cell.substr(start, end - start)); !action.empty())
      events.push_back(std::move(action));
    start = end + 1;
  }
  return events;
}

}  // namespace playheat
