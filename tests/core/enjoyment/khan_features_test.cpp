#include <gmock/gmock.h>

#include "enjoyment/khan/encoding.h"
#include "enjoyment/khan/moments.h"
#include "features/sight_rays.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FloatNear;
using ::testing::Pointwise;

TEST(KhanEncodings, MatchTheGeometryOfAClosedBox) {
  const Site site = site_of(Blockout().box({0, 0, 0}, {30, 6, 12}).spawn({5, 0, 5}));
  const uint32_t point = point_at(site, {5, 0, 4});
  const Vec3 eye = raised(site.floor.points[point], site.player.eye_height);
  const float height = site.player.height;
  Box box;
  for (const Vec3 vertex : site.level.mesh.vertices) box.add(vertex);
  const auto ray_length = [&](Vec3 direction) {
    float nearest = kInfinity;
    for (int axis = 0; axis < 3; ++axis) {
      const float wall = direction[axis] > 0 ? box.high[axis] : box.low[axis];
      if (direction[axis] != 0) nearest = std::min(nearest, (wall - eye[axis]) / direction[axis]);
    }
    return nearest / height;
  };
  const auto clearance = [&](Vec3 place) {
    const Vec3 a = place - box.low, b = box.high - place;
    return std::min({a.x, a.y, a.z, b.x, b.y, b.z}) / height;
  };

  const std::span<const Vec3> rays = sight_directions();
  std::vector<float> distances, logs, spheres, proximities;
  for (const Vec3 ray : rays) {
    distances.push_back(std::min(ray_length(ray), 8.0F));
    logs.push_back(std::log(distances.back()));
  }
  for (const auto [radius, step] : kNestedShells) {
    for (size_t i = 0; i < rays.size(); i += step) spheres.push_back(ray_length(rays[i]) < radius ? 1 : 0);
  }
  for (const auto [radius, step] : kProximityShells) {
    for (size_t i = 0; i < rays.size(); i += step) {
      proximities.push_back(std::max(0.0F, clearance(eye + rays[i] * (radius * height))));
    }
  }
  const auto encoded = [&](Encoding encoding) {
    return encode_geometry(site, {&point, 1}, {.encoding = encoding, .ray_reach = 8}).values;
  };
  EXPECT_THAT(encoded(Encoding::distance), Pointwise(FloatNear(1e-3F), distances));
  EXPECT_THAT(encoded(Encoding::log_distance), Pointwise(FloatNear(1e-3F), logs));
  EXPECT_EQ(encoded(Encoding::spheres), spheres);
  EXPECT_THAT(encoded(Encoding::proximity), Pointwise(FloatNear(1e-3F), proximities));
}

TEST(KhanEncodings, ProximityMeasuresToEdgesAndCorners) {
  const Site site = site_of(Blockout().ground(0, 0, 4, 4).spawn({2, 0, 2}));
  const uint32_t point = point_at(site, {2, 0, 2});
  Box ground;
  for (const Vec3 vertex : site.level.mesh.vertices) ground.add(vertex);
  const Matrix encoded = encode_geometry(site, {&point, 1}, {.encoding = Encoding::proximity});
  const auto [radius, step] = kProximityShells.back();
  // The outer shell's rays come last, and those from the horizon up miss the ground.
  size_t column = encoded.columns;
  for (size_t ray = sight_directions().size() - 1; sight_directions()[ray].y >= 0; ray -= step) {
    const Vec3 target = raised(site.floor.points[point], site.player.eye_height) +
                        sight_directions()[ray] * (radius * site.player.height);
    const Vec3 nearest{std::clamp(target.x, ground.low.x, ground.high.x), ground.low.y,
                       std::clamp(target.z, ground.low.z, ground.high.z)};
    EXPECT_NEAR(encoded(0, --column), distance(target, nearest) / site.player.height, 1e-3);
  }
}

/// Walks along x, dies, respawns far off, stands, and walks along z. One action and one state.
Trail interrupted_trail() {
  return {.times = {0, 2, 4, 6, 20, 22, 24},
          .positions = {{0, 0, 0}, {4, 0, 0}, {8, 0, 0}, {9, 0, 0}, {50, 0, 50}, {50, 0, 50}, {50, 0, 56}},
          .points = {0, 1, 2, kNoPoint, 3, 3, 4},
          .seconds = {1, 2, 1, 0, 1, 2, 1},
          .moved = {0, 1, 1, 0, 0, 1, 1},
          .actions = {0, 1, 0, 10, 0, 0, 100},
          .states = {5, 6, 7, 0, 9, 9, 8}};
}

