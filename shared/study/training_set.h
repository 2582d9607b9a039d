#pragma once

#include "study/study.h"
#include "telemetry/count/play_counts.h"

namespace playheat {

struct Visit {
  uint32_t point;
  float seconds;
};

/// A feeling, laid on the floor.
struct MarkedMoment {
  float value;
  std::vector<Visit> visits;  ///< Of the seconds that led up to it.
  std::string note;
};

/// Where one person said that a level is good and bad.
struct Painting {
  std::string painter;
  std::vector<int8_t> classes;  ///< For each floor point: -1, 0 or 1.
};

/// What one playthrough did on its map.
struct Play {
  /// Living time at each floor point, in order of point. Kept where there is an opinion; empty if the
  /// playthrough had no usable telemetry.
  std::vector<Visit> visits;
  /// Kept only when asked for, rated playthroughs first, and within a budget of rows. Otherwise empty.
  Trail trail;
  std::vector<MarkedMoment> marks;
};

/// A study with its floors found and its telemetry laid on them: what every method learns from.
struct TrainingSet {
  Study study;                   ///< Its levels have moved into `sites`, and its telemetry has been read.
  std::vector<Site> sites;       ///< One a map.
  std::vector<PlayCounts> play;  ///< One a map.
  std::vector<Play> plays;       ///< One a playthrough.
  std::vector<std::vector<Painting>> paintings;  ///< By map.
};

enum class Trails : uint8_t { discard, keep };

/// Reads the telemetry once. Throws telemetry_off_floor, naming the flip, swap or scale that would fit.
TrainingSet assemble(Study study, Trails trails, const Progress& progress = {});

}  // namespace playheat
