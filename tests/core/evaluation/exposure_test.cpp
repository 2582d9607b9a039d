#include <gtest/gtest.h>

#include "base/random.h"
#include "evaluation/sight_layers.h"
#include "geometry/viewpoint.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

/// A wall parts it unequally, and each crate's top is an island of floor.
Blockout crate_yard(int crates_across, double spacing) {
  const double width = crates_across * spacing, wall = 0.3 * width + 0.2;
  Blockout level = Blockout().yard(width, width).box({wall, 0, 0}, {wall + 0.3, 4, width - 4}).spawn({0.5, 0, 0.5});
  for (int x = 0; x < crates_across; ++x) {
    for (int z = 0; z < crates_across; ++z)
      level.box({x * spacing + 1.5, 0, z * spacing + 1.5}, {x * spacing + 3, 0.8, z * spacing + 3});
  }
  return level;
}

TEST(Exposure, IsWithin15PercentOfBruteForceAt95PercentOfPlaces) {
  for (const Blockout& yard : {crate_yard(20, 4), crate_yard(10, 50)}) {
    const Site site = site_of(yard);
    const std::vector<float> exposures = sight_layers(site, find_views(site)).front().values;
    const auto eye_at = [&](size_t point) { return raised(site.floor.points[point], site.player.eye_height); };
    Random random(1);
    int near = 0;
    for (int trial = 0; trial < 40; ++trial) {
      const uint32_t place = random.below(site.floor.size());
      Blockers recent;
      double area = 0;
      for (size_t other = 0; other < site.floor.size(); ++other)
        area += site.sight.blocked(eye_at(place), eye_at(other), recent) ? 0 : site.floor.areas[other];
      near += std::abs(exposures[place] / area - 1) < 0.15 ? 1 : 0;
    }
    EXPECT_GE(near, 38) << site.floor.size() << " points";
  }
}

TEST(Viewpoint, AgreesWithRaysAndHidesOnlyBoxesThatAreHidden) {
  Random random(2);
  const auto anywhere = [&] { return Vec3d{random.uniform(-9, 9), random.uniform(-9, 9), random.uniform(-9, 9)}; };
  Blockout blockout;
  for (int i = 0; i < 12; ++i) {
    const Vec3d corner = anywhere();
    // Twisted quads too, whose halves may overlap as seen.
    blockout.box(corner, corner + anywhere() / 2).quad(anywhere(), anywhere(), anywhere(), anywhere());
  }
  const Level level = blockout.level();
  const RayCaster caster(level.mesh.triangles());
  int dismissed = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const Vec3 eye = level.frame.to_level(anywhere());
    Viewpoint viewpoint(caster, eye);
    for (int i = 0; i < 300; ++i) {
      const Vec3 target = level.frame.to_level(anywhere() * 2), half{0.5F, 0.3F, 0.7F};
      ASSERT_EQ(viewpoint.sees(target), !caster.blocked(eye, target));
      if (!viewpoint.is_in_shadow(target, half)) continue;
      ++dismissed;
      for (const Vec3 way : {half, -half, Vec3{half.x, -half.y, half.z}, Vec3{-half.x, half.y, half.z}})
        ASSERT_TRUE(caster.blocked(eye, target + way));
    }
  }
  EXPECT_GT(dismissed, 1000);
}

}  // namespace
}  // namespace playheat::testing
