#include "base/text.h"
#include "review/levels.h"
#include "review/suggest/suggest.h"

namespace playheat::testing {
namespace {

bool sees(const Site& site, Vec3d a, Vec3d b) {
  return !site.sight.blocked(site.level.frame.to_level(a), site.level.frame.to_level(b));
}

TEST(Edits, ABlockIsAsSolidAsTheSameBoxInTheMesh) {
  const Site marked = site_of(Blockout().yard(20, 8).spawn({2, 0, 4}).mark(block, {9, 0, 0}, {10, 3, 6}));
  const Site built = site_of(Blockout().yard(20, 8).spawn({2, 0, 4}).box({9, 0, 0}, {10, 3, 6}));
  EXPECT_FALSE(sees(marked, {2, 1, 4}, {18, 1, 4}));
  EXPECT_NEAR(floor_area(marked), floor_area(built), 2);
  EXPECT_NEAR(seconds_between(marked, {2, 0, 1}, {18, 0, 1}), seconds_between(built, {2, 0, 1}, {18, 0, 1}), 0.2);
}

TEST(Edits, AnOpeningIsADoorwayWithAFloorAndJambs) {
  // The wall is too thick to jump, and has no ground under it. The opening is flush, loose, or sunk in the floor.
  for (const auto& [margin, bottom] : {std::pair(0.0, 0.0), std::pair(0.7, 0.0), std::pair(0.7, -0.2)}) {
    for (const bool reversed : {false, true}) {
      Blockout level =
          Blockout().ground(0, 0, 8, 10).ground(14, 0, 22, 10).box({8, -5, 0}, {14, 4, 10}).spawn({2, 0, 5});
      if (reversed) std::ranges::reverse(level.scene.indices);
      const Site site = site_of(level.mark(opening, {8 - margin, bottom, 4}, {14 + margin, 2.5, 6}));
      SCOPED_TRACE(text(margin, ' ', bottom, ' ', reversed ? "reversed" : ""));
      EXPECT_NEAR(seconds_between(site, {2, 0, 5}, {20, 0, 5}), 18 / 5.5, 0.25);
      EXPECT_NEAR(floor_area(site), 160 + 12, 12);
      EXPECT_TRUE(site.traps.empty());
      EXPECT_TRUE(sees(site, {2, 1, 5}, {20, 1, 5}));
      EXPECT_FALSE(sees(site, {2, 3, 5}, {20, 3, 5}));
      EXPECT_FALSE(sees(site, {11, 1, 5}, {11, 1, 8}));
      EXPECT_FALSE(sees(site, {11, 1, 5}, {11, 3, 5}));
    }
  }
}

TEST(Edits, AnOpeningThroughAFloorIsAHole) {
  Blockout storeys = Blockout().yard(12, 12, 8).box({0, 3, 0}, {12, 3.3, 12}).spawn({2, 3.3, 2});
  EXPECT_FALSE(has_floor(site_of(storeys), {6, 0, 6}));
  EXPECT_TRUE(has_floor(site_of(storeys.mark(opening, {5, 2.9, 5}, {7, 5, 7})), {6, 0, 6}));
}

/// Reviews each suggestion afresh. Returns those for `id`.
std::vector<Suggestion> cures_for(const Blockout& faulty, FindingId id) {
  Level level = faulty.level();
  const Review before = review_site(find_site(level, {}));
  EXPECT_THAT(finding_ids(before), ::testing::HasSubstr(name_of(id)));
  const auto finding = std::ranges::find(before.findings, id, &Finding::id);
  if (finding == before.findings.end()) return {};
  const std::vector<Suggestion> suggestions = suggest(level, {}, {.only = *finding});
  EXPECT_FALSE(suggestions.empty()) << name_of(id);
  for (const Suggestion& suggestion : suggestions) {
    level.markers = suggestion.markers;
    const Review after = review_site(find_site(level, {}));
    EXPECT_THAT(finding_ids(after), ::testing::Not(::testing::HasSubstr(name_of(id)))) << suggestion.summary;
    EXPECT_EQ(count_findings(after, Severity::error), 0U) << suggestion.summary;
  }
  return suggestions;
}

TEST(Suggestions, CureTheCommonFaultsHoweverTheLevelIsTurned) {
  for (const double degrees : {0, 27, 45}) {
    SCOPED_TRACE(degrees);
    const auto turned = [&](Blockout level) { return level.move(degrees, {100, 7, -40}); };
    cures_for(turned(arena().box({13, 0, 0}, {14.5, 10, 12})), FindingId::teams_apart);
    cures_for(turned(arena().spawn({2, 0, 1}, "red").spawn({28, 0, 1}, "blue").spawn({28, 0, 11}, "blue")),
              FindingId::spawn_exposed);
    cures_for(turned(arena().mark(objective, {8, 0, 2})), FindingId::unfair);
    cures_for(turned(arena_with_pit().mark(objective, {15, 0, 4})), FindingId::trap);
  }
}

TEST(Suggestions, BridgeAGapAndOpenTheWayToAnExitOrAKey) {
  cures_for(Blockout().ground(0, 0, 10, 8).ground(17, 0, 27, 8).spawn({2, 0, 2}, "a").spawn({25, 0, 5}, "b"),
            FindingId::teams_apart);
  cures_for(three_rooms().box({20, 0, 4}, {20.3, 4, 6}).mark(MarkerKind::exit, {28, 0, 5}),
            FindingId::objective_unreachable);
  Blockout level = three_rooms();
  cures_for(named(locked(level, "gold", 10), key, "gold", {15, 0, 5}), FindingId::key_locked);
}

TEST(Suggestions, OfferStepsAsWellAsALadder) {
  std::string summaries;
  for (const Suggestion& one :
       cures_for(arena_with_pit().mark(objective, {15, 0, 9}).mark(item, {3, 3, 1}), FindingId::trap))
    summaries += one.summary;
  EXPECT_THAT(summaries, ::testing::AllOf(::testing::HasSubstr("ladder"), ::testing::HasSubstr("steps")));
}

TEST(Suggestions, KeepAMirror) {
  const Blockout level = Blockout().yard(24, 12).spawn({2, 0, 4}, "red").spawn({22, 0, 4}, "blue");
  for (const Suggestion& suggestion : cures_for(level, FindingId::spawn_exposed)) {
    const auto middle = [](const Marker& one) { return is_box(one.kind) ? (one.at + one.to) / 2 : one.at; };
    for (const Marker& marker : suggestion.markers) {
      const Vec3d image{24 - middle(marker).x, middle(marker).y, middle(marker).z};
      EXPECT_TRUE(std::ranges::any_of(suggestion.markers, [&](const Marker& other) {
        return other.kind == marker.kind && distance(middle(other), image) < 0.02;
      })) << suggestion.summary;
    }
  }
}

}  // namespace
}  // namespace playheat::testing