TEST(KhanSamples, CloseUpARespawnAndKeepTheHeadingWhileStill) {
  const Samples samples = resample(interrupted_trail(), 2);
  const Vec3 east{1, 0, 0}, south{0, 0, 1}, grave{8, 0, 0};
  EXPECT_THAT(samples.positions, ElementsAre(Vec3{}, Vec3{4, 0, 0}, grave, grave, grave, Vec3{8, 0, 6}));
  EXPECT_THAT(samples.headings, ElementsAre(east, east, east, east, south, south));
  EXPECT_THAT(samples.places, ElementsAre(0, 1, 2, 3, 3, 4));
  EXPECT_THAT(samples.states.values, ElementsAre(5, 6, 7, 9, 9, 8));
  EXPECT_THAT(samples.actions.values, ElementsAre(1, 0, 10, 0, 100, 0));
}

TEST(KhanSamples, InterpolateAndLoseNoActionAtAnotherPeriod) {
  const Samples samples = resample(interrupted_trail(), 3);
  EXPECT_THAT(samples.positions, ElementsAre(Vec3{}, Vec3{6, 0, 0}, Vec3{8, 0, 0}, Vec3{8, 0, 0}));
  EXPECT_THAT(samples.actions.values, ElementsAre(1, 10, 0, 100));
  EXPECT_EQ(resample({}, 3).size(), 0U);
}

TEST(KhanWindows, OverlapByHalfAndSurviveAShortPlaythrough) {
  const Windows windows{9, 4};
  ASSERT_EQ(windows.size(), 3U);
  EXPECT_EQ(windows[1], (Window{2, 6}));
  ASSERT_EQ((Windows{3, 50}.size()), 1U);
  EXPECT_EQ((Windows{3, 50}[0]), (Window{0, 3}));
  EXPECT_EQ((Windows{0, 50}.size()), 0U);
}

TEST(KhanWindows, AMotionChunkIsEquation46) {
  const Matrix geometry{5, 1, {10, 11, 12, 13, 14}};
  std::vector<float> chunk(16);
  write_motion_chunk(resample(interrupted_trail(), 2), geometry, {4, 6}, 2, chunk);
  EXPECT_THAT(chunk, ElementsAre(0, 0, -3, 0, 0, 3, 0, 0, 1, 0, 0, 1, 9, 8, 13, 14));
}

TEST(KhanWindows, ABagHoldsSharesOfKindsAndRatesOfActions) {
  const std::vector<uint32_t> kinds{0, 0, 1, 1, 1, 0, 1, 1};
  const Matrix actions{8, 1, {4, 0, 0, 0, 0, 8, 0, 0}};
  EXPECT_THAT(bags_of_kinds({8, 4}, {8, 1}, kinds, 2, actions).values,
              ElementsAre(0.5, 0.5, 1, 0.25, 0.75, 2, 0.25, 0.75, 2));
}

TEST(KhanWindows, NoBagIsEmptyAtAnyLength) {
  for (uint32_t inner = 1; inner < 8; ++inner) {
    for (uint32_t outer = inner + 1; outer < 12; ++outer) {
      for (size_t samples = 1; samples < 30; ++samples) {
        const std::vector<uint32_t> kinds(Windows{samples, inner}.size());
        for (const float share : bags_of_kinds({samples, outer}, {samples, inner}, kinds, 1).values) {
          ASSERT_NEAR(share, 1, 1e-5);
        }
      }
    }
  }
}

TEST(KhanVocabulary, LetsNoBlockWinByItsUnitOrWidth) {
  // Twenty columns of noise in the thousands, and one that is 0 or 0.001.
  Random random(1);
  Matrix chunks = Matrix::zeros(300, 21);
  for (float& value : chunks.values) value = static_cast<float>(1000 * random.normal());
  std::vector<uint32_t> expected;
  for (size_t i = 0; i < chunks.rows; ++i) {
    expected.push_back(i % 3 == 0 ? 1 : 0);
    chunks(i, 20) = 0.001F * static_cast<float>(expected.back());
  }
  const Vocabulary vocabulary = fit_vocabulary(chunks, std::array{ColumnBlock{20}, ColumnBlock{1}}, 2, 1);
  EXPECT_EQ(vocabulary.kinds_of(chunks), expected);
  EXPECT_NEAR(vocabulary.typical(1, 20), 0.001, 1e-6);
}

}  // namespace
}  // namespace playheat::testing
