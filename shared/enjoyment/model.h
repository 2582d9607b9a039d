#pragma once

#include "base/envelope.h"
#include "enjoyment/additive/additive.h"
#include "enjoyment/card.h"
#include "enjoyment/khan/khan.h"
#include "level/player.h"
#include "play/mode_model.h"

namespace playheat {

inline constexpr Format kModelFormat{"PHMD", "model", 3, 64'000'000};

/// Exactly one of `additive` and `khan` is present, as the card's method says.
struct Model {
  ModelCard card;
  Player player;
  std::vector<ModeModel> modes = usual_modes();  ///< By Mode.
  float legend_stars = 1;  ///< The ends of the enjoyment legend, either side of 0, on every level.
  std::optional<AdditiveModel> additive;
  std::optional<KhanModel> khan;
  PLAYHEAT_FIELDS(card, player, modes, legend_stars, additive, khan)
};

std::vector<uint8_t> encode_model(const Model& model);
/// Throws cut_off, damaged, newer_version, too_large, or bad_input for another kind of file.
Model decode_model(std::span<const uint8_t> bytes);

}  // namespace playheat
