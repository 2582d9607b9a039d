#pragma once

#include "enjoyment/spots.h"
#include "learn/ordinal/regression.h"

namespace playheat {

/// How many opinions it usually takes to tell a planted taste from chance, as in docs/results.md.
inline constexpr uint32_t kEnoughRatings = 400, kEnoughSpots = 150;

/// What a study's players said, and everything besides geometry that could explain it. There is a row for each
/// playthrough that has telemetry and a rating or a pair, and after those one for each spot.
struct Opinions {
  std::vector<uint32_t> playthroughs;
  std::vector<uint32_t> maps;  ///< Of every row.
  /// For the playthroughs' rows: an indicator for each map, then winning and the facts about the player, centred and
  /// scaled.
  Matrix context;
  size_t map_count = 0;

  std::vector<uint8_t> class_stars;  ///< The stars that each class of answer stands for: those that anyone gave.
  std::vector<OrdinalAnswer> answers;
  std::vector<RowPreference> preferences;
  std::vector<JudgedSpot> spots;

  /// Without the spots' rows, and with them.
  size_t size() const { return playthroughs.size(); }
  size_t row_count() const { return maps.size(); }
  /// kNoPoint for a piece of a painting.
  uint32_t playthrough_of(size_t row) const;
  /// The answers and preferences that are wholly about `chosen` rows, with `context` as the only columns.
  OrdinalData about(const std::vector<bool>& chosen) const;
  /// How many stars a unit of score is worth, at the `scores` of the answered rows.
  double stars_per_score(const OrdinalData& data, const OrdinalFit& fit) const;
};

/// Leaves out all but the ratings if `ratings_only`. Throws if there is nothing to learn from, or too little for a
/// model that doesn't continue another.
Opinions gather_opinions(const TrainingSet& set, bool ratings_only = false, bool continues = false);

}  // namespace playheat
