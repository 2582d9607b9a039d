#include <gmock/gmock.h>

#include "base/archive.h"
#include "base/parallel.h"
#include "base/statistics.h"
#include "enjoyment/khan/khan.h"
#include "support/faults.h"
#include "support/floors.h"

namespace playheat::testing {
namespace {

constexpr double kYardLength = 36, kYardDepth = 8;

/// A yard with a roof over a third of it.
Site partly_roofed(double roof_start, double degrees = 0, Vec3d offset = {}) {
  return site_of(Blockout()
                     .yard(kYardLength, kYardDepth)
                     .box({roof_start, 3, 0}, {roof_start + 12, 3.3, kYardDepth})
                     .spawn({1, 0, 1})
                     .move(degrees, offset));
}

double x_in_file(const Site& site, Vec3 point) { return site.level.frame.to_file(point).x; }

/// Simulated players pace about one spot, under the roof or not, and like the roof.
TrainingSet roof_lovers() {
  TrainingSet set;
  Random random(1);
  for (const double roof_start : {0.0, 12.0}) {
    const Site& site = set.sites.emplace_back(partly_roofed(roof_start));
    for (uint32_t i = 0; i < 40; ++i) {
      const double start = 12.0 * (i % 3);
      Trail trail;
      for (int second = 0; second < 24; ++second) {
        const uint32_t point = point_at(site, {start + random.uniform(1, 11), 0, random.uniform(1, 7)});
        trail.times.push_back(static_cast<float>(second));
        trail.positions.push_back(site.floor.points.at(point));
        trail.points.push_back(point);
        trail.seconds.push_back(1);
        trail.moved.push_back(1);
        trail.actions.push_back(start == roof_start && random.below(2) == 0 ? 1 : 0);
      }
      set.study.playthroughs.push_back({.map = static_cast<uint32_t>(set.sites.size() - 1),
                                        .match = static_cast<uint32_t>(set.plays.size()),
                                        .rating = start == roof_start ? 5 : 1});
      set.plays.push_back({.trail = std::move(trail)});
    }
  }
  return set;
}

std::vector<uint32_t> numbers_from(uint32_t first, uint32_t count) {
  std::vector<uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

PathSampler aimless_walks(const Site& site) {
  return [&site](Random& random, float seconds) {
    Path path{{random.below(site.floor.size())}, {0}};
    while (path.times.back() < seconds) {
      const std::span<const Edge> edges = site.graph.from(path.points.back());
      path.points.push_back(edges[random.below(edges.size())].to);
      path.times.push_back(path.times.back() + 0.5F);
    }
    return path;
  };
}

class KhanMethod : public ::testing::TestWithParam<Method> {
 protected:
  static const TrainingSet& set() {
    static const TrainingSet shared = roof_lovers();
    return shared;
  }
  static KhanModel trained(const std::vector<uint32_t>& playthroughs, const TrainingSet& on = set()) {
    return train_khan(on, playthroughs, GetParam(), default_khan_settings(GetParam(), on, playthroughs), 1);
  }
};

TEST_P(KhanMethod, PaintsThePlantedTasteOnAnUnseenLevel) {
  const KhanModel model = from_bytes<KhanModel>(to_bytes(trained(numbers_from(0, 80))));
  check(model);
  const Site site = partly_roofed(17);
  const std::vector<float> heat = paint_khan(model, site, aimless_walks(site), 2000, 1);
  std::vector<double> roofed, open;
  for (size_t point = 0; point < heat.size(); ++point) {
    const double from_middle = std::abs(x_in_file(site, site.floor.points[point]) - 23);
    if (from_middle < 4) roofed.push_back(heat[point]);
    if (from_middle > 9) open.push_back(heat[point]);
  }
  EXPECT_GT(mean(roofed), 0.7);
  EXPECT_LT(mean(open), -0.3);
}

TEST_P(KhanMethod, PaintsATurnedAndMovedLevelTheSame) {
  const KhanModel model = trained(numbers_from(0, 12));
  const Site site = partly_roofed(17), moved = partly_roofed(17, 123, {5000, 40, -700});
  EXPECT_THAT(paint_khan(model, moved, aimless_walks(moved), 300, 1),
              ::testing::Pointwise(::testing::FloatNear(1e-3F), paint_khan(model, site, aimless_walks(site), 300, 1)));
}

TEST_P(KhanMethod, ForecastsHeldOutRatingsByEveryRule) {
  std::vector<uint32_t> fitted, held_out;
  for (uint32_t i = 0; i < 80; ++i) (i % 4 == 0 ? held_out : fitted).push_back(i);
  const std::vector<RatingForecast> forecasts = forecast_ratings(trained(fitted), set(), held_out);
  ASSERT_EQ(forecasts.size(), 4U);
  for (const RatingForecast& forecast : forecasts) {
    int right_side = 0, right_answer = 0;
    for (size_t i = 0; i < held_out.size(); ++i) {
      const bool liked = set().study.playthroughs[held_out[i]].rating == 5;
      right_side += (forecast.stars[i] > 3) == liked ? 1 : 0;
      right_answer += (forecast.good[i] == 1) == liked ? 1 : 0;
    }
    // Of 20, where the commonest answer gets 13.
    EXPECT_GE(right_side, 17) << forecast.name;
    EXPECT_GE(right_answer, 17) << forecast.name;
  }
}

TEST_P(KhanMethod, DependsOnNeitherThreadsNorOtherPlaythroughs) {
  TrainingSet altered = set();
  for (uint32_t i = 60; i < 80; ++i) {
    altered.study.playthroughs[i].rating = 3;
    altered.plays[i] = altered.plays[40];
  }
  set_thread_count(1);
  const Bytes alone = to_bytes(trained(numbers_from(0, 60)));
  set_thread_count(3);
  EXPECT_EQ(to_bytes(trained(numbers_from(0, 60), altered)), alone);
  set_thread_count(0);
}

TEST_P(KhanMethod, CopesWithEveryEncodingAndWithPlaythroughsShorterThanAWindow) {
  TrainingSet sparse = set();
  sparse.plays[1] = {};
  sparse.study.playthroughs[2].rating.reset();
  const std::vector<uint32_t> few = numbers_from(0, 6);
  for (const Encoding encoding : {Encoding::proximity, Encoding::spheres, Encoding::distance, Encoding::log_distance}) {
    KhanSettings settings = thesis_khan_settings(GetParam());
    settings.encoding = encoding;
    settings.motion_window = 2;
    const KhanModel model = train_khan(sparse, few, GetParam(), settings, 1);
    check(model);
    const std::vector<double> scores = khan_place_scores(model, sparse, few);
    EXPECT_EQ(scores[1], 0);
    EXPECT_GT(scores[0], scores[4]) << name_of(encoding);
    EXPECT_EQ(forecast_ratings(model, sparse, few)[0].stars.size(), few.size());
  }
}

TEST_P(KhanMethod, SaysWhyItCannotLearn) {
  EXPECT_THAT(message_of([] { trained({1, 2}); }), ::testing::HasSubstr("rated alike"));
  EXPECT_THAT(message_of([] { train_khan(set(), numbers_from(0, 9), GetParam(), {.moment_window = 3}, 1); }),
              ::testing::HasSubstr("windows"));
}

TEST_P(KhanMethod, ADamagedModelIsRefusedOrPaintsFiniteHeat) {
  const KhanModel model = trained(numbers_from(0, 12));
  const std::vector<void (*)(KhanModel&)> faults{
      [](KhanModel& m) { m.method = m.method == Method::pre ? Method::wsl : Method::pre; },
      [](KhanModel& m) { m.settings.period = NAN; },
      [](KhanModel& m) { m.settings.moment_window = 0; },
      [](KhanModel& m) { m.settings.encoding = Encoding::proximity; },
      [](KhanModel& m) { m.state_count = 7; },
      [](KhanModel& m) { m.coder.behaviours.centres.values.pop_back(); },
      [](KhanModel& m) { m.kind_ratings(0, 0) = -1; },
      [](KhanModel& m) { m.geometry_network.network.layers.pop_back(); },
      [](KhanModel& m) { m.mean_stars = kInfinity; }};
  for (const auto spoil : faults) {
    KhanModel spoilt = model;
    spoil(spoilt);
    EXPECT_EQ(fault_of([&] { check(spoilt); }), Fault::damaged);
  }
  KhanModel huge = model;
  for (DenseLayer& layer : huge.geometry_network.network.layers) {
    for (float& weight : layer.weights.values) weight = std::copysign(3e38F, weight);
  }
  check(huge);
  EXPECT_TRUE(all_finite(paint_khan(huge, set().sites[0], aimless_walks(set().sites[0]), 3, 1)));
}

INSTANTIATE_TEST_SUITE_P(Both, KhanMethod, ::testing::Values(Method::pre, Method::wsl),
                         [](const auto& info) { return std::string(name_of(info.param)); });

}  // namespace
}  // namespace playheat::testing
