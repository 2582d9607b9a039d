#include "telemetry/trail.h"

#include <gmock/gmock.h>

#include <numeric>

#include "telemetry/count/play_counts.h"
#include "telemetry/walks.h"

namespace playheat {
namespace {

using testing::count_play;
using ::testing::ElementsAre;
using testing::file_position;
using ::testing::HasSubstr;
using testing::telemetry_of;
using testing::track_through;

/// A long yard with a balcony that has a spawn, a shelf that nobody can reach, and a wall across most of it.
const Site& long_yard() {
  static const Site site = find_site(testing::Blockout()
                                         .yard(60, 12, 10)
                                         .box({0, 3, 0}, {6, 3.3, 6})
                                         .box({52, 7, 0}, {60, 7.3, 8})
                                         .box({30, 0, 0}, {30.3, 10, 9})
                                         .spawn({10, 0, 6})
                                         .spawn({3, 3.3, 3})
                                         .level(),
                                     Player{});
  return site;
}

double height_under(Vec3d feet) {
  const uint32_t point = lay_trail(long_yard(), track_through({feet})).points[0];
  return point == kNoPoint ? -1 : file_position(long_yard(), point).y;
}

double total_near(std::span<const float> values, Vec3d place) {
  double total = 0;
  for (uint32_t point = 0; point < values.size(); ++point) {
    if (distance(file_position(long_yard(), point), place) < 1) total += values[point];
  }
  return total;
}

TEST(Trail, AirborneRowsFallToTheFloorBeneath) {
  EXPECT_NEAR(height_under({20, 6, 6}), 0, 0.01);
  EXPECT_NEAR(height_under({3, 5, 3}), 3.3, 0.01);
  EXPECT_NEAR(height_under({3, 1.1, 3}), 0, 0.01);
}

TEST(Trail, ARowOnAnUnreachableShelfIsNotPutOnTheStoreyBelow) { EXPECT_EQ(height_under({56, 7.3, 4}), -1); }

TEST(Trail, CorpsesRespawnsTeleportsAndGapsAreNotMovement) {
  Track track = track_through(
      {{8, 0, 6}, {12, 0, 6}, {13, 0, 6}, {10, 0, 6}, {14, 0, 6}, {50, 0, 6}, {48, 0, 6}, {47, 0, 6}, {45, 0, 6}});
  track.alive[2] = 0;
  track.times[7] = 100;
  track.times[8] = 101;
  track.respawns = {8};
  const Trail trail = lay_trail(long_yard(), track);
  EXPECT_THAT(trail.moved, ElementsAre(0, 1, 0, 0, 1, 0, 1, 0, 0));
  EXPECT_THAT(trail.seconds, ElementsAre(1, 1, 0, 1, 1, 1, 1, 1, 1));
  EXPECT_EQ(trail.points[2], kNoPoint);
}

TEST(Trail, RowsWeighByTimeAtAnyRate) {
  // Ten seconds in each of two places, logged at 20 Hz and then at 1 Hz.
  Track track = track_through(std::vector<Vec3d>(200, {10, 0, 6}), 0.05F);
  for (int second = 10; second <= 20; ++second) {
    track.times.push_back(static_cast<float>(second));
    track.positions.push_back({13, 0, 6});
    track.alive.push_back(1);
  }
  const PlayCounts play = count_play(long_yard(), telemetry_of({track}));
  EXPECT_NEAR(total_near(play.seconds, {10, 0, 6}), 10, 0.1);
  EXPECT_NEAR(total_near(play.seconds, {13, 0, 6}), 10, 0.1);
}

TEST(Trail, RowsOfOneTimeShareIt) {
  Track track = track_through(std::vector<Vec3d>(4, {10, 0, 6}));
  track.times = {0, 1, 1, 2};
  EXPECT_THAT(lay_trail(long_yard(), track).seconds, ElementsAre(1, 0.5, 0.5, 1));
}

TEST(PlayCounts, ADeathCountsWhereThePlayerLastLived) {
  Track track = track_through({{20, 0, 6}, {24, 0, 6}, {24, 0, 9}, {10, 0, 6}, {14, 0, 6}});
  track.alive[2] = 0;
  track.times[4] = 60;
  track.actions = {0, 0, 1, 0, 5};
  const PlayCounts play = count_play(long_yard(), telemetry_of({track}, {"deaths"}));
  EXPECT_EQ(total_near(play.actions[0], {24, 0, 6}), 1);
  EXPECT_EQ(std::accumulate(play.actions[0].begin(), play.actions[0].end(), 0.0), 1);
  EXPECT_THAT(play.tally.notices(), ElementsAre(HasSubstr("1 of dead players"), HasSubstr("1 gap")));
}

TEST(FloorClusters, NeverSpanAWallOrTwoStoreys) {
  const std::vector<uint32_t> cluster_of = cluster_floor(long_yard());
  std::map<uint32_t, Vec3d> first_of;
  for (uint32_t point = 0; point < cluster_of.size(); ++point) {
    const Vec3d here = file_position(long_yard(), point),
                first = first_of.emplace(cluster_of[point], here).first->second;
    ASSERT_NEAR(here.y, first.y, 0.1);
    ASSERT_TRUE(here.z > 6 || first.z > 6 || (here.x < 30) == (first.x < 30));
  }
}

TEST(CountedChain, TurnsAsOftenAsPlayersDid) {
  const Vec3d fork{18, 0, 6}, left{13, 0, 6}, right{23, 0, 6};
  std::vector<Track> tracks(3, track_through({fork, left}));
  tracks.push_back(track_through({fork, right}));
  const PathSampler sampler = counted_chain(long_yard(), count_play(long_yard(), telemetry_of(tracks)));
  Random random(1);
  double from_fork = 0, to_left = 0;
  for (int i = 0; i < 4000; ++i) {
    const Path path = sampler(random, 5);
    if (distance(file_position(long_yard(), path.points.front()), fork) > 1) continue;
    ASSERT_NEAR(path.times.back(), 1, 1e-4);
    ++from_fork;
    to_left += distance(file_position(long_yard(), path.points.back()), left) < 1;
  }
  EXPECT_NEAR(from_fork / 4000, 0.5, 0.03);
  EXPECT_NEAR(to_left / from_fork, 0.75, 0.03);
}

TEST(CountedChain, GoesRoundWalls) {
  const Site& site = long_yard();
  const Track to_and_fro = track_through({{28.5, 0, 7}, {32, 0, 7}, {28.5, 0, 7}});
  Random random(1);
  const Path path = counted_chain(site, count_play(site, telemetry_of({to_and_fro})))(random, 6);
  EXPECT_NEAR(path.times.back(), 6, 0.3);
  for (size_t i = 1; i < path.points.size(); ++i) {
    EXPECT_FALSE(site.sight.blocked(raised(site.floor.points[path.points[i - 1]], 1),
                                    raised(site.floor.points[path.points[i]], 1)));
  }
}

}  // namespace
}  // namespace playheat
