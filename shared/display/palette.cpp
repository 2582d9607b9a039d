#include "display/palette.h"

namespace playheat {

const std::vector<Palette>& palettes() {
  constexpr uint32_t kNeutral = 0x9a9da3, kNoData = 0x5c616b;
  static const std::vector<Palette> all{
      {.id = "safe",
       .title = "Colour-blind safe",
       .diverging = {0x1f4394, 0x2f6fbd, 0x5fa0d6, 0xa8cde4, 0xf3eedd, 0xf9cd86, 0xf29e41, 0xdb6420, 0xa82c14},
       .sequential = {0x272e78, 0x4b3b92, 0x75459a, 0xa44f94, 0xcf5f7e, 0xee7e5f, 0xfaa84d, 0xfcd463, 0xfbf6b0},
       .neutral = kNeutral,
       .no_data = kNoData},
      {.id = "thesis",
       .title = "Red, yellow, green",
       .diverging = {0xd2222a, 0xf08a2c, 0xf8e646, 0x93c940, 0x16963c},
       .sequential = {0xd2222a, 0xf08a2c, 0xf8e646, 0x93c940, 0x16963c},
       .neutral = kNeutral,
       .no_data = kNoData}};
  return all;
}

const Palette& palette_named(std::string_view id) {
  const auto found = std::ranges::find(palettes(), id, &Palette::id);
  return found == palettes().end() ? palettes().front() : *found;
}

Vec3 colour_of(uint32_t rgb) {
  const auto channel = [&](unsigned shift) { return static_cast<float>((rgb >> shift) & 255U) / 255; };
  return {channel(16), channel(8), channel(0)};
}

Vec3 heat_colour(const Palette& palette, const Layer& layer, float value) {
  if (std::isnan(value)) return colour_of(palette.no_data);
  if (layer.scale == Scale::neutral) return colour_of(palette.neutral);
  const auto& ramp = layer.scale == Scale::diverging ? palette.diverging : palette.sequential;
  const float share = (value - layer.low) / (layer.high - layer.low);
  const float along = (share > 0 ? std::min(share, 1.0F) : 0) * static_cast<float>(ramp.size() - 1);
  const size_t stop = std::min(static_cast<size_t>(along), ramp.size() - 2);
  const float mix = along - static_cast<float>(stop);
  return colour_of(ramp[stop]) * (1 - mix) + colour_of(ramp[stop + 1]) * mix;
}

}  // namespace playheat
