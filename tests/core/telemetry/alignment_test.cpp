#include "telemetry/align/alignment.h"

#include <gmock/gmock.h>

#include "routes/sample_paths.h"
#include "support/faults.h"
#include "telemetry/count/play_counts.h"
#include "telemetry/walks.h"

namespace playheat {
namespace {

using testing::Blockout;
using testing::count_play;
using ::testing::HasSubstr;

/// Players who roam the whole floor, in the air for a quarter of their rows.
Telemetry roaming(const Site& site) {
  const RouteMap routes(site);
  const PathSampler sampler = route_chain(routes, {Habits{}});
  Random random(1);
  std::vector<Track> tracks;
  for (int i = 0; i < 30; ++i) {
    const Path path = sampler(random, 40);
    std::vector<Vec3d> positions;
    for (size_t step = 0; step < path.points.size(); ++step) {
      if (path.times[step] < static_cast<float>(positions.size())) continue;
      const double jump = random.below(4) == 0 ? random.uniform(0.2, 1) : 0;
      positions.push_back(testing::file_position(site, path.points[step]) +
                          Vec3d{random.uniform(-0.3, 0.3), jump, random.uniform(-0.3, 0.3)});
    }
    tracks.push_back(testing::track_through(positions));
  }
  return testing::telemetry_of(tracks);
}

const Site& crooked_hall() {
  static const Site site = find_site(Blockout()
                                         .yard(40, 24)
                                         .box({0, 0, 10}, {25, 4, 24})
                                         .box({30, 0, 14}, {40, 0.9, 20})
                                         .spawn({5, 0, 5})
                                         .move(0, {-12, 2, -6})
                                         .level(),
                                     Player{});
  return site;
}

Telemetry moved_by(const Telemetry& telemetry, const Axes& axes) {
  std::vector<Track> tracks = testing::tracks_of(telemetry);
  for (Track& track : tracks) std::ranges::transform(track.positions, track.positions.begin(), axes);
  return testing::telemetry_of(tracks);
}

/// As read with the user's `setting`.
Telemetry with_axes(const Telemetry& logged, std::string_view setting) {
  Telemetry telemetry = moved_by(logged, parse_axes(setting));
  telemetry.axes = parse_axes(setting);
  return telemetry;
}

std::string complaint(const Site& site, const Telemetry& telemetry) {
  return testing::message_of([&] { count_play(site, telemetry); });
}

std::string offered_in(const std::string& message) {
  constexpr std::string_view kFlag = "--telemetry-axes=";
  const size_t flag = message.find(kFlag), start = flag + kFlag.size();
  return flag == std::string::npos ? message : message.substr(start, message.find(", or", start) - start);
}

/// The setting that is offered for telemetry that was put through `fault`.
std::string cure(const Site& site, std::string_view fault) {
  const std::string message = complaint(site, moved_by(roaming(site), parse_axes(fault)));
  return message.empty() ? "none needed" : offered_in(message);
}

TEST(Alignment, NamesTheFlipSwapOrScaleThatFits) {
  EXPECT_EQ(cure(crooked_hall(), "x,y,z"), "none needed");
  EXPECT_EQ(cure(crooked_hall(), "-x,y,z"), "-x,y,z");
  EXPECT_EQ(cure(crooked_hall(), "x,-z,y"), "x,z,-y");
  EXPECT_EQ(cure(crooked_hall(), "100x,100z,100y"), "0.01x,0.01z,0.01y");
}

TEST(Alignment, FindsTheHeightOfACamera) {
  EXPECT_NEAR(parse_axes(cure(crooked_hall(), "x,y+1.6,z")).offset.y, -1.6, 0.03);
}

TEST(Alignment, CatchesAMirrorOnANearlySymmetricLevel) {
  const Site site = find_site(Blockout()
                                  .yard(30, 30)
                                  .box({4, 0, 6}, {10, 4, 12})
                                  .box({17, 0, 22}, {21, 4, 26})
                                  .spawn({15, 0, 15})
                                  .move(0, {-15, 0, -15})
                                  .level(),
                              Player{});
  EXPECT_EQ(cure(site, "x,y,z"), "none needed");
  EXPECT_EQ(cure(site, "x,y,-z"), "x,y,-z");
  EXPECT_EQ(complaint(site, with_axes(moved_by(roaming(site), parse_axes("x,y,-z")), "x,y,z")), "");
}

TEST(Alignment, CatchesShrunkenTelemetryOnOpenGround) {
  const Site site = find_site(Blockout().yard(40, 30).spawn({15, 0, 15}).move(0, {-10, 0, -10}).level(), Player{});
  EXPECT_EQ(cure(site, "0.01x,0.01y,0.01z"), "100x,100y,100z");
}

TEST(Alignment, SaysWhenSymmetryLeavesAChoice) {
  const Site site = find_site(Blockout().yard(40, 20).spawn({15, 0, 15}).move(0, {-20, 3, -10}).level(), Player{});
  EXPECT_THAT(complaint(site, moved_by(roaming(site), parse_axes("x,z,y"))), HasSubstr("symmetric"));
}

TEST(Alignment, AWrongSettingIsCorrectedAsAWhole) {
  const Telemetry logged = moved_by(roaming(crooked_hall()), parse_axes("-x,z,y"));
  const std::string offered = offered_in(complaint(crooked_hall(), with_axes(logged, "x,z,y")));
  EXPECT_EQ(offered, "-x,z,y");
  EXPECT_EQ(count_play(crooked_hall(), with_axes(logged, offered)).samples,
            count_play(crooked_hall(), roaming(crooked_hall())).samples);
}

/// How far from the truth the offered setting leaves the corners of the hall.
double error_of_cure(const Site& site, std::string_view fault) {
  const Axes both = parse_axes(fault).then(parse_axes(cure(site, fault)));
  return std::max(distance(both({-12, 2, -6}), Vec3d{-12, 2, -6}), distance(both({28, 2, 18}), Vec3d{28, 2, 18}));
}

TEST(Alignment, FindsAnotherOrigin) {
  for (const char* fault : {"x+2.5,y,z", "x-9,y,z+4", "x+300000,y-20,z", "-0.01x+0.3,0.01y+0.02,0.01z-0.1"})
    EXPECT_LT(error_of_cure(crooked_hall(), fault), 0.4)
        << complaint(crooked_hall(), moved_by(roaming(crooked_hall()), parse_axes(fault)));
}

TEST(Alignment, LeavesOutALogOfAnotherLevel) {
  std::vector<Track> tracks = testing::tracks_of(roaming(crooked_hall()));
  for (uint32_t i = 0; i < tracks.size(); ++i) {
    tracks[i].files = {i % 3};
    if (i % 3 == 1) std::ranges::transform(tracks[i].positions, tracks[i].positions.begin(), parse_axes("z,y,x"));
  }
  Telemetry telemetry = testing::telemetry_of(tracks);
  telemetry.files = {{"a.csv"}, {"b.csv"}, {"c.csv"}};
  EXPECT_FALSE(fit_playtest(crooked_hall(), telemetry));
  EXPECT_EQ(testing::tracks_of(telemetry).size(), 20U);
  EXPECT_THAT(telemetry.files[1].refusal, HasSubstr("another level"));
}

TEST(Alignment, NoticesTicksOnlyWhereTheUnitIsAssumed) {
  for (const float rate : {1.0F, 20.0F, 60.0F, 128.0F}) {
    for (const Clock clock : {Clock::seconds, Clock::whole_numbers, Clock::ticks}) {
      std::vector<Track> tracks = testing::tracks_of(roaming(crooked_hall()));
      for (Track& track : tracks) {
        track.clock = clock;
        for (float& time : track.times) time *= rate;
      }
      Telemetry telemetry = testing::telemetry_of(tracks);
      const auto misfit = fit_playtest(crooked_hall(), telemetry);
      ASSERT_EQ(misfit.has_value(), clock == Clock::ticks || (clock == Clock::whole_numbers && rate > 1)) << rate;
      if (misfit && rate > 1) {
        EXPECT_NEAR(std::log2(*misfit->tick_rate / rate), 0, 1) << rate;
      }
    }
  }
}

TEST(Alignment, StopsWhenNothingFits) {
  std::vector<Track> tracks = testing::tracks_of(roaming(crooked_hall()));
  for (Track& track : tracks) {
    for (Vec3d& position : track.positions) position.y += 30 + position.x / 2;
  }
  const auto error = testing::error_of([&] { count_play(crooked_hall(), testing::telemetry_of(tracks)); });
  ASSERT_TRUE(error);
  EXPECT_EQ(error->fault(), Fault::telemetry_off_floor);
  EXPECT_THAT(error->what(), HasSubstr("another origin"));
}

TEST(Alignment, NoticesMilliseconds) {
  std::vector<Track> tracks = testing::tracks_of(roaming(crooked_hall()));
  for (Track& track : tracks) {
    for (float& time : track.times) time *= 1000;
  }
  EXPECT_THAT(complaint(crooked_hall(), testing::telemetry_of(tracks)), HasSubstr("time_unit"));
}

TEST(Axes, ReadBackAndRefuseNonsense) {
  EXPECT_EQ(parse_axes(" -X, 2*z - 1 ,y")({1, 2, 3}), (Vec3d{-1, 5, 2}));
  EXPECT_EQ(format_axes(parse_axes("-0.01y+3,z,x-0.5")), "-0.01y+3,z,x-0.5");
  for (const char* setting : {"x,y", "x,x,z", "x,y,w", "0x,y,z", "x2,y,z", "x,y,z,x", "xy,y,z"}) {
    EXPECT_EQ(testing::fault_of([&] { parse_axes(setting); }), Fault::bad_input) << setting;
  }
}

}  // namespace
}  // namespace playheat
