#pragma once

#include <functional>

#include "telemetry/axes.h"
#include "telemetry/read/column_names.h"

namespace playheat {

/// What is known of a telemetry table before it is read.
struct LogFormat {
  ColumnNames names;
  std::vector<std::string> actions, states;
  /// Further columns that a file may have, whose values decide what they are for.
  std::vector<std::string> extras;
  /// Whether nobody has listed the actions and states, so that extras may be those.
  bool guessed = true;
  std::optional<double> seconds_per_unit;  ///< Of times written as numbers.
  bool in_ticks = false;                   ///< Whether that is a tick's, so that a column of ticks comes first.
  double scale = 1;                        ///< Of positions, before `axes`.
  std::optional<Axes> axes;
  /// Whether rows must name a playthrough of a study. Otherwise a file may be a single one, and may name its map.
  bool of_study = false;
  std::function<bool(const std::string& playthrough)> skips;  ///< May be empty.

  /// Throws unless it is a sensible one.
  void set_tick_rate(double ticks_a_second);
};

/// The columns that tell one track from another, beside the playthrough.
inline constexpr std::array kIdColumns{"player", "session", "match", "round"};

/// Lets columns go by the other names that loggers commonly give them, such as timestamp and pos_x.
void allow_usual_names(LogFormat& format);

/// The names by which to tell the header from title rows.
std::vector<std::string> header_names(const LogFormat& format);

std::optional<size_t> time_column(const LogFormat& format, std::span<const std::string> header);

/// The columns that together name a playthrough: its own, or else the player's, the session's and the match's.
std::vector<size_t> playthrough_columns(const ColumnNames& names, std::span<const std::string> header);

/// Our names for the columns of `header` that `format` has no use for. Opinions are not among them.
std::vector<std::string> unused_columns(const LogFormat& format, std::span<const std::string> header);

/// Adds the unused columns of `header` to the extras.
void add_extras(LogFormat& format, std::span<const std::string> header);

/// Whether a column of this name holds what a player thought, and not what they did.
bool is_opinion(std::string_view column);

}  // namespace playheat
