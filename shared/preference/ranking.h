// Tile levels in order of predicted preference, with all that it takes to show them and no need of the model.
#pragma once

#include "base/envelope.h"
#include "preference/model.h"

namespace playheat::preference {

inline constexpr Format kRankingFormat{"PHPR", "ranking", 2, 256'000'000};

struct Reason {
  std::string feature;
  bool above_average = false;
  /// What the score would lose if the feature were the training average.
  double effect = 0;
  PLAYHEAT_FIELDS(feature, above_average, effect)
};

struct RankedLevel {
  TileLevel level;
  /// The logistic function of a difference in scores is the chance of a preference. An average training level has 0.
  double score = 0;
  /// For equal parts of the level from left to right: what the score loses when the stretch around that part is cut
  /// out, less the mean of that over the level.
  std::vector<float> strip;
  std::vector<Reason> reasons;  ///< The strongest first.
  /// Features in which the level lies well outside all that the model was trained on.
  std::vector<std::string> unfamiliar;
  PLAYHEAT_FIELDS(level, score, strip, reasons, unfamiliar)
};

struct Ranking {
  Card card;
  std::vector<RankedLevel> levels;  ///< The best first; equals by name.
  uint32_t first = 0, second = 1;   ///< The pair of `levels` that is set head to head, if there are two.
  PLAYHEAT_FIELDS(card, levels, first, second)
};

/// There must be a level.
Ranking rank_levels(std::span<const TileLevel> levels, const Model& model);

Bytes encode_ranking(const Ranking& ranking);
Ranking decode_ranking(std::span<const uint8_t> bytes);

}  // namespace playheat::preference
