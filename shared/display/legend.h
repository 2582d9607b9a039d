#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

struct Tick {
  float share = 0;  ///< How far along the ramp, from 0 to 1.
  std::string label;
  PLAYHEAT_FIELDS(share, label)
};

/// What a reader must know to take a layer's colours rightly.
struct Legend {
  std::vector<Tick> ticks;
  std::vector<Tick> meanings;  ///< What the ends and zero mean, and how far values go past an end.
  bool passes_low = false, passes_high = false;
  std::string unit;     ///< Of the ticks, if they are numbers.
  std::string warning;  ///< Why a neutral layer is grey.
  std::string rating;   ///< What the rating means, if the layer predicts it.
  std::string caption;  ///< For a picture: the warning, or else the layer's description and the rating.
  PLAYHEAT_FIELDS(ticks, meanings, passes_low, passes_high, unit, warning, rating, caption)
};

Legend legend_of(const Layer& layer, const ModelCard& card);

struct ScaleEnds {
  float low = 0, high = 1;
  PLAYHEAT_FIELDS(low, high)
};

/// Round ends that hold nearly all of the layer's own values, with zero where it was. Nothing for a layer without a
/// unit, whose ends are part of its meaning, or with nothing to show.
std::optional<ScaleEnds> fitted_ends(const Layer& layer);

/// The layer with that id, or the first if `id` is empty. Throws, listing the layers, if there is none.
const Layer& shown_layer(const Evaluation& evaluation, std::string_view id);

/// The least of 1, 2, 5, 10, 20 and so on, either way, that is at least `value`.
double round_number(double value);

}  // namespace playheat
