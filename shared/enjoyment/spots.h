#pragma once

#include "study/training_set.h"

namespace playheat {

/// A place that someone liked or disliked: that of a marked moment, or a piece of a painting.
struct JudgedSpot {
  OpinionKind kind;
  uint32_t map;
  uint32_t source;  ///< The playthrough, or the painting among its map's.
  uint32_t tester;
  uint32_t act;  ///< The pieces of one patch of paint share it, since they are not independent.
  float sign;
  float weight;               ///< 1 for an ordinary mark.
  std::vector<Visit> visits;  ///< In any unit.
};

/// A number for the playthrough's player or, failing that, for its match.
uint32_t tester_of(const Study& study, const Playthrough& playthrough);

/// Marks first, then paintings. Testers who give far more likes or dislikes than the others count for less.
std::vector<JudgedSpot> gather_spots(const TrainingSet& set);

}  // namespace playheat
