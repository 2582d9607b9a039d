#pragma once

#include <span>

#include "telemetry/track.h"

namespace playheat {

/// A playtest log with no study.json: `time`, `x`, `y` and `z`, and perhaps `playthrough`, `map` and `alive`. The
/// values of its other numeric columns decide which are actions and which are states. Of several maps, only the rows
/// of `level` are kept. Errors name the line.
Telemetry parse_telemetry(std::string_view csv, std::string_view level = "");

struct LogText {
  std::string name;
  std::string_view csv;
};

/// Several logs as one. A log with no playthrough column is one playthrough. Errors also name the log.
Telemetry parse_telemetry(std::span<const LogText> logs, std::string_view level);

}  // namespace playheat
