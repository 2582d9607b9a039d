#include "telemetry/read/log_format.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "table/cells.h"

namespace playheat {
namespace {

std::vector<std::string> named_columns(const LogFormat& format) {
  std::vector<std::string> names{"playthrough", "map", "time", "x", "y", "z", "alive"};
  names.insert(names.end(), format.actions.begin(), format.actions.end());
  names.insert(names.end(), format.states.begin(), format.states.end());
  return names;
}

}  // namespace

void allow_usual_names(LogFormat& format) {
  const auto allow = [&](std::initializer_list<std::string> ours_first) {
    for (const std::string& name : ours_first) format.names.add(*ours_first.begin(), name);
  };
  allow({"time", "timestamp", "seconds", "time_s", "t"});
  for (const std::string x : {"x", "y", "z"})
    allow({x, "pos_" + x, "pos" + x, "pos." + x, "position_" + x, "position." + x, "location_" + x});
  allow({"playthrough", "playthrough_id"});
  allow({"alive", "is_alive"});
  if (format.of_study) return;
  for (const char* name : {"player", "player_id", "session", "session_id"}) format.names.add("playthrough", name);
  allow({"map", "map_name", "level_name", "scene"});
}

std::vector<std::string> header_names(const LogFormat& format) { return format.names.spellings(named_columns(format)); }

std::vector<std::string> unused_columns(const LogFormat& format, std::span<const std::string> header) {
  std::set<size_t> used;
  for (const std::string& name : named_columns(format)) used.insert(format.names.find(header, name).value_or(SIZE_MAX));
  std::vector<std::string> unused;
  for (size_t column = 0; column < header.size(); ++column) {
    if (!used.contains(column) && !header[column].empty()) unused.push_back(header[column]);
  }
  return unused;
}

void guess_columns(LogFormat& format, std::span<const std::string> header) {
  constexpr size_t kMostGuessed = 64;
  std::set<std::string> keys(format.states.begin(), format.states.end());
  for (const std::string& name : unused_columns(format, header)) {
    if (keys.size() < kMostGuessed) keys.insert(column_key(name));
  }
  format.states.assign(keys.begin(), keys.end());
}

}  // namespace playheat
