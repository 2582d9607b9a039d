#include "study/read/read_playtest.h"

#include <cmath>
#include <cstring>
#include <set>

#include "base/archive.h"
#include "study/files/memory_files.h"
#include "study/files/table_files.h"
#include "study/read/roster.h"
#include "study/read/telemetry_files.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// The study whose telemetry folder `place` is or lies in, or an empty path.
FilePath study_around(const FileSource& files, const FilePath& place) {
  for (FilePath at = files.full_path(place); at.has_relative_path(); at = at.parent_path()) {
    if (table_stem(at) != "telemetry" || !files.find(at)) continue;
    if (!find_table(files, at.parent_path(), "playthroughs").empty()) return at.parent_path();
  }
  return {};
}

/// Drops the tracks that `roster` lists on other maps, unless it lists none on `level`, which may be a renamed version.
void choose_by_roster(const Roster& roster, const std::string& level, LoadedRows& loaded) {
  std::unordered_set<std::string_view> here, elsewhere;
  for (const Roster::Entry& entry : roster.entries) (names_level(entry.map, level) ? here : elsewhere).insert(entry.id);
  const auto is_elsewhere = [&](const TrackKey& key) { return key.map.empty() && elsewhere.contains(key.playthrough); };
  const auto others = static_cast<size_t>(std::ranges::count_if(loaded.keys, is_elsewhere));
  if (others == 0) return;
  const bool any_here =
      std::ranges::any_of(loaded.keys, [&](const TrackKey& key) { return here.contains(key.playthrough); });
  if (any_here) loaded.drop(is_elsewhere, "that the study lists on other maps");
  loaded.notices.push_back(text(any_here ? "Left out " : "Used ", counted(others, "playthrough"),
                                " that the study lists on other maps",
                                any_here ? "" : ", since none is listed on " + level, '.'));
}

/// Keeps the rows that name the map `level`, or name none, or all name the same other one.
void choose_by_map_column(const std::string& level, LoadedRows& loaded) {
  std::set<std::string> maps;
  for (const TrackKey& key : loaded.keys) maps.insert(key.map);
  maps.erase("");
  if (std::ranges::any_of(maps, [&](const std::string& map) { return names_level(map, level); })) {
    const uint64_t rows = loaded.drop(
        [&](const TrackKey& key) { return !key.map.empty() && !names_level(key.map, level); }, "from other maps");
    if (rows > 0) loaded.notices.push_back(text("Left out ", counted(rows, "row"), " of telemetry from other maps."));
  } else if (maps.size() > 1) {
    fail(Fault::bad_input, "the telemetry is of ", counted(maps.size(), "map"), ", and none is called ",
         quoted_cell(level), ". Name the level's file after one of them: ", quoted_list(maps), '.');
  } else if (!maps.empty() && !level.empty()) {
    loaded.notices.push_back(text("The telemetry calls its map ", quoted_cell(*maps.begin()),
                                  ", and was taken to be of ", quoted_cell(level), '.'));
  }
}

/// The roster's ids and its columns with few values, for the playthroughs that are wanted.
void add_facts(const Roster& roster, const Description& description, LoadedRows& loaded) {
  constexpr size_t kMostValues = 32;
  const ColumnNames& names = loaded.format.names;
  const std::vector<std::string>& columns = roster.table.columns();
  for (size_t column = 0; column < columns.size(); ++column) {
    const auto is = [&](const char* ours) { return names.find(columns, ours) == column; };
    const auto id = std::ranges::find_if(kIdColumns, is);
    const std::string name = id != kIdColumns.end() ? *id : column_key(names.ours_for(columns, column));
    if (name.empty() || is("playthrough") || is("map") || is_opinion(name) || description.ratings.contains(name))
      continue;
    std::map<std::string, std::string> value_of;
    std::set<std::string_view> values;
    bool fractions = false;
    for (const Roster::Entry& entry : roster.entries) {
      const std::string_view value = plain_id(roster.table.cell(entry.row, column));
      const auto key = std::ranges::lower_bound(loaded.keys, entry.id, {}, &TrackKey::playthrough);
      if (is_missing(value) || key == loaded.keys.end() || key->playthrough != entry.id) continue;
      value_of.emplace(entry.id, value);
      values.insert(value);
      fractions = fractions || std::fmod(parse_number(value).value_or(0), 0.5) != 0;
    }
    if (id != kIdColumns.end() || (values.size() <= kMostValues && !fractions))
      loaded.facts[name] = std::move(value_of);
  }
}

