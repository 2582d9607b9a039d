#include "display/palette.h"

#include <gtest/gtest.h>

namespace playheat {
namespace {

TEST(Palette, SpansTheLegendAndIsGreyWhereThereIsNothingToSay) {
  const Palette& palette = palette_named("thesis");
  Layer layer{.scale = Scale::diverging, .low = -2, .high = 2};
  EXPECT_EQ(heat_colour(palette, layer, -9), colour_of(palette.diverging.front()));
  EXPECT_EQ(heat_colour(palette, layer, 0), colour_of(palette.diverging[2]));
  EXPECT_EQ(heat_colour(palette, layer, 2), colour_of(palette.diverging.back()));
  EXPECT_EQ(heat_colour(palette, layer, NAN), colour_of(palette.no_data));
  layer.scale = Scale::neutral;
  EXPECT_EQ(heat_colour(palette, layer, 2), colour_of(palette.neutral));
}

/// Without red or green cones, what is left is lightness, and blue against yellow.
TEST(Palette, DefaultNeedsNoTellingRedFromGreen) {
  const Palette& palette = palette_named("");
  const auto yellow = [](uint32_t rgb) { return (colour_of(rgb).x + colour_of(rgb).y) / 2; };
  for (size_t i = 1; i < palette.sequential.size(); ++i) {
    EXPECT_GT(yellow(palette.sequential[i]), yellow(palette.sequential[i - 1]) + 0.05F);
  }
  for (size_t i = 0; i < palette.diverging.size() / 2; ++i) {
    const uint32_t low = palette.diverging[i], high = palette.diverging[palette.diverging.size() - 1 - i];
    EXPECT_GT(colour_of(low).z, yellow(low) + 0.1F);
    EXPECT_LT(colour_of(high).z, yellow(high) - 0.1F);
  }
}

}  // namespace
}  // namespace playheat
