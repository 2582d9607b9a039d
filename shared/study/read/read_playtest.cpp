#include "study/read/read_playtest.h"

#include <set>

#include "study/files/memory_files.h"
#include "study/files/table_files.h"
#include "study/read/roster.h"
#include "study/read/telemetry_files.h"

namespace playheat {
namespace {

/// The study whose telemetry folder `place` is or lies in, or an empty path.
FilePath study_around(const FileSource& files, const FilePath& place) {
  for (FilePath at = files.full_path(place); at.has_relative_path(); at = at.parent_path()) {
    if (lower_case(at.filename().string()) != "telemetry" || !files.find(at)) continue;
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
  if (any_here) loaded.drop(is_elsewhere);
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
    const uint64_t rows =
        loaded.drop([&](const TrackKey& key) { return !key.map.empty() && !names_level(key.map, level); });
    if (rows > 0) loaded.notices.push_back(text("Left out ", counted(rows, "row"), " of telemetry from other maps."));
  } else if (maps.size() > 1) {
    fail(Fault::bad_input, "the telemetry is of ", counted(maps.size(), "map"), ", and none is called ",
         quoted_cell(level), ". Name the level's file after one of them: ", quoted_list(maps), '.');
  } else if (!maps.empty() && !level.empty()) {
    loaded.notices.push_back(text("The telemetry calls its map ", quoted_cell(*maps.begin()),
                                  ", and was taken to be of ", quoted_cell(level), '.'));
  }
}

/// `study` may be empty.
Telemetry playtest_in(const FileSource& files, std::span<const FilePath> places, const FilePath& description,
                      const FilePath& study, const PlaytestOptions& options) {
  LogFormat format = read_description(files, description, options.axes).log;
  allow_usual_names(format);
  LoadedRows loaded = load_rows(files, places, format);
  const FilePath roster =
      study.empty() || options.level.empty() ? FilePath() : find_table(files, study, "playthroughs");
  if (!roster.empty()) choose_by_roster(read_roster(files, roster, format.names), options.level, loaded);
  choose_by_map_column(options.level, loaded);
  return stored_tracks(std::move(loaded));
}

}  // namespace

Telemetry read_playtest(const FileSource& files, std::span<const FilePath> places, const FilePath& description,
                        const PlaytestOptions& options) {
  if (!description.empty())
    return playtest_in(files, places, description, files.full_path(description).parent_path(), options);
  const FilePath study = study_around(files, places.front());
  return playtest_in(files, places, study.empty() ? study : entry_named(files, study, "study.json"), study, options);
}

Telemetry parse_playtest(std::span<const Log> logs, const std::optional<std::string>& description,
                         const PlaytestOptions& options) {
  MemoryFiles files;
  if (description) files.contents["study.json"] = *description;
  std::vector<FilePath> places;
  for (const Log& log : logs) {
    // Logs from several folders may have one name.
    FilePath& place = places.emplace_back(log.name.empty() ? "playtest" : log.name);
    if (files.contents.contains(place)) place += text(" (", places.size(), ')');
    files.contents[place] = log.text;
  }
  return playtest_in(files, places, description ? "study.json" : "", {}, options);
}

}  // namespace playheat
