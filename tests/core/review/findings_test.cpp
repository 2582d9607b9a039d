#include "base/error.h"
#include "review/levels.h"
#include "review/rules.h"

namespace playheat::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string ids(const Blockout& level, const Rules& rules = {}) { return finding_ids(review_of(level, rules)); }

TEST(Findings, AFairArenaHasNoneAndItsTimingsAreItsDistances) {
  Blockout level = arena();
  const Review review = review_of(named(level, objective, "hill", {15, 0, 6}));
  EXPECT_EQ(finding_ids(review), "");
  EXPECT_EQ(review.favours, std::nullopt);
  ASSERT_EQ(review.timings.size(), 2U);
  // Round the screen's corner, with the body's radius to spare.
  const double metres = std::hypot(2, 2.35) + 0.5 + std::hypot(10.5, 2.35);
  for (const Timing& timing : review.timings) EXPECT_NEAR(timing.seconds.value(), metres / 5.5, 0.1 * metres / 5.5);
}

TEST(Findings, TeamsThatAreWalledOrMoatedApartCannotMeet) {
  EXPECT_EQ(ids(arena().box({14, 0, 0}, {15, 10, 12})), "teams_apart");
  EXPECT_THAT(ids(arena(3).box({0, 0, 0}, {11, 3, 12}).box({19, 0, 0}, {30, 3, 12})), HasSubstr("teams_apart"));
}

TEST(Findings, APitIsAnErrorForWhatItHoldsOrWhereItLies) {
  const auto trap = [](const Blockout& level) { return review_of(level).findings.at(0); };
  EXPECT_THAT(trap(arena_with_pit().spawn({15, 0, 6}, "red")).message,
              ::testing::ContainsRegex("A spawn of red is on [56][0-9] m"));
  EXPECT_EQ(trap(arena_with_pit().mark(objective, {15, 0, 6})).severity, Severity::error);
  EXPECT_EQ(trap(arena_with_pit()).severity, Severity::error);
  Blockout free_for_all = arena_with_pit();
  for (Marker& marker : free_for_all.markers) marker.team = "";
  EXPECT_EQ(trap(free_for_all).severity, Severity::warning);
  EXPECT_EQ(ids(arena_with_pit().mark(ladder, {11.5, 0, 6}, {10.5, 3, 6})), "");
}

TEST(Findings, ADropFromASpawnOrOnToAnExitIsNoTrap) {
  const auto ledge = [](double width) {
    return Blockout().yard(24, 8, 9).box({0, 0, 0}, {width, 3, 8}).spawn({2, 3, 4});
  };
  EXPECT_EQ(ids(ledge(4)), "");
  EXPECT_EQ(ids(ledge(20)), "trap");
  EXPECT_EQ(ids(ledge(20).mark(MarkerKind::exit, {22, 0, 4})), "");
  // However large, floor from which the exit can't be reached is a trap.
  EXPECT_THAT(ids(ledge(8).mark(MarkerKind::exit, {7, 3, 4})), HasSubstr("trap"));
}

TEST(Findings, ASpawnOnAGratingStandsOnIt) {
  Blockout level = arena_with_pit();
  for (int i = 0; i < 16; ++i) level.box({11 + 0.5 * i, 2.9, 2}, {11.35 + 0.5 * i, 3, 10});
  EXPECT_THAT(ids(level.spawn({15.42, 3.5, 6}, "red")), Not(HasSubstr("trap")));
}

TEST(Findings, KeysAreFetchedInOrderOrReported) {
  const auto with_keys = [](double first, double second) {
    Blockout level = three_rooms().mark(MarkerKind::exit, {28, 0, 5});
    named(named(locked(locked(level, "red", 10), "blue", 20), key, "red", {first, 0, 1}), key, "blue", {second, 0, 9});
    return review_of(level);
  };
  const Review sound = with_keys(2, 12);
  EXPECT_EQ(finding_ids(sound), "");
  const double metres = 4 + std::hypot(8, 3.5) + std::hypot(2, 4.5) + std::hypot(8, 3.5) + 8;
  EXPECT_NEAR(sound.timings.at(0).seconds.value(), metres / 5.5, 0.1 * metres / 5.5);
  std::vector<std::string> events;
  for (const PaceStep& step : sound.pacing) {
    if (!step.event.empty()) events.push_back(step.event);
  }
  EXPECT_THAT(events, ::testing::ElementsAre("red key", "red lock", "blue key", "blue lock", "exit"));

  const Review own = with_keys(15, 12);
  EXPECT_EQ(count_findings(own, Severity::error), 2U);
  EXPECT_THAT(own.findings.at(0).message, HasSubstr("The red key is behind its own lock"));
  EXPECT_EQ(own.timings.at(0).seconds, std::nullopt);
  Blockout keyless = three_rooms();
  EXPECT_THAT(review_of(locked(keyless, "gold", 10)).findings.at(0).message, HasSubstr("The gold lock has no key"));
}

TEST(Findings, ALeadIsUnfairUnlessTheOtherTeamHasItsLike) {
  Blockout level = arena().mark(objective, {8, 0, 2});
  EXPECT_EQ(review_of(level).favours, "red");
  EXPECT_EQ(review_of(level.mark(objective, {22, 0, 10})).favours, std::nullopt);
  EXPECT_EQ(review_of(named(level, item, "armour_red", {6, 0, 10})).favours, "red");
  EXPECT_EQ(review_of(named(level, item, "armour_blue", {24, 0, 10})).favours, std::nullopt);
  EXPECT_EQ(review_of(named(level, item, "quad", {24, 0, 2})).favours, "blue");
}

