#include "study/read/read_study.h"

#include "study/files/table_files.h"
#include "study/read/facts.h"
#include "study/read/ratings.h"
#include "study/read/telemetry_files.h"
#include "table/cells.h"

namespace playheat {
namespace {

struct StudyPaths {
  FilePath description, playthroughs, pairs, levels, telemetry;
};

StudyPaths paths_in(const FileSource& files, const FilePath& folder) {
  constexpr std::string_view kAdvice = ". `playheat example DIR` writes a study to copy from.";
  if (const auto entry = files.find(folder); !entry || !entry->is_folder)
    fail(Fault::bad_input, folder.string(), " is not a folder", kAdvice);
  const auto needed = [&](FilePath path, std::string_view what) {
    if (path.empty()) fail(Fault::bad_input, folder.string(), " has no ", what, kAdvice);
    return path;
  };
  return {entry_named(files, folder, "study.json"),
          needed(find_table(files, folder, "playthroughs"), "playthroughs.csv"), find_table(files, folder, "pairs"),
          needed(entry_named(files, folder, "levels"), "levels folder"),
          needed(find_table(files, folder, "telemetry"), "telemetry folder")};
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
void assume_player(Study& study) {
  const auto native = std::ranges::find_if(study.levels, [](const Level& level) { return level.player.has_value(); });
  const bool known = native != study.levels.end();
  if (known) study.player = *native->player;
  study.notices.push_back(text("study.json gives no player, so one ", study.player.height, " m tall who runs at ",
                               study.player.speed, " m/s was assumed",
                               known ? ", as in the game of " + native->name : "", '.'));
}

void read_judgements(const FileSource& files, const StudyPaths& paths, const Description& description,
                     const StudyOptions& options, const Roster& roster, std::optional<size_t> column, Study& study) {
  const auto usual_column = description.log.names.find(roster.table.columns(), "rating");
  const auto described =
      description.ratings.find(column == usual_column ? "rating" : column_key(options.rating_column));
  const RatingDescription rating = described == description.ratings.end() ? RatingDescription{} : described->second;
  within(paths.playthroughs.string(), [&] {
    if (column) read_ratings(roster, *column, rating, study);
    read_facts(roster, description, options.extra_facts, column, study);
  });
  if (!paths.pairs.empty() && (column == usual_column || !usual_column)) {
    within(paths.pairs.string(), [&] { read_pairs(files, paths.pairs, description.log.names, roster, study); });
  } else if (!paths.pairs.empty()) {
    study.notices.push_back(text("Left out the pairs, which go with the usual rating and not with ",
                                 quoted_cell(options.rating_column), '.'));
  }
  const bool rated =
      std::ranges::any_of(study.playthroughs, [](const Playthrough& one) { return one.rating.has_value(); });
  if (!rated && study.pairs.empty()) {
    if (options.rating_column == StudyOptions().rating_column) return;
    fail(Fault::bad_input, paths.playthroughs.string(), ": no playthrough with telemetry has a value under ",
         quoted_cell(options.rating_column), ", and there are no pairs.");
  }
  study.rating_column = rated ? options.rating_column : "pairs";
  describe_rating(rating, rated, study);
}

}  // namespace

Study read_study(const FileSource& files, const FilePath& folder, const StudyOptions& options,
                 const Progress& progress) {
  const StudyPaths paths = paths_in(files, folder);
  Description description = read_description(files, paths.description, options.telemetry_axes);
  LogFormat& log = description.log;
  log.of_study = true;
  allow_usual_names(log);
  Roster roster = read_roster(files, paths.playthroughs, log.names);
  if (options.mode) description.game.mode = options.mode;
  // Pairs may stand in for the usual rating, and routes are learnt without either.
  const bool needs_rating = options.rating_column != StudyOptions().rating_column;
  const auto rating_column = within(paths.playthroughs.string(), [&] {
    return needs_rating ? log.names.require(roster.table.columns(), options.rating_column)
                        : log.names.find(roster.table.columns(), options.rating_column);
  });
  match_maps(files, paths.levels, options.excluded_maps, roster);
  log.skips = [&](const std::string& playthrough) { return roster.set_aside.contains(playthrough); };

  Study study{
      .name = files.find(folder)->real.filename().string(),
      .played_by = description.played_by,
      .player = description.game.player.value_or(Player{}),
      .telemetry = joined_telemetry(load_rows(files, {&paths.telemetry, 1}, log, progress.part(0, 0.8)), roster)};
  for (auto* notices : {&description.notices, &roster.notices, &study.telemetry.notices})
    std::ranges::move(std::exchange(*notices, {}), std::back_inserter(study.notices));
  for (size_t i = 0; i < roster.entries.size(); ++i) {
    const Roster::Entry& entry = roster.entries[i];
    if (i == 0 || entry.map != roster.entries[i - 1].map) {
      progress("Reading the levels", 0.8 + 0.2 * static_cast<double>(i) / static_cast<double>(roster.entries.size()));
      study.levels.push_back(files.read_level(roster.level_files.at(entry.map), description.game));
      study.levels.back().name = entry.map;  // An archive's level may have another.
    }
    study.playthroughs.push_back({entry.id, static_cast<uint32_t>(study.levels.size() - 1)});
  }
  if (!description.game.player) assume_player(study);
  if (!options.ignores_opinions && (rating_column || !paths.pairs.empty()))
    read_judgements(files, paths, description, options, roster, rating_column, study);
  return study;
}

}  // namespace playheat
