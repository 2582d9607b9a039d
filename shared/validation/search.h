// A search over PRE's or WSL's settings (Khan 2021, chapter 5), judged by held-out ratings and never by paintings.
#pragma once

#include "validation/learner.h"

namespace playheat {

struct SearchOptions {
  uint32_t trials = 14;  ///< Settings to try, 2 to 500.
  uint32_t seeds = 2;    ///< Repeats of each, from 1.
  uint32_t folds = 3;    ///< From 2. Each holds out whole maps, or whole matches if there is one map.
  bool paints = false;
};

enum class TrialSource : uint8_t { start, thesis, other };

struct Trial {
  TrialSource source;
  KhanSettings settings;
  std::vector<double> scores;  ///< One a seed.
  /// By map, if asked for: from the first seed's fit that left the map out. Empty for a map with no ratings.
  std::vector<std::vector<float>> heat;
};

/// Tries the settings that `start` chooses, the thesis's, each encoding with short moments of three lengths,
/// and then random encodings, windows and clusters. The best comes first, by mean score. A
/// score is the rank correlation, within each map, between held-out playthroughs' stars and their khan_place_scores,
/// averaged by the number of playthroughs; chance gives 0. Throws bad_input if there is nothing to hold out.
std::vector<Trial> search_khan(const TrainingSet& set, const TrainOptions& start, const SearchOptions& options,
                               const Progress& progress = {});

}  // namespace playheat
