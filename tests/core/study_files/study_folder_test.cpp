#include "study/example_folder.h"
#include "study/stars.h"
#include "study_files/scratch_study.h"
#include "support/simulated.h"

namespace playheat::cli {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class StudyFolder : public testing::ScratchStudy {
 protected:
  void rate(std::string_view column, const std::array<const char*, 3>& cells) const {
    put("playthroughs.csv",
        text("playthrough;map;", column, "\n3;lanes;", cells[2], "\n1;arena;", cells[0], "\n2;arena;", cells[1], '\n'));
  }

  std::vector<uint8_t> stars(const std::string& column = "rating") const {
    return stars_of(read({column}).playthroughs);
  }

  std::vector<std::string> fact_names(const StudyOptions& options = {}) const {
    std::vector<std::string> names;
    for (const Fact& fact : read(options).facts) names.push_back(fact.name);
    return names;
  }
};

TEST_F(StudyFolder, RatingsOfEveryKind) {
  rate("rating", {"4 stars", "n/a", "★★☆☆☆"});
  EXPECT_THAT(stars(), ElementsAre(4, kUnrated, 2));
  rate("Rating", {"Like", "dislike", ""});
  EXPECT_THAT(stars(), ElementsAre(5, 1, kUnrated));
  rate("rating", {"-7,5", "88", "0,25"});
  EXPECT_THAT(stars(), ElementsAre(1, 5, 3));
  rate("quit", {"true", "false", "false"});
  EXPECT_THAT(stars("quit"), ElementsAre(1, 5, 5));
  describe(R"(, "rating_lower_is_better": true)");
  rate("rating", {"1", "2", "5"});
  EXPECT_THAT(stars(), ElementsAre(5, 4, 1));
  describe(R"(, "columns": {"rating": "mood"}, "rating_order": ["bored", "fine", "hooked"])");
  rate("mood", {"Hooked", "bored", "fine"});
  EXPECT_THAT(stars(), ElementsAre(5, 1, 3));
}

TEST_F(StudyFolder, ACodeForNoAnswerIsNotTakenForARating) {
  put("telemetry/all.csv", text(kTelemetry, "4,0,6,0,6,0,70\n"));
  const auto with_last = [&](int rating) {
    put("playthroughs.csv", text("playthrough,map,rating\n1,arena,5\n2,arena,3\n3,lanes,2\n4,lanes,", rating));
    return complaint();
  };
  EXPECT_THAT(with_last(-1), HasSubstr("line 5: rating is \"-1\", but the other ratings are 1 to 5"));
  EXPECT_THAT(with_last(99), HasSubstr("\"99\""));
  EXPECT_EQ(with_last(6), "");
  EXPECT_EQ(with_last(0), "");
  EXPECT_THAT(read().notices, ::testing::Contains(HasSubstr("0 was taken as the lowest")));
}

TEST_F(StudyFolder, AMeaningDescribesOnlyItsOwnColumn) {
  put("playthroughs.csv", "playthrough,map,rating,planted_a,fun,quit\n1,arena,5,4,3,0\n");
  describe(
      R"(, "rating_meaning": "A proxy, not an opinion: kills per minute, in fifths.", "ratings": {"fun": "Fun, by survey."})");
  EXPECT_EQ(read().rating_label, "Proxy: kills per minute");
  EXPECT_EQ(read({"planted_a"}).rating_label, "Planted: planted_a");
  EXPECT_THAT(read({"planted_a"}).rating_meaning, Not(HasSubstr("kills")));
  EXPECT_EQ(read({"fun"}).rating_meaning, "Fun, by survey.");
  EXPECT_THAT(read({"quit"}).rating_label, HasSubstr("Proxy"));
}

TEST_F(StudyFolder, NoRatingLeaksInAsAFactOrAWin) {
  put("playthroughs.csv",
      "playthrough,map,match,player,Skill,team,won,rating,planted_a,kills\n1,arena,7,p,3,red,win,5,4,9\n2,arena,7,q,,"
      "blue,0,1,2,3\n3,lanes,7,p,2,red,,2,2,0\n");
  EXPECT_THAT(fact_names(), ElementsAre("skill", "team"));
  EXPECT_THAT(fact_names({"planted_a"}), ElementsAre("skill", "team"));
  EXPECT_THAT(fact_names({"skill"}), ElementsAre("team"));
  EXPECT_THAT(fact_names({.extra_facts = {"kills"}}), ElementsAre("kills", "skill", "team"));
  const std::vector<Playthrough> all = read().playthroughs;
  EXPECT_THAT((std::array{all[0].won, all[1].won, all[2].won}), ElementsAre(true, false, std::nullopt));
  EXPECT_THAT((std::array{all[0].match, all[1].match, all[2].match}), ElementsAre(0, 0, 1));
  EXPECT_THAT((std::array{all[0].player, all[1].player, all[2].player}), ElementsAre(0, 1, 0));
  describe(R"(, "facts": ["kills"])");
  EXPECT_THAT(fact_names(), ElementsAre("kills"));
  describe("");
  rate("won", {"1", "0", "1"});
  EXPECT_FALSE(read({"won"}).playthroughs[0].won.has_value());
}

TEST_F(StudyFolder, NamesIgnoreCaseInAnyScript) {
  describe(R"(, "facts": ["team", "роль"])");
  drop("levels/lanes.obj");
  put("levels/Арена.obj", read_text(folder_ / "levels/arena.obj"));
  put("playthroughs.csv",
      "playthrough,map,rating,team,РОЛЬ\n1,arena,5,Red,Медик\n2,arena,1,red,танк\n3,АРЕНА,2,blue,МЕДИК\n");
  const Study study = read();
  EXPECT_THAT(study.facts.at(0).labels, ElementsAre("Red", "Red", "blue"));
  EXPECT_THAT(study.facts.at(1).labels, ElementsAre("Медик", "танк", "Медик"));
}

TEST_F(StudyFolder, PairsMayStandInForRatings) {
  put("playthroughs.csv", "playthrough,map\n1,arena\n2,arena\n3,lanes\n");
  EXPECT_EQ(read().rating_column, "") << "routes need no opinions";
  put("pairs.csv", "Other,Preferred\n1,3\n1,2\n2,2\n1,77\n");
  const Study study = read();
  ASSERT_EQ(study.pairs.size(), 2U);
  EXPECT_EQ(study.playthroughs[study.pairs[1].preferred].id, "3");
  EXPECT_EQ(study.playthroughs[study.pairs[1].other].id, "1");
  EXPECT_THAT(study.notices, ElementsAre(HasSubstr("line 5: Preferred is \"77\""), HasSubstr("with itself")));
  EXPECT_EQ(read({.excluded_maps = {"lanes"}}).pairs.size(), 1U);
}

TEST_F(StudyFolder, NothingOfAnExcludedMapIsRead) {
  put("levels/lanes.markers.csv", "not a table");
  put("telemetry/lanes.csv", "playthrough,time,x,y,z,kills,health\n3,never,,,\n");
  const Study study = read({.excluded_maps = {"Lanes"}});
  EXPECT_EQ(study.levels.size(), 1U);
  EXPECT_THAT(study.notices, ElementsAre());
  EXPECT_THAT(complaint({.excluded_maps = {"lames"}}), HasSubstr("the study's maps are \"arena\", \"lanes\""));
}

TEST_F(StudyFolder, AMapWithNoFileIsLeftOutAndAMapNameIsNeverAPath) {
  put("playthroughs.csv",
      "playthrough,map,rating\n1,ARENA,5\n1,ARENA,5\n2,arena.obj,1\n3,http://example.invalid/tower,2\n");
  const Study study = read();
  EXPECT_EQ(study.levels.size(), 1U);
  EXPECT_EQ(study.playthroughs.size(), 2U);
  EXPECT_THAT(study.notices, ElementsAre(HasSubstr("1 repeated row"), HasSubstr("Left out 1 playthrough:")));
}

TEST_F(StudyFolder, AMeshIsTakenBeforeTheSourceAndPackageBesideIt) {
  put("levels/arena.map", "not read");
  put("levels/arena.zip", "not read");
  EXPECT_EQ(read().levels.size(), 2U);
}

TEST_F(StudyFolder, PlaythroughsMayBeParquet) {
  drop("playthroughs.csv");
  export_rows("playthroughs.parquet",
              "SELECT DISTINCT playthrough, 'arena' AS map, -playthrough / 2 AS rating FROM rows", "FORMAT parquet");
  EXPECT_THAT(stars(), ElementsAre(5, 3, 1));
}

TEST_F(StudyFolder, MistakesAreNamedWithTheirPlace) {
  rate("rating", {"5", "great", "1"});
  EXPECT_THAT(complaint(), HasSubstr("playthroughs.csv: line 4: rating is \"great\""));
  rate("rating", {"5", "like", "1"});
  EXPECT_THAT(complaint(), HasSubstr("one scale"));
  rate("rating", {"", "", ""});
  EXPECT_EQ(read().rating_column, "");
  put("playthroughs.csv", "playthrough,map,rating\n1,arena,5\n1,lanes,5\n");
  EXPECT_THAT(complaint(), HasSubstr("line 3: playthrough is \"1\", as on line 2, but with another map"));
  put("playthroughs.csv", "playthrough,map,rating\na,arena,5\n");
  EXPECT_THAT(complaint(), HasSubstr("are not those of the playthroughs table"));
  describe(R"(, "telemetry_axis": "x,z,y")");
  EXPECT_THAT(complaint(),
              HasSubstr("study.json: there is no setting \"telemetry_axis\". Did you mean telemetry_axes?"));
  describe(R"(, "facts": 3)");
  EXPECT_THAT(complaint(), HasSubstr("facts must be a list"));
}

TEST_F(StudyFolder, TheExampleReadsBackAndOverwritesNothing) {
  const SimulatedStudy simulated = simulate_study({.maps = 2, .matches_per_map = 3});
  EXPECT_THAT(testing::message_of([&] { write_example(folder_, simulated); }), HasSubstr("not an empty folder"));
  EXPECT_EQ(read().playthroughs.size(), 3U);
  write_example(folder_ / "example", simulated);
  const Study study = read_study(DiskFiles(), folder_ / "example", {});
  EXPECT_EQ(stars_of(study.playthroughs),
            stars_of(testing::simulated_study({.maps = 2, .matches_per_map = 3}).playthroughs));
  EXPECT_EQ(study.player, Player{});
  EXPECT_EQ(study.levels[1].markers, simulated.levels[1].markers);
  EXPECT_THAT(study.rating_label, HasSubstr("Simulated"));
  EXPECT_THAT(study.notices, ElementsAre());
}

}  // namespace
}  // namespace playheat::cli
