#include "display/heat_surface.h"

#include <gtest/gtest.h>

#include "base/archive.h"
#include "base/parallel.h"
#include "base/random.h"
#include "support/painted.h"

namespace playheat::testing {
namespace {

/// Looks at the heat from just above places in the file's coordinates.
class HeatProbe {
 public:
  explicit HeatProbe(Evaluation evaluation) : evaluation_(std::move(evaluation)), surface_(heat_surface(evaluation_)) {
    std::vector<Triangle> triangles(surface_.mesh.triangle_count());
    for (size_t i = 0; i < triangles.size(); ++i) triangles[i] = surface_.mesh.triangle(i);
    caster_ = RayCaster(triangles);
  }

  /// NaN unless heat lies within 5 mm of the place.
  double operator()(Vec3d place) const {
    const Vec3 p = evaluation_.frame.to_level(place);
    const Hit hit = caster_.cast(raised(p, 0.005F), {0, -1, 0}, 0.01F);
    if (!hit) return NAN;
    const Triangle t = surface_.mesh.triangle(hit.triangle);
    double value = 0;
    for (size_t k = 0; k < 3; ++k) {
      value += area_normal({p, t[(k + 1) % 3], t[(k + 2) % 3]}).y / area_normal(t).y *
               surface_.value_at(surface_.mesh.indices[3 * hit.triangle + k], evaluation_.layers[0].values);
    }
    return value;
  }

 private:
  Evaluation evaluation_;
  HeatSurface surface_;
  RayCaster caster_;
};

TEST(HeatSurface, CoversFloorAndTreadsUpToTheWallsAndNothingElse) {
  const HeatProbe heat(painted(galleried_yard().level(), ripples));
  Random random(1);
  for (int i = 0; i < 4000; ++i) {
    const double x = random.uniform(0.01, 13.99), z = random.uniform(0.01, 9.99);
    const bool on_stairs = x > 6 && x < 10 && z < 2;
    // The mesh is snapped to about a millimetre.
    if (std::abs(std::remainder(x - 6, 0.4)) < 0.002 || std::abs(z - 2) < 0.002) continue;
    const double y = on_stairs ? 0.25 * std::ceil((x - 6) / 0.4) : 0;
    ASSERT_NEAR(heat({x, y, z}), ripples({x, y, z}), 0.15) << x << ' ' << z;
    ASSERT_EQ(std::isnan(heat({x, 2.5, z})), x < 10 && y != 2.5) << x << ' ' << z;
    ASSERT_TRUE(std::isnan(heat({x, -0.3, z})) && std::isnan(heat({x, 2.3, z}))) << "undersides " << x << ' ' << z;
  }
  EXPECT_TRUE(std::isnan(heat({-0.05, 0, 5})));
}

TEST(HeatSurface, KeepsAnEvenGradientEven) {
  const Field slope = [](Vec3d p) { return p.x / 60 - p.z / 90; };
  const Evaluation evaluation = painted(Blockout().yard(60, 50).spawn({2, 0, 2}).level(), slope);
  ASSERT_GT(std::ranges::max(evaluation.floor.coarseness), 0);
  const HeatProbe heat(evaluation);
  Random random(2);
  for (int i = 0; i < 3000; ++i) {
    const Vec3d place{random.uniform(2, 58), 0, random.uniform(2, 48)};
    ASSERT_NEAR(heat(place), slope(place), 0.006) << place.x << ' ' << place.z;
  }
}

TEST(HeatSurface, UsesAFineTerrainsOwnTriangles) {
  const auto ground = [](double x, double z) { return Vec3d{x, std::sin(x / 5) + std::cos(z / 3), z}; };
  Blockout hills;
  for (int i = 0; i < 50 * 50; ++i) {
    const int x = i % 50, z = i / 50;
    hills.quad(ground(x, z), ground(x, z + 1), ground(x + 1, z + 1), ground(x + 1, z));
  }
  const Field slope = [](Vec3d p) { return p.x / 50; };
  const Evaluation evaluation = painted(hills.spawn(ground(2, 2)).level(), slope);
  EXPECT_LT(heat_surface(evaluation).mesh.triangle_count(), 2 * evaluation.mesh.triangle_count());
  const HeatProbe heat(evaluation);
  for (int i = 0; i < 46 * 46; ++i) {
    const int x = 2 + i % 46, z = 2 + i / 46;
    const Vec3d middle = (ground(x, z) + ground(x, z + 1) + ground(x + 1, z + 1)) / 3;
    ASSERT_NEAR(heat(middle), slope(middle), 0.01) << x << ' ' << z;
  }
}

TEST(HeatSurface, StopsDeadAtAWallWithNoThickness) {
  const auto wall_x = [](double z) { return 4.1 + 0.37 * z; };
  Blockout blockout;
  blockout.yard(12, 10).quad({wall_x(0), 0, 0}, {wall_x(10), 0, 10}, {wall_x(10), 4, 10}, {wall_x(0), 4, 0});
  const Field sides = [&](Vec3d p) { return p.x < wall_x(p.z) ? -1 : 1; };
  const HeatProbe west_only(painted(blockout.spawn({1, 0, 5}).level(), sides));
  const HeatProbe both(painted(blockout.spawn({11, 0, 5}).level(), sides));
  for (int i = 1; i < 200; ++i) {
    const double z = 0.05 * i;
    ASSERT_NEAR(both({wall_x(z) - 0.02, 0, z}), -1, 1e-3) << z;
    ASSERT_NEAR(both({wall_x(z) + 0.02, 0, z}), 1, 1e-3) << z;
    ASSERT_TRUE(std::isnan(west_only({wall_x(z) + 0.02, 0, z}))) << z;
  }
}

TEST(HeatSurface, KeepsStoreysApart) {
  const HeatProbe heat(painted(galleried_yard().level(), [](Vec3d p) { return p.y > 1 ? 1 : -1; }));
  for (const double x : {10.02, 12.0, 13.9}) {
    EXPECT_NEAR(heat({x, 0, 6}), -1, 1e-3);
    EXPECT_NEAR(heat({x, 2.5, 6}), 1, 1e-3);
  }
}

TEST(HeatSurface, InventsFloorOnClipAndLeavesGapsInALayer) {
  Blockout blockout;
  blockout.ground(0, 0, 5, 6).box({5, -1, 0}, {12, 0, 6}, "player_clip").spawn({2, 0, 3});
  const HeatProbe heat(painted(blockout.level(), [](Vec3d p) { return p.x < 3 ? NAN : 0.5; }));
  EXPECT_NEAR(heat({9.1, 0, 3.1}), 0.5, 1e-4);
  EXPECT_TRUE(std::isnan(heat({1.1, 0, 3.1})));
}

TEST(HeatSurface, FacesUpAndIsTheSameAtAnyThreadCount) {
  const Evaluation evaluation = painted(galleried_yard().ground(-70, -70, -1, 70).spawn({-9, 0, 0}).level(), ripples);
  const HeatSurface surface = heat_surface(evaluation);
  for (size_t i = 0; i < surface.mesh.triangle_count(); ++i) ASSERT_GT(area_normal(surface.mesh.triangle(i)).y, 0);
  set_thread_count(1);
  EXPECT_TRUE(to_bytes(heat_surface(evaluation)) == to_bytes(surface));
  set_thread_count(0);
}

}  // namespace
}  // namespace playheat::testing
