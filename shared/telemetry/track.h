#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/record.h"
#include "telemetry/axes.h"

namespace playheat {

/// A column with few values, to filter by.
struct Label {
  std::string name;                 ///< As `column_key` gives it. Ids are "player", "session", "match" and "round".
  std::vector<std::string> values;  ///< In order. The first is empty, and stands for unknown.
  PLAYHEAT_FIELDS(name, values)
};

/// From `row` on, a label has this one of its values.
struct LabelChange {
  uint32_t row, value;

  bool operator==(const LabelChange&) const = default;
};

/// Where someone else was at a row, such as the killer at a death.
struct OtherParty {
  uint32_t row;
  uint32_t party;  ///< Into Telemetry::parties.
  Vec3d position;  ///< In the level file's coordinates.
};

/// What a log shows of the unit of its times.
enum class Clock : uint8_t {
  seconds,
  whole_numbers,  ///< Taken as seconds, but nothing says so.
  ticks,          ///< At a rate that nobody has given.
};

/// One playthrough's rows of telemetry, in time order. Every value is finite.
struct Track {
  std::vector<float> times;      ///< Seconds from the first row. A pause of over an hour is cut to one.
  std::vector<Vec3d> positions;  ///< The feet, in the level file's coordinates.
  std::vector<uint8_t> alive;
  std::vector<float> actions;  ///< For each row, how often each action happened since the row before.
  std::vector<float> states;   ///< For each row, the level of each state.
  /// Rows, in order, at which the player is alive but has died since the row before.
  std::vector<uint32_t> respawns;
  uint32_t duplicates = 0;  ///< Rows that repeated another exactly, and are not here.

  double start = 0;  ///< Of the first row, in seconds on the log's own clock.
  /// Each row after a pause that was cut, with its time on the log's clock.
  std::vector<std::pair<uint32_t, double>> resumptions;
  Clock clock = Clock::seconds;

  // Only a playtest has the rest, and not a study that is read for training.
  std::string player;  ///< Failing a column for it, the playthrough's name.
  /// Tracks with the same one were played together, on one clock: a round of a match, or else a match or a session.
  /// Where nothing names one, it is the name of the file.
  std::string match;
  std::vector<uint32_t> files;                   ///< Into Telemetry::files, in order.
  std::vector<std::vector<LabelChange>> labels;  ///< For each of Telemetry::labels. The first change is at row 0.
  std::vector<OtherParty> others;                ///< In order of row.

  size_t size() const { return times.size(); }
  /// A time on the log's own clock, as one of `times`. It may lie before or after them all.
  double time_at(double on_clock) const;
};

struct LeftOut {
  uint64_t rows = 0;
  std::string why;  ///< Follows "12 rows", as in "of spectators".
  PLAYHEAT_FIELDS(rows, why)
};

/// What became of one file.
struct FileReport {
  std::string name;
  uint64_t rows = 0;  ///< That it has, with those left out.
  std::vector<LeftOut> left_out;
  std::string refusal;               ///< Why none of it is used, without its name. Empty if it was read.
  std::vector<std::string> columns;  ///< Its header, as written.
  std::vector<std::string> missing;  ///< Those of "time", "x", "y" and "z" that no column was recognised as.
  PLAYHEAT_FIELDS(name, rows, left_out, refusal, columns, missing)
};

/// Telemetry as a stream, since a study may not fit in memory.
struct Telemetry {
  using Visitor = std::function<void(const std::string& playthrough, const Track& track)>;

  std::vector<std::string> actions;
  std::vector<std::string> states;
  /// Visits each playthrough once, in an order that doesn't depend on the order of the rows. In a playtest, each round
  /// and each start of the clock is a track of its own, so several may have one name.
  std::function<void(const Visitor&)> for_each_track;
  std::optional<Axes> axes;                ///< What the user has said of the axes. The positions already follow it.
  std::vector<std::string> notices;        ///< What the reader assumed or left out.
  std::optional<double> seconds_per_unit;  ///< Of times written as numbers, where it is known.

  // Only for a playtest.
  std::vector<FileReport> files;
  std::vector<Label> labels;
  std::vector<std::string> parties;  ///< Such as "killer", "attacker" or "victim".

  /// A cell that is written as the telemetry's times are, in seconds on the clock of Track::start.
  std::optional<double> seconds_of(std::string_view cell) const;
};

}  // namespace playheat
