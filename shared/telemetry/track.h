#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "telemetry/axes.h"

namespace playheat {

/// One playthrough's rows of telemetry, in time order. Every value is finite.
struct Track {
  std::vector<float> times;      ///< Seconds from the first row.
  std::vector<Vec3d> positions;  ///< The feet, in the level file's coordinates.
  std::vector<uint8_t> alive;
  std::vector<float> actions;  ///< For each row, how often each action happened since the row before.
  std::vector<float> states;   ///< For each row, the level of each state.
  /// Rows, in order, at which the player is alive but has died since the row before.
  std::vector<uint32_t> respawns;
  uint32_t duplicates = 0;  ///< Rows that repeated another exactly, and are not here.

  size_t size() const { return times.size(); }
};

/// Telemetry as a stream, since a study may not fit in memory.
struct Telemetry {
  using Visitor = std::function<void(const std::string& playthrough, const Track& track)>;

  std::vector<std::string> actions;
  std::vector<std::string> states;
  /// Visits each playthrough once, in an order that doesn't depend on the order of the rows.
  std::function<void(const Visitor&)> for_each_track;
  std::optional<Axes> axes;          ///< What the user has said of the axes. The positions already follow it.
  std::vector<std::string> notices;  ///< What the reader assumed or left out.
};

}  // namespace playheat
