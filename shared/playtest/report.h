// What is asked of a playtest, and what is found. Positions are in the level's frame.
#pragma once

#include <cstdint>
#include <string>

#include "telemetry/track.h"

namespace playheat {

struct Condition {
  std::string column;
  std::vector<std::string> values;  ///< Any of them, whatever their case.
  PLAYHEAT_FIELDS(column, values)
};

struct PlayFilter {
  std::vector<Condition> where;   ///< All of them.
  std::optional<float> from, to;  ///< Seconds from the start of the round: at or after `from`, and before `to`.
  PLAYHEAT_FIELDS(where, from, to)
};

struct PlaytestQuery {
  PlayFilter filter;
  std::optional<PlayFilter> versus;  ///< A second group, to hold against the first.
  std::string events;                ///< The name of the kind that is shown as points.
  bool tracks = false;               ///< Whether to list the tracks.
  bool send_tracks = false;          ///< Whether a file or link keeps them.
  bool send_names = false;           ///< Whether it keeps the names and ids of players, matches and files.
  PLAYHEAT_FIELDS(filter, versus, events, tracks, send_tracks, send_names)
};

/// A column that play can be filtered by.
struct FilterColumn {
  std::string name;
  std::vector<std::string> values;
  std::vector<std::string> aliases;  ///< What each value is called in a file or link.
  PLAYHEAT_FIELDS(name, values, aliases)
};

/// A place worth a look.
struct PlaySpot {
  std::string layer;  ///< The layer that shows it.
  Vec3 centre;
  std::string description;
  PLAYHEAT_FIELDS(layer, centre, description)
};

struct EventTotal {
  std::string name, title;
  std::string layer;  ///< Its rate.
  double count = 0;
  PLAYHEAT_FIELDS(name, title, layer, count)
};

/// An even sample of the events of one kind.
struct ShownEvents {
  std::vector<Vec3> positions;
  std::vector<float> times;  ///< From the start of the round. They go into a file or link only with the tracks.
  std::vector<Vec3> lines;   ///< Pairs: where an event happened, and where its other party was.
  PLAYHEAT_FIELDS(positions, times, lines)
};

/// A playthrough's living rows, up to five a second.
struct ShownTrack {
  std::string player, team, match;  ///< Values of those columns, or empty.
  std::vector<float> times;         ///< From the start of the round.
  std::vector<Vec3> positions;
  std::vector<uint8_t> joined;  ///< 1 if the player went here from the row before: not by a respawn, teleport or gap.
  PLAYHEAT_FIELDS(player, team, match, times, positions, joined)
};

/// The play that passes one filter.
struct PlayGroup {
  std::string title;  ///< The filter in words.
  uint32_t playthroughs = 0, players = 0, matches = 0;
  double rows = 0, seconds = 0;  ///< Of living players over the floor.
  std::vector<EventTotal> totals;
  ShownEvents events;
  std::vector<ShownTrack> tracks;  ///< Those of the first matches, where there are too many rows for all.
  PLAYHEAT_FIELDS(title, playthroughs, players, matches, rows, seconds, totals, events, tracks)
};

/// Rank correlations with what was measured, over the floor.
struct Agreement {
  std::string name;                             ///< "traffic", "kills" or "deaths".
  std::string predicted, measured, difference;  ///< Layers.
  double prediction = 0;
  double baseline = 0;
  std::string baseline_name;
  std::optional<double> halves;  ///< Of one half of the matches, or else of the playthroughs, with the other.
  PLAYHEAT_FIELDS(name, predicted, measured, difference, prediction, baseline, baseline_name, halves)
};

/// What became of the logs. None of it goes into a file or link.
struct LogsReport {
  std::vector<FileReport> files;
  std::vector<std::string> notices;  ///< What the reader assumed or left out.
  std::string problem;               ///< Why they can't be used as they are.
  std::vector<std::string> axes;     ///< Settings that would mend that, the best first.
  std::optional<double> tick_rate;   ///< Another.
  std::vector<Vec3> positions;       ///< If there is a problem, a sample of where they lie.
  PLAYHEAT_FIELDS(files, notices, problem, axes, tick_rate, positions)
};

/// The only part of an evaluation that names players, matches or logs.
struct PlaytestReport {
  LogsReport logs;
  PlaytestQuery query;
  std::vector<FilterColumn> columns;
  float longest_round = 0;            ///< Seconds.
  std::vector<PlayGroup> groups;      ///< Of `filter`, then of any `versus`. None if the logs have a problem.
  std::vector<Agreement> agreements;  ///< For the first group, as are the spots.
  std::vector<PlaySpot> surprises;
  std::vector<PlaySpot> event_spots;  ///< Where the events on show are commonest.
  PLAYHEAT_FIELDS(logs, query, columns, longest_round, groups, agreements, surprises, event_spots)
};

}  // namespace playheat
