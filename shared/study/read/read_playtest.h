// Playtest logs of one level: `time`, `x`, `y` and `z`, and perhaps `playthrough`, `map` and `alive`. Unless a
// study.json lists them, the values of the other numeric columns decide which are actions and which are states. A log
// with no playthrough column is one playthrough.
#pragma once

#include "study/files/file_source.h"
#include "telemetry/track.h"

namespace playheat {

/// The user's word that the logs' column `theirs` is our `time`, `x`, `player` or the like.
struct ColumnChoice {
  std::string ours, theirs;
  PLAYHEAT_FIELDS(ours, theirs)
};

struct PlaytestOptions {
  std::string level;  ///< Rows of other maps are left out, by their `map` column or by the study's playthroughs.csv.
  std::string axes;   ///< Such as "-x,z,y"; wins over the description's.
  std::vector<ColumnChoice> columns;  ///< Tried in each log before the description's names and the usual ones.
  std::optional<double> tick_rate;    ///< Of times written as numbers, a second; wins over the description's unit.
  /// Whether a file that can't be read is only refused in its report. There may then be no tracks at all.
  bool carries_on = false;
  PLAYHEAT_FIELDS(level, axes, columns, tick_rate, carries_on)
};

/// `places` are files, or folders of them. `description` is a study.json; if it is empty, that of the study that holds
/// the files is used.
Telemetry read_playtest(const FileSource& files, std::span<const FilePath> places, const FilePath& description,
                        const PlaytestOptions& options);

struct Log {
  std::string name;
  std::optional<std::string> text;
  std::optional<std::vector<uint8_t>> bytes;  ///< In place of `text`, and quicker to hand over.
  PLAYHEAT_FIELDS(name, text, bytes)

  std::string_view contents() const {
    if (bytes) return {reinterpret_cast<const char*>(bytes->data()), bytes->size()};
    return text ? *text : std::string_view();
  }
};

/// The same for logs in memory, as delimited text or JSON Lines, and already unzipped. Their names may have folders,
/// and a study's playthroughs.csv may be among them. `description` is the text of a study.json.
Telemetry parse_playtest(std::span<const Log> logs, const std::optional<std::string>& description = {},
                         const PlaytestOptions& options = {});

/// Keeps the rows of the last logs, which an edit of the level leaves as they were.
class ParsedLogs {
 public:
  /// As `parse_playtest`, but nothing if there are no logs.
  const std::optional<Telemetry>& of(std::span<const Log> logs, const std::optional<std::string>& description,
                                     const PlaytestOptions& options);

 private:
  std::vector<uint8_t> key_;
  std::optional<Telemetry> telemetry_;
};

}  // namespace playheat
