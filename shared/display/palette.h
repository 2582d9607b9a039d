// The colours of heat, for the page, the GLB and the PNG alike.
#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

/// Colours are 0xRRGGBB, in sRGB. A ramp's are evenly spaced from the legend's low end to its high end, and are mixed
/// linearly in sRGB in between.
struct Palette {
  std::string id;  ///< As in View::palette.
  std::string title;
  std::vector<uint32_t> diverging;
  std::vector<uint32_t> sequential;
  uint32_t neutral = 0;  ///< Of every value on a neutral Scale.
  uint32_t no_data = 0;
  PLAYHEAT_FIELDS(id, title, diverging, sequential, neutral, no_data)
};

/// The first is the default, and is safe for colour-blind users.
const std::vector<Palette>& palettes();
/// The default, if there is none of that name.
const Palette& palette_named(std::string_view id);

/// Red, green and blue from 0 to 1, in sRGB.
Vec3 colour_of(uint32_t rgb);
Vec3 heat_colour(const Palette& palette, const Layer& layer, float value);

}  // namespace playheat