/// `roster` may be empty.
Telemetry playtest_in(const FileSource& files, std::span<const FilePath> places, const FilePath& description_file,
                      const FilePath& roster_file, const PlaytestOptions& options) {
  const Description description = read_description(files, description_file, options.axes);
  LogFormat format = description.log;
  for (const ColumnChoice& choice : options.columns) format.names.prefer(choice.ours, choice.theirs);
  if (options.tick_rate) format.set_tick_rate(*options.tick_rate);
  allow_usual_names(format);
  LoadedRows loaded = load_rows(files, places, format, {}, options.carries_on);
  std::optional<Roster> roster;
  if (!roster_file.empty()) roster = read_roster(files, roster_file, format.names);
  if (roster && !options.level.empty()) choose_by_roster(*roster, options.level, loaded);
  choose_by_map_column(options.level, loaded);
  if (roster) add_facts(*roster, description, loaded);
  return stored_tracks(std::move(loaded), options.carries_on);
}

bool is_in_telemetry(const FilePath& file) {
  return std::ranges::count(file.parent_path(), "telemetry", table_stem) > 0;
}

/// std::hash has only 32 bits in WebAssembly.
uint64_t hash_of_log(std::string_view contents) {
  uint64_t hash = contents.size();
  for (size_t at = 0; at < contents.size(); at += sizeof(hash)) {
    uint64_t word = 0;
    at + sizeof(word) <= contents.size() ? std::memcpy(&word, &contents[at], sizeof(word))
                                         : std::memcpy(&word, &contents[at], contents.size() - at);
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32U;
  }
  return hash;
}

}  // namespace

Telemetry read_playtest(const FileSource& files, std::span<const FilePath> places, const FilePath& description,
                        const PlaytestOptions& options) {
  // A whole study stands for its telemetry.
  std::vector<FilePath> logs(places.begin(), places.end());
  for (FilePath& place : logs) {
    const auto entry = files.find(place);
    if (!entry || !entry->is_folder || find_table(files, place, "playthroughs").empty()) continue;
    if (FilePath telemetry = find_table(files, place, "telemetry"); !telemetry.empty()) place = std::move(telemetry);
  }
  const FilePath study =
      description.empty() ? study_around(files, logs.front()) : files.full_path(description).parent_path();
  if (study.empty()) return playtest_in(files, logs, description, {}, options);
  return playtest_in(files, logs, description.empty() ? entry_named(files, study, "study.json") : description,
                     find_table(files, study, "playthroughs"), options);
}

Telemetry parse_playtest(std::span<const Log> logs, const std::optional<std::string>& description,
                         const PlaytestOptions& options) {
  MemoryFiles files;
  if (description) files.contents["study.json"] = *description;
  std::vector<FilePath> places;
  FilePath roster;
  for (const Log& log : logs) {
    // Logs from several folders may have one name.
    FilePath place = log.name.empty() ? "playtest" : log.name;
    if (files.contents.contains(place)) place += text(" (", places.size() + 1, ')');
    files.contents[place] = log.contents();
    (roster.empty() && logs.size() > 1 && table_stem(place) == "playthroughs" ? roster : places.emplace_back()) = place;
  }
  if (!roster.empty()) {
    // A study's other tables are not logs.
    const bool in_folder = std::ranges::any_of(places, is_in_telemetry);
    std::erase_if(places, [&](const FilePath& place) {
      return in_folder ? !is_in_telemetry(place) : table_stem(place) == "pairs" || table_stem(place) == "feelings";
    });
  }
  return playtest_in(files, places, description ? "study.json" : "", roster, options);
}

const std::optional<Telemetry>& ParsedLogs::of(std::span<const Log> logs, const std::optional<std::string>& description,
                                               const PlaytestOptions& options) {
  std::vector<std::string> sources{description ? "=" + *description : ""};
  for (const Log& log : logs) sources.push_back(text(hash_of_log(log.contents()), ' ', log.name));
  Bytes key = to_bytes(options);
  std::ranges::copy(to_bytes(sources), std::back_inserter(key));
  if (key == key_) return telemetry_;
  // The old rows go first, to make room.
  key_.clear();
  telemetry_.reset();
  if (!logs.empty()) telemetry_ = parse_playtest(logs, description, options);
  key_ = std::move(key);
  return telemetry_;
}

}  // namespace playheat
