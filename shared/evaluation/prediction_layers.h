#pragma once

#include "enjoyment/additive/paint.h"
#include "enjoyment/model.h"
#include "evaluation/evaluation.h"
#include "play/predict_play.h"

namespace playheat {

Layer enjoyment_layer(const Model& model, std::vector<float> effects);

/// Uncertainty, the unfamiliar flag, the player types and the reasons.
void add_additive_layers(Evaluation& evaluation, const Model& model, AdditiveHeat heat);

void add_fight_layers(Evaluation& evaluation, const ModeModel& mode, PredictedPlay play);

}  // namespace playheat
