#pragma once

#include "telemetry/align/position_sample.h"

namespace playheat {

using Coordinates = std::array<std::vector<double>, 3>;

Coordinates coordinates_of(const auto& items, auto&& position_of) {
  Coordinates along;
  for (const auto& item : items) {
    for (int axis = 0; axis < 3; ++axis) along[axis].push_back(std::invoke(position_of, item)[axis]);
  }
  return along;
}

/// One way to read the telemetry's positions.
struct Reading {
  Axes turn;  ///< Flips and swaps only.
  double scale = 1;
  float height = 0;  ///< Of the logged point above the feet, in metres.
  Vec3d shift;       ///< In the level file's units.

  Axes axes(const Frame& frame) const;
};

struct Standing {
  Reading reading;
  std::vector<uint8_t> on_floor;  ///< For each position of each level in turn.
  double share = 0;
  double merit = 0;  ///< For one that was searched for: its share, less a price for being unlikely.
};

Standing standing_under(std::span<const PositionSample> levels, const Reading& reading);

/// The other flips and swaps that do as well as `best`, as some do on a symmetric level.
std::vector<Reading> rivals_of(std::span<const PositionSample> levels, const Standing& best);

/// The share of positions that stand on anything, whether or not we found a way to it.
double share_on_surfaces(std::span<const PositionSample> levels);

/// How fast players mostly go, as a share of the speed that they should have. 0 if nobody moves.
double relative_speed(std::span<const PositionSample> levels);

/// The flip or swap under which most positions stand on the floor.
Standing best_turn(std::span<const PositionSample> levels);

/// The same with any scale and height as well. Of readings that do about as well, it gives the simplest.
Standing best_reading(std::span<const PositionSample> levels);

/// The shift that fits best, if `alone`, or else the best with any usual turn and unit as well.
Standing best_shift(std::span<const PositionSample> levels, bool alone);

/// The level with most positions.
const PositionSample& fullest_of(std::span<const PositionSample> levels);

/// The root mean square distance of a level's positions from their middle, in the telemetry's units.
double spread_of(const PositionSample& level);

}  // namespace playheat
