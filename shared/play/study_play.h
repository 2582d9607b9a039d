#pragma once

#include "play/predict_play.h"
#include "study/training_set.h"

namespace playheat {

/// How a study's maps are played, fitted to its telemetry alone.
struct StudyPlay {
  /// A mode that none of the maps is in stays as it is in `earlier`, if that was fitted to play of the mode.
  StudyPlay(const TrainingSet& set, std::vector<ModeModel> earlier);

  const ModeModel& model_of(size_t map) const { return modes[static_cast<size_t>(maps[map]->mode)]; }

  std::vector<ModeModel> modes;
  std::vector<std::optional<RouteMap>> maps;  ///< All are present.
  std::vector<std::vector<float>> features;   ///< Each map's `place_features`.
};

}  // namespace playheat
