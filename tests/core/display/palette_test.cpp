#include "display/palette.h"

#include <gmock/gmock.h>

#include "display/legend.h"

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

std::vector<std::string> meanings_of(const Layer& layer) {
  std::vector<std::string> words;
  std::ranges::transform(legend_of(layer, {}).meanings, std::back_inserter(words), &Tick::label);
  return words;
}

TEST(Legend, SaysWhatItsEndsMeanAndHowFarValuesPassThem) {
  Layer layer{.scale = Scale::diverging,
              .low = -0.5,
              .high = 0.5,
              .low_means = "Cold",
              .zero_means = "Mild",
              .high_means = "Hot",
              .values = {-0.5, NAN, 0.5}};
  EXPECT_THAT(meanings_of(layer), ::testing::ElementsAre("Cold", "Mild", "Hot"));
  layer.values = {-0.7F, 0};
  EXPECT_THAT(meanings_of(layer), ::testing::ElementsAre("Cold, down to −0.7", "Mild", "Hot"));
  layer.values = {0, 2.3F};
  EXPECT_THAT(meanings_of(layer), ::testing::ElementsAre("Cold", "Mild", "Hot, up to +2.3"));
  layer.scale = Scale::neutral;
  EXPECT_THAT(meanings_of(layer), ::testing::IsEmpty());
}

TEST(Legend, FitsALayerWithAUnitToItsValuesButNotToAStray) {
  Layer layer{.unit = "s", .high = 15, .values = {NAN, 400}};
  for (int i = 0; i < 280; ++i) layer.values.push_back(static_cast<float>(i) / 100);
  EXPECT_EQ(fitted_ends(layer).value().fields(), std::tuple(0, 3));
  layer.low = -15;
  EXPECT_EQ(fitted_ends(layer).value().fields(), std::tuple(-3, 3));
  EXPECT_FALSE(fitted_ends({.values = {0.1F}}));
  EXPECT_FALSE(fitted_ends({.unit = "s", .values = {0, NAN}}));
}

}  // namespace
}  // namespace playheat
