// A level's logs, laid on its floor once and then filtered as often as is wanted.
#pragma once

#include "playtest/report.h"
#include "telemetry/count/play_counts.h"

namespace playheat {

struct PlayEvent {
  uint32_t row, kind;
  uint32_t point;
  float count;
  Vec3 at;
  uint32_t other = kNoPoint;  ///< Into LaidTrack::others.
};

/// Rows of a track that have the same value in every column.
struct LabelledRows {
  uint32_t first, end;
  std::vector<uint32_t> values;  ///< Into each of Playtest::columns, or kNoPoint where it is not known.
};

struct LaidTrack {
  Trail trail;  ///< Its times are from the start of the round, and its actions have become `events`.
  uint32_t round = 0;
  std::vector<LabelledRows> stretches;
  std::vector<PlayEvent> events;  ///< In order of row.
  std::vector<Vec3> others;
};

struct EventKind {
  std::string name, title;
  std::string meaning;  ///< Empty for an action of the log's own.
};

struct Playtest {
  std::vector<LaidTrack> tracks;  ///< In order of round.
  std::vector<FilterColumn> columns;
  std::vector<EventKind> kinds;
  RowTally tally;
  float longest_round = 0;
};

/// Whether a position is worth drawing. Logs have strays, such as those of a player who fell for ever.
inline bool is_near(Vec3 place) { return length(place) < 1e5F; }

Playtest lay_playtest(const Site& site, const Telemetry& telemetry);

/// Rows that pass a filter.
struct Passage {
  const LaidTrack* track;
  const LabelledRows* stretch;
  uint32_t first, end;
  bool in_first_half = false;  ///< Rounds take turns; with only one, playthroughs do.

  std::span<const PlayEvent> events() const;
};

/// With its columns and values spelt as in the playtest. Throws, listing the choices, if one is not there.
PlayFilter checked(const Playtest& playtest, PlayFilter filter);
/// `filter` must be checked.
std::vector<Passage> passing(const Playtest& playtest, const PlayFilter& filter);

/// How much play the passages hold, with the events and tracks that `query` asks for.
PlayGroup group_of(const Site& site, const Playtest& playtest, std::span<const Passage> passages,
                   const PlaytestQuery& query);

}  // namespace playheat
