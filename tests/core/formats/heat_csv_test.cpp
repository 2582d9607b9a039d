#include "formats/heat_csv.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "base/text.h"

namespace playheat {
namespace {

Evaluation one_point(Frame frame) {
  return {.frame = frame,
          .floor = {0.75F, {{1.25F, 2, -3.5F}}, {0.5625F}, {0}},
          .layers = {{.id = "enjoyment", .values = {-0.125F}}, {.id = "=kills,", .values = {NAN}}}};
}

TEST(HeatCsv, IsInTheFilesCoordinatesFarFromTheOrigin) {
  EXPECT_EQ(heat_csv(one_point({.up = Up::z, .metres_per_unit = 0.01, .origin = {5e6, 0, 0}})),
            "x,y,z,area,enjoyment,\"'=kills,\"\n500000125.00,350.00,200.00,0.5625,-0.125,\n");
}

TEST(HeatCsv, HasEnoughDigitsForALargeUnit) {
  EXPECT_TRUE(
      heat_csv(one_point({.metres_per_unit = 1000})).ends_with("0.0012500,0.0020000,-0.0035000,0.5625,-0.125,\n"));
}

TEST(HeatCsv, WritesNumbersAsPrintfDoes) {
  Random random(1);
  Evaluation e = one_point({});
  for (int i = 0; i < 3000; ++i) {
    const double near_ten = std::pow(10, i % 15 - 7) * (1 + (i % 7 - 3) * 2e-7);
    const auto value = static_cast<float>(i == 0 ? 0 : i < 300 ? near_ten : near_ten * random.normal());
    e.floor.points[0].x = e.layers[0].values[0] = value;
    const std::string row = text('\n', fixed(value, 4), ",2.0000,-3.5000,0.5625,", shortest(value), ",\n");
    ASSERT_TRUE(heat_csv(e).ends_with(row)) << heat_csv(e) << row;
  }
}

}  // namespace
}  // namespace playheat
