#pragma once

#include "play/predict_play.h"
#include "study/training_set.h"

namespace playheat {

/// What training makes of an earlier model. Each keeps the modes that nobody in the study played.
enum class Earlier : uint8_t {
  other_game,  ///< But not its deathmatch, if the study is of control.
  modes,
  continued,  ///< The study's own modes, and the heat, also start from it.
};

/// How a study's maps are played, fitted to its telemetry alone.
struct StudyPlay {
  StudyPlay(const TrainingSet& set, std::vector<ModeModel> earlier, Earlier use);

  const ModeModel& model_of(size_t map) const { return modes[static_cast<size_t>(maps[map]->mode)]; }

  std::vector<ModeModel> modes;
  std::vector<std::optional<RouteMap>> maps;  ///< All are present.
  std::vector<std::vector<float>> features;   ///< Each map's `place_features`.
};

}  // namespace playheat
