#include "study/read/read_study.h"

#include "level/names.h"
#include "study/files/table_files.h"
#include "study/read/facts.h"
#include "study/read/ratings.h"
#include "study/read/telemetry_files.h"
#include "table/cells.h"

namespace playheat {
namespace {

struct StudyPaths {
  FilePath description, playthroughs, pairs, feelings, levels, telemetry;
  std::vector<std::string> painted_maps;
  std::vector<FilePath> logs;  ///< Listed only if they stand in for the playthroughs.
};

StudyPaths paths_in(const FileSource& files, const FilePath& folder) {
  constexpr std::string_view kAdvice = ". `playheat example DIR` writes a study to copy from.";
  if (const auto entry = files.find(folder); !entry || !entry->is_folder)
    fail(Fault::bad_input, folder.string(), " is not a folder", kAdvice);
  StudyPaths paths{entry_named(files, folder, "study.json"), find_table(files, folder, "playthroughs"),
                   find_table(files, folder, "pairs"),       find_table(files, folder, "feelings"),
                   entry_named(files, folder, "levels"),     find_table(files, folder, "telemetry")};
  const auto is_folder = [&](const FilePath& path) { return !path.empty() && files.find(path)->is_folder; };
  // Such a folder may hold rival sets of feelings, which must not be mixed.
  if (is_folder(paths.feelings) && !paths.feelings.has_extension()) paths.feelings.clear();
  if (const FilePath paintings = entry_named(files, folder, "paintings"); is_folder(paintings)) {
    for (const FilePath& map : entries_of(files, paintings)) {
      if (is_folder(map) && !entries_of(files, map).empty()) paths.painted_maps.push_back(map.filename().string());
    }
  }
  if (paths.playthroughs.empty() && !paths.telemetry.empty())
    paths.logs = list_tables(files, {&paths.telemetry, 1}).tables;
  const auto lacks = [&](std::string_view what) { fail(Fault::bad_input, folder.string(), " has no ", what, kAdvice); };
  if (paths.playthroughs.empty() && paths.logs.empty() && paths.painted_maps.empty()) lacks("playthroughs.csv");
  if (paths.levels.empty()) lacks("levels folder");
  if (paths.telemetry.empty() && !paths.playthroughs.empty()) lacks("telemetry folder");
  return paths;
}

/// Keeps the playthroughs that are both in the roster and in the telemetry.
Telemetry joined_telemetry(LoadedRows loaded, Roster& roster) {
  std::unordered_set<std::string_view> listed;
  for (const Roster::Entry& entry : roster.entries) listed.insert(entry.id);
  uint64_t unlisted = 0;
  std::string first;
  const uint64_t rows = loaded.drop([&](const TrackKey& key) {
    if (listed.contains(key.playthrough)) return false;
    if (unlisted++ == 0) first = quoted_cell(key.playthrough);
    return true;
  });
  if (loaded.keys.empty() && unlisted > 0) {
    fail(Fault::bad_input, "the telemetry's playthroughs, such as ", first,
         ", are not those of the playthroughs table, such as ", quoted_cell(roster.entries.front().id), '.');
  }
  if (unlisted > 0) {
    roster.notices.push_back(text("Left out ", counted(rows, "row"), " of telemetry from ",
                                  counted(unlisted, "unlisted playthrough"), " (first, ", first, ")."));
  }
  const auto is_silent = [&](const Roster::Entry& entry) {
    return !std::ranges::binary_search(loaded.keys, TrackKey{entry.id});
  };
  if (const auto silent = std::ranges::find_if(roster.entries, is_silent); silent != roster.entries.end()) {
    first = quoted_cell(silent->id);
    roster.notices.push_back(text("Left out ", counted(std::erase_if(roster.entries, is_silent), "playthrough"),
                                  " with no telemetry (first, ", first, ")."));
  }
  return stored_tracks(std::move(loaded));
}

/// For a study that gives none: the player of the first level whose format belongs to a game, or else the usual one.
void assume_player(Study& study, const std::optional<Player>& usual) {
  const auto native = std::ranges::find_if(study.levels, [](const Level& level) { return level.player.has_value(); });
  const bool known = native != study.levels.end();
  study.player = known ? *native->player : usual.value_or(Player{});
  study.notices.push_back(text("study.json gives no player, so one ", study.player.height, " m tall who runs at ",
                               study.player.speed, " m/s was assumed",
                               known ? ", as in the game of " + native->name : "", '.'));
}

void read_opinions(const FileSource& files, const StudyPaths& paths, const Description& description,
                   const StudyOptions& options, const Roster& roster, std::optional<size_t> column, Study& study) {
  const auto usual_column = description.log.names.find(roster.table.columns(), "rating");
  const bool usual = column == usual_column || !usual_column;
  const auto takes = [&](OpinionKind kind, bool present) {
    if (!present || std::ranges::count(options.without, kind) > 0) return false;
    if (usual || kind == OpinionKind::ratings) return true;
    study.notices.push_back(text("Left out the ", name_of(kind), ", which go with the usual rating and not with ",
                                 quoted_cell(options.rating_column), '.'));
    return false;
  };
  const auto described =
      description.ratings.find(column == usual_column ? "rating" : column_key(options.rating_column));
  RatingDescription rating = described == description.ratings.end() ? RatingDescription{} : described->second;
  const std::string source = (paths.playthroughs.empty() ? paths.telemetry : paths.playthroughs).string();
  if (takes(OpinionKind::ratings, column.has_value()))
    within(source, [&] { read_ratings(roster, *column, rating, study); });
  if (takes(OpinionKind::pairs, !paths.pairs.empty()))
    within(paths.pairs.string(), [&] { read_pairs(files, paths.pairs, description.log.names, roster, study); });
  const bool has_feelings = takes(OpinionKind::feelings, !paths.feelings.empty() || !paths.logs.empty());
  study.learns_paintings = takes(OpinionKind::paintings, !paths.painted_maps.empty());
  if (options.without.size() < enum_names(OpinionKind{}).size() &&
      (column || !study.pairs.empty() || has_feelings || study.learns_paintings))
    within(source, [&] { read_facts(roster, description, options.extra_facts, column, study); });
  if (has_feelings) read_feelings(files, paths.feelings, description, roster, study);

  std::vector<OpinionKind> kinds;
  const auto any = [&](auto has) { return std::ranges::any_of(study.playthroughs, has); };
  const bool rated = any([](const Playthrough& one) { return one.rating.has_value(); });
  if (rated) kinds.push_back(OpinionKind::ratings);
  if (!study.pairs.empty()) kinds.push_back(OpinionKind::pairs);
  if (kinds.empty() && options.without.empty() && options.rating_column != StudyOptions().rating_column) {
    fail(Fault::bad_input, source, ": no playthrough with telemetry has a value under ",
         quoted_cell(options.rating_column), ", and there are no pairs.");
  }
  // The rating's description is not that of the other opinions, but a made-up study must still be called one.
  const RatingDescription& feeling = description.feeling;
  if (kinds.empty() && (!feeling.meaning.empty() || !mentions(rating.meaning, " planted simulated "))) rating = feeling;
  if (rated && rating.meaning.empty() && paths.playthroughs.empty())
    rating = {"The ratings that players gave at the end of each playthrough.", "Predicted enjoyment"};
  const bool marked = any([](const Playthrough& one) { return !one.feelings.empty(); });
  if (marked) kinds.push_back(OpinionKind::feelings);
  if (study.learns_paintings) kinds.push_back(OpinionKind::paintings);
  if (kinds.empty()) return;
  study.rating_column = rated ? options.rating_column : name_of(kinds.front());
  describe_opinions(rating, kinds, study);
  if (marked && rating.meaning != feeling.meaning && !feeling.meaning.empty())
    study.rating_meaning += ' ' + feeling.meaning;
}

}  // namespace

Study read_study(const FileSource& files, const FilePath& folder, const StudyOptions& options,
                 const Progress& progress) {
  const StudyPaths paths = paths_in(files, folder);
  Description description = read_description(files, paths.description, options.telemetry_axes);
  LogFormat& log = description.log;
  log.of_study = true;
  allow_usual_names(log);
  Roster roster = paths.playthroughs.empty() ? roster_of_logs(files, paths.logs, log.names)
                                             : read_roster(files, paths.playthroughs, log.names);
  if (options.mode) description.game.mode = options.mode;
  // Other opinions may stand in for the usual rating, and routes are learnt without any.
  const bool needs_rating = options.rating_column != StudyOptions().rating_column;
  const auto rating_column = within(paths.playthroughs.string(), [&] {
    return needs_rating ? log.names.require(roster.table.columns(), options.rating_column)
                        : log.names.find(roster.table.columns(), options.rating_column);
  });
  match_maps(files, paths.levels, options.excluded_maps, paths.painted_maps, roster);
  log.skips = [&](const std::string& playthrough) { return roster.set_aside.contains(playthrough); };

  Study study{.name = files.find(folder)->real.filename().string(),
              .played_by = description.played_by,
              .walked = description.walked,
              .player = description.game.player.value_or(Player{}),
              .telemetry = {.for_each_track = [](const Telemetry::Visitor& /*visit*/) {}}};
  if (!roster.entries.empty())
    study.telemetry = joined_telemetry(load_rows(files, {&paths.telemetry, 1}, log, progress.part(0, 0.8)), roster);
  for (auto* notices : {&description.notices, &roster.notices, &study.telemetry.notices})
    std::ranges::move(std::exchange(*notices, {}), std::back_inserter(study.notices));
  auto entry = roster.entries.begin();
  for (const auto& [map, file] : roster.level_files) {
    const auto number = static_cast<uint32_t>(study.levels.size());
    const auto is_painted = [&](const std::string& painted) { return names_level(painted, map); };
    const bool played = entry != roster.entries.end() && entry->map == map;
    if (!played && std::ranges::none_of(paths.painted_maps, is_painted)) continue;
    progress("Reading the levels", 0.8 + 0.2 * number / static_cast<double>(roster.level_files.size()));
    study.levels.push_back(files.read_level(file, description.game));
    study.levels.back().name = map;  // An archive's level may have another.
    for (; entry != roster.entries.end() && entry->map == map; ++entry)
      study.playthroughs.push_back({entry->id, number});
  }
  if (!description.game.player) assume_player(study, options.usual_player);
  read_opinions(files, paths, description, options, roster, rating_column, study);
  return study;
}

}  // namespace playheat
