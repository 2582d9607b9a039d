#include "features/place.h"

#include <gtest/gtest.h>

#include "base/statistics.h"
#include "features/sight_rays.h"
#include "play/predict_play.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

TEST(Shape, MatchesDistancesToTheWallsOfABoxWorkedOutDirectly) {
  const Vec3d size{14, 5, 9};
  const Site site = site_of(Blockout().box({}, size).spawn({3, 0, 3}));
  const std::vector<float> shape = cast_sight(site).shape;
  const double height = site.player.height;
  for (uint32_t point = 0; point < site.floor.size(); point += 17) {
    const Vec3d eye = site.level.frame.to_file(raised(site.floor.points[point], site.player.eye_height));
    for (size_t ring = 0; ring < kRingDegrees.size(); ++ring) {
      std::vector<double> logs;
      for (const Vec3 direction : sight_directions().subspan(ring * kHeadingsPerRing, kHeadingsPerRing)) {
        double reach = 1e9;
        for (int axis = 0; axis < 3; ++axis) {
          if (direction[axis] != 0)
            reach = std::min(reach, ((direction[axis] > 0 ? size[axis] : 0) - eye[axis]) / direction[axis]);
        }
        logs.push_back(std::log(reach / height + 0.1));
      }
      const float* own = &shape[point * kShapeFeatures.size() + 4 * ring];
      EXPECT_NEAR(own[0], mean(logs), 2e-3);
      EXPECT_NEAR(own[1], std::ranges::min(logs), 2e-3);
      EXPECT_NEAR(own[2], std::ranges::max(logs), 2e-3);
      EXPECT_NEAR(own[3], standard_deviation(logs) * std::sqrt(15.0 / 16), 2e-3);
    }
    EXPECT_NEAR(shape[point * kShapeFeatures.size() + feature_index("headroom")], std::log((5 - eye.y) / height + 0.1),
                2e-3);
  }
}

TEST(Flow, ABalconyOverTheMainRouteSeesMoreTrafficThanAClosetBesideIt) {
  Blockout level = Blockout().yard(40, 14, 8).spawn({2, 0, 7}).mark(MarkerKind::objective, {38, 0, 7});
  level.box({16, 0, 0}, {24, 3, 2}).mark(MarkerKind::ladder, {15.7, 0, 1}, {15.7, 3, 1});
  level.box({12, 0, 10}, {28, 8, 10.2}).box({12, 0, 10.2}, {12.2, 8, 14}).box({27.8, 0, 11.5}, {28, 8, 14});
  const Site site = site_of(level);
  const RouteMap map(site);
  const std::vector<float> features = predict_play(map, usual_modes()[0], cast_sight(site)).place_features;
  const auto at = [&](Vec3d place, std::string_view name) {
    return features[point_at(site, place) * kFeatureCount + feature_index(name)];
  };
  const Vec3d balcony{20, 3, 1.5}, closet{16, 0, 12}, route{20, 0, 6};
  EXPECT_GT(at(balcony, "seen_near"), at(closet, "seen_near") + 1);
  EXPECT_GT(at(balcony, "height_over_seen"), at(route, "height_over_seen") + 0.2);
  EXPECT_GT(at(route, "traffic"), at(balcony, "traffic") + 0.5);
  EXPECT_GT(at({4, 0, 7}, "to_objective"), at(route, "to_objective"));
}

TEST(Flow, DistancesToMarkersThatALevelLacksAreUnknown) {
  const Site site = site_of(Blockout().yard(12, 9));
  const RouteMap map(site);
  const std::vector<float> features = predict_play(map, usual_modes()[0], cast_sight(site)).place_features;
  for (size_t i = 0; i < kFeatureCount; ++i) {
    EXPECT_EQ(std::isnan(features[i]), i == feature_index("to_objective") || i == feature_index("from_spawn"))
        << feature_at(i).name;
  }
}

}  // namespace
}  // namespace playheat::testing
