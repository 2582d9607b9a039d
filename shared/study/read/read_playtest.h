// Playtest logs of one level: `time`, `x`, `y` and `z`, and perhaps `playthrough`, `map` and `alive`. Unless a
// study.json lists them, the values of the other numeric columns decide which are actions and which are states. A log
// with no playthrough column is one playthrough.
#pragma once

#include "study/files/file_source.h"
#include "telemetry/track.h"

namespace playheat {

struct PlaytestOptions {
  std::string level;  ///< Rows of other maps are left out, by their `map` column or by the study's playthroughs.csv.
  std::string axes;   ///< Such as "-x,z,y"; wins over the description's.
};

/// `places` are files, or folders of them. `description` is a study.json; if it is empty, that of the study that holds
/// the files is used.
Telemetry read_playtest(const FileSource& files, std::span<const FilePath> places, const FilePath& description,
                        const PlaytestOptions& options);

struct Log {
  std::string name, text;
  PLAYHEAT_FIELDS(name, text)
};

/// The same for logs that are in no study. `description` is the text of a study.json.
Telemetry parse_playtest(std::span<const Log> logs, const std::optional<std::string>& description = {},
                         const PlaytestOptions& options = {});

}  // namespace playheat
