#pragma once

#include <functional>

#include "telemetry/axes.h"
#include "telemetry/read/column_names.h"

namespace playheat {

/// What is known of a telemetry table before it is read.
struct LogFormat {
  ColumnNames names;
  std::vector<std::string> actions, states;
  /// Whether nobody has said what the columns are. Then `states` lists those that may be useful, and their values
  /// decide which are actions, which are states and which are neither.
  bool guessed = true;
  std::optional<double> seconds_per_unit;  ///< Of times written as numbers.
  double scale = 1;                        ///< Of positions, before `axes`.
  std::optional<Axes> axes;
  /// Whether rows must name a playthrough of a study. Otherwise a file may be a single one, and may name its map.
  bool of_study = false;
  std::function<bool(const std::string& playthrough)> skips;  ///< May be empty.
};

/// Lets columns go by the other names that loggers commonly give them, such as timestamp and pos_x.
void allow_usual_names(LogFormat& format);

/// The names by which to tell the header from title rows.
std::vector<std::string> header_names(const LogFormat& format);

/// The columns of `header` that `format` has no use for.
std::vector<std::string> unused_columns(const LogFormat& format, std::span<const std::string> header);

/// Adds the unused columns of `header` to a guessed format.
void guess_columns(LogFormat& format, std::span<const std::string> header);

}  // namespace playheat
