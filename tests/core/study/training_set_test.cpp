#include "study/training_set.h"

#include <gmock/gmock.h>

#include "base/parallel.h"
#include "base/statistics.h"
#include "study/stars.h"
#include "study/visits.h"
#include "support/faults.h"
#include "support/simulated.h"

namespace playheat {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Study small_study() {
  static const Study study = testing::simulated_study({.maps = 2, .matches_per_map = 20});
  return study;
}

std::vector<uint8_t> stars_for(const std::vector<std::optional<double>>& ratings) {
  std::vector<Playthrough> playthroughs(ratings.size());
  for (size_t i = 0; i < ratings.size(); ++i) playthroughs[i].rating = ratings[i];
  return stars_of(playthroughs);
}

TEST(Stars, FollowTheKindOfScale) {
  EXPECT_THAT(stars_for({4, std::nullopt, 5, 4}), ElementsAre(4, kUnrated, 5, 4));
  EXPECT_THAT(stars_for({0, 1, 1}), ElementsAre(1, 5, 5));
  EXPECT_THAT(stars_for({-1, 0, 0, 0, 0, 1}), ElementsAre(1, 3, 3, 3, 3, 5));
  EXPECT_THAT(stars_for({900, -70, 0.5, 3, 4, 8, 9, 20, 21, 22}), ElementsAre(5, 1, 1, 2, 2, 3, 3, 4, 4, 5));
}

TEST(TrainingSet, VisitsCarryThePlantedTaste) {
  const TrainingSet set = assemble(small_study(), Trails::discard);
  const std::array tastes{planted_taste(set.sites[0]), planted_taste(set.sites[1])};
  std::vector<double> ratings, averages;
  for (size_t i = 0; i < set.plays.size(); ++i) {
    const Playthrough& playthrough = set.study.playthroughs[i];
    ASSERT_EQ(set.plays[i].visits.empty(), !playthrough.rating);
    ASSERT_EQ(set.plays[i].trail.size(), 0U);
    if (!playthrough.rating) continue;
    double seconds = 0, sum = 0;
    for (const Visit& visit : set.plays[i].visits) {
      seconds += visit.seconds;
      sum += visit.seconds * tastes[playthrough.map][visit.point];
    }
    ASSERT_NEAR(seconds, 31, 3);
    ratings.push_back(*playthrough.rating);
    averages.push_back(sum / seconds);
  }
  EXPECT_GT(spearman(ratings, averages), 0.7);
}

TEST(TrainingSet, IsTheSameAtAnyThreadCount) {
  set_thread_count(1);
  const TrainingSet alone = assemble(small_study(), Trails::keep);
  set_thread_count(5);
  const TrainingSet together = assemble(small_study(), Trails::keep);
  set_thread_count(0);
  EXPECT_EQ(alone.play[1].seconds, together.play[1].seconds);
  EXPECT_EQ(alone.play[1].actions, together.play[1].actions);
  EXPECT_GT(alone.plays.back().trail.size(), 50U);
  EXPECT_EQ(alone.plays.back().trail.points, together.plays.back().trail.points);
}

TEST(TrainingSet, PassesOnWhatWasAssumedOfEachLevel) {
  Study study = small_study();
  for (Level& level : study.levels) level.notices = {"Assumed metres."};
  EXPECT_THAT(assemble(study, Trails::discard).study.notices, ElementsAre("simulated_1, simulated_2: Assumed metres."));
}

TEST(TrainingSet, NamesTheOneMapThatIsMirrored) {
  Study study = testing::simulated_study({.maps = 3, .matches_per_map = 4});
  study.telemetry.for_each_track = [source = study.telemetry.for_each_track](const Telemetry::Visitor& visit) {
    size_t seen = 0;
    source([&](const std::string& id, Track track) {
      const bool on_last_map = seen++ >= 32;
      for (Vec3d& position : track.positions) position.x *= on_last_map ? -1 : 1;
      visit(id, track);
    });
  };
  const std::string message = testing::message_of([&] { assemble(study, Trails::discard); });
  EXPECT_THAT(message, HasSubstr("floor of simulated_3"));
  EXPECT_THAT(message, HasSubstr("\"-x,y,z\""));
}

TEST(Visits, AThinnedTrailKeepsItsTimeAndAverages) {
  Trail trail;
  for (uint32_t point = 0; point < 1000; ++point) {
    trail.times.push_back(0);
    trail.points.push_back(point);
    trail.seconds.push_back(point < 500 ? 1 : 3);
  }
  const std::vector<Visit> visits = visits_of(trail, 40);
  double seconds = 0, early = 0;
  for (const Visit& visit : visits) {
    seconds += visit.seconds;
    early += visit.point < 500 ? visit.seconds : 0;
  }
  EXPECT_EQ(visits.size(), 40U);
  EXPECT_NEAR(seconds, 2000, 0.1);
  EXPECT_NEAR(early, 500, 50);
}

}  // namespace
}  // namespace playheat