TEST(Findings, DefendersAreMeantToArriveFirst) {
  const auto site_at = [](double x) {
    Blockout level = arena().mark(objective, {x, 0, 2});
    level.markers[0].team = "attackers";
    level.markers[1].team = "defenders";
    return review_of(level).favours;
  };
  EXPECT_EQ(site_at(23), std::nullopt);
  EXPECT_EQ(site_at(13), "attackers");
}

TEST(Findings, OnlyEnemiesExposeASpawn) {
  EXPECT_EQ(ids(arena().spawn({2, 0, 7}, "red")), "");
  EXPECT_EQ(ids(arena().spawn({2, 0, 1}, "red").spawn({28, 0, 1}, "blue")), "spawn_exposed");
  EXPECT_EQ(ids(arena().spawn({50, 0, 1}, "red")), "spawn_off_floor");
}

TEST(Findings, ABareFieldLacksCoverAndHasALongSightLine) {
  Blockout field = Blockout().yard(90, 14).spawn({2, 0, 7}).mark(MarkerKind::exit, {88, 0, 7});
  EXPECT_EQ(ids(field), "no_cover long_sightline");
  for (int i = 1; i < 9; ++i) field.box({10.0 * i, 0, i % 2 * 6.0}, {10.0 * i + 1, 3, i % 2 * 6.0 + 8});
  EXPECT_EQ(ids(field), "");
}

TEST(Findings, AnObjectiveWithOneDoorHasASingleEntrance) {
  const auto hut = [](double back_wall) {
    Blockout level = arena().mark(objective, {15, 0, 9.5}).box({11, 0, 6}, {14, 4, 6.3}).box({16, 0, 6}, {19, 4, 6.3});
    return level.box({11, 0, 6}, {11.3, 4, back_wall}).box({18.7, 0, 6}, {19, 4, back_wall});
  };
  EXPECT_EQ(ids(hut(12)), "single_entrance");
  EXPECT_EQ(ids(hut(10)), "");
  EXPECT_THAT(ids(arena().mark(objective, {0.5, 0, 0.5})), Not(HasSubstr("single_entrance")));
}

TEST(Findings, AWingWithNothingInItIsUnusedAndNamed) {
  Blockout level = Blockout().yard(24, 30).box({0, 0, 5}, {10, 4, 12}).box({13, 0, 5}, {24, 4, 12});
  named(level.spawn({2, 0, 2}).mark(MarkerKind::exit, {22, 0, 2}), area, "Garden", {0, 0, 12}, {24, 0, 30});
  EXPECT_THAT(review_of(level).findings.at(0).message, ::testing::ContainsRegex("No route .* m² of floor in Garden"));
  EXPECT_THAT(ids(level.mark(item, {4, 0, 26}).mark(item, {20, 0, 26})), Not(HasSubstr("unused_area")));
}

TEST(Findings, ARoomWithNoDoorIsSealedButASolidBlockIsNot) {
  EXPECT_EQ(ids(three_rooms().box({20, 0, 4}, {20.3, 4, 6})), "sealed_room");
  EXPECT_EQ(ids(three_rooms().box({22, 0, 1}, {29, 3, 9})), "");
}

TEST(Rules, SetThresholdsAndSeveritiesAndDismissByPlace) {
  const Blockout level = arena().mark(objective, {8, 0, 2});
  EXPECT_EQ(ids(level, parse_rules(R"({"unfair": {"seconds": 4}})")), "");
  EXPECT_EQ(ids(level, parse_rules(R"({"unfair": "off"})")), "");
  EXPECT_EQ(count_findings(review_of(level, parse_rules(R"({"Unfair": "Error"})")), Severity::error), 1U);
  const auto dismissed_at = [&](int x) {
    const Rules rules =
        parse_rules(text(R"({"dismissed": [{"id": "unfair", "reason": "Meant", "x": )", x, R"(, "y": 0, "z": 2}]})"));
    return review_of(level, parse_rules(format_rules(rules))).findings.at(0).dismissed;
  };
  EXPECT_EQ(dismissed_at(9), "Meant");
  EXPECT_EQ(dismissed_at(20), std::nullopt);
}

TEST(Rules, ThatAreWrongNameTheirFault) {
  for (const auto& [json, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"unfiar": "off"})", "\"unfiar\""},
           {R"({"no_covers": "off"})", "Did you mean no_cover?"},
           {R"({"unfair": "fatal"})", "unfair: there is no severity \"fatal\""},
           {R"({"unfair": {"metres": 2}})", "It takes severity and seconds"},
           {R"({"unfair": {"seconds": -1}})", "from 0 up"},
           {R"({"dismissed": [{"id": "trap"}]})", "dismissal 1: it needs an id and a reason"},
           {R"({"dismissed": [{"id": "trap", "reason": "", "x": 1}]})", "all of x, y and z"}}) {
    EXPECT_THAT([&] { parse_rules(json); }, ::testing::ThrowsMessage<Error>(HasSubstr(cause))) << json;
  }
}

TEST(Ruler, GivesDistanceSightAndTheWalkEachWay) {
  const Site site = site_of(arena_with_pit());
  const auto between = [&](Vec3d a, Vec3d b) {
    return measure_between(site, site.level.frame.to_level(a), site.level.frame.to_level(b));
  };
  const Measurement along = between({2, 3, 1}, {24, 3, 1}), down = between({2, 3, 6}, {15, 0, 6});
  EXPECT_NEAR(along.metres, 22, 0.01);
  EXPECT_NEAR(along.seconds.value(), 4, 0.2);
  EXPECT_TRUE(along.in_sight);
  EXPECT_FALSE(down.in_sight);
  EXPECT_TRUE(down.seconds && !down.seconds_back);
}

}  // namespace
}  // namespace playheat::testing
