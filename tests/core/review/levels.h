// Levels whose faults are known by construction.
#pragma once

#include <gmock/gmock.h>

#include "review/review_site.h"
#include "support/floors.h"

namespace playheat::testing {

using enum MarkerKind;

inline Blockout& named(Blockout& level, MarkerKind kind, const std::string& name, Vec3d at, Vec3d to = {}) {
  level.markers.push_back({kind, at, to, name});
  return level;
}

/// 30 m by 12, with a team at each end behind a screen.
inline Blockout arena(double floor = 0) {
  Blockout level = Blockout().yard(30, 12, 10).spawn({2, floor, 6}, "red").spawn({28, floor, 6}, "blue");
  return level.box({4, 0, 4}, {4.5, floor + 3, 8}).box({25.5, 0, 4}, {26, floor + 3, 8});
}

/// The arena 3 m up, with a pit in its middle and a way past on each side.
inline Blockout arena_with_pit() {
  return arena(3)
      .box({0, 0, 0}, {11, 3, 12})
      .box({19, 0, 0}, {30, 3, 12})
      .box({11, 0, 0}, {19, 3, 2})
      .box({11, 0, 10}, {19, 3, 12});
}

/// Three rooms in a row, 10 m each, with doorways at x = 10 and x = 20.
inline Blockout three_rooms() {
  Blockout level = Blockout().yard(30, 10).spawn({2, 0, 5});
  for (const double x : {10, 20}) level.box({x, 0, 0}, {x + 0.3, 4, 4}).box({x, 0, 6}, {x + 0.3, 4, 10});
  return level;
}

inline Blockout& locked(Blockout& level, const std::string& name, double x) {
  return named(level, lock, name, {x, 0, 4}, {x + 0.3, 4, 6});
}

inline Review review_of(const Blockout& level, const Rules& rules = {}) { return review_site(site_of(level), rules); }

}  // namespace playheat::testing
