// Learning from marked moments and paintings. Every opinion here is planted.
#include <gmock/gmock.h>

#include "base/statistics.h"
#include "enjoyment/additive/paint.h"
#include "study/visits.h"
#include "support/faults.h"
#include "support/simulated.h"
#include "validation/train.h"
#include "validation/validate.h"

namespace playheat {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// Sixteen testers walk each of three maps, and give no ratings.
struct Walks {
  Walks() : set(assemble(testing::simulated_study({.maps = 3, .matches_per_map = 4}), Trails::keep)) {
    set.study.walked = true;
    set.study.facts.clear();
    for (uint32_t i = 0; i < set.plays.size(); ++i) {
      Playthrough& playthrough = set.study.playthroughs[i];
      playthrough = {.id = playthrough.id, .map = playthrough.map, .match = i, .player = i % 16};
      set.plays[i].visits = visits_of(set.plays[i].trail, SIZE_MAX);
    }
    for (const Site& site : set.sites) tastes.push_back(planted_taste(site));
    features = StudyPlay(set, usual_modes(), Earlier::modes).features;
  }

  /// The most open of a few moments, or the least for a `sign` of -1, marked up to two seconds late.
  MarkedMoment mark(uint32_t playthrough, float sign, Random& random) const {
    const Trail& trail = set.plays[playthrough].trail;
    const auto taste = [&](size_t row) {
      return sign * tastes[set.study.playthroughs[playthrough].map][trail.points[row]];
    };
    size_t best = random.below(trail.size());
    for (int i = 0; i < 5; ++i)
      best = std::ranges::max(best, static_cast<size_t>(random.below(trail.size())), {}, taste);
    const Feeling feeling{trail.times[best] + random.uniform(0, 2), sign};
    return marks_of({}, trail, {&feeling, 1}).at(0);
  }

  /// Marks of these signs in every playthrough of the first `maps`.
  TrainingSet marked(std::initializer_list<float> signs, uint32_t maps = 2) const {
    TrainingSet copy = set;
    Random random(1);
    for (uint32_t i = 0; i < 16 * maps; ++i) {
      for (const float sign : signs) copy.plays[i].marks.push_back(mark(i, sign, random));
    }
    return copy;
  }

  /// On the last map, which has no opinions.
  double recovery(const Model& model) const {
    const std::vector<float> heat = paint_additive(*model.additive, set.sites[2], features[2]).effect;
    return spearman(std::vector<double>(heat.begin(), heat.end()),
                    std::vector<double>(tastes[2].begin(), tastes[2].end()));
  }

  TrainingSet set;
  std::vector<std::vector<float>> tastes, features;
};

const Walks& walks() {
  static const Walks made;
  return made;
}

const Model& taught() {
  static const Model model = train_model(walks().marked({1, -1, 1, -1}), {});
  return model;
}

TEST(Marks, TeachATasteWithNoRatings) {
  const ModelCard& card = taught().card;
  EXPECT_GT(walks().recovery(taught()), 0.8);
  EXPECT_TRUE(card.held_out.beats_chance);
  EXPECT_EQ(card.marks, 128U);
  EXPECT_THAT(card.likes, Contains("wide open"));
  EXPECT_THAT(card.dislikes, Contains("cramped"));
  EXPECT_EQ(taught().modes, usual_modes()) << "Walking says nothing of play.";
}

TEST(Marks, OfLikesAloneAreEnoughAndOnOneMapTestersAreHeldOut) {
  const Model model = train_model(walks().marked({1, 1, 1, 1, 1}, 1), {});
  EXPECT_GT(walks().recovery(model), 0.6);
  EXPECT_THAT(model.card.held_out.summary, HasSubstr("Better than chance, leaving out each of 5 groups of testers"));
}

TEST(Marks, OfOneBusyContraryTesterDoNotOutweighTheRest) {
  TrainingSet set = walks().marked({1, -1});
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    set.plays[0].marks.push_back(walks().mark(0, -1, random));
    set.plays[0].marks.back().value = 1;
  }
  EXPECT_GT(walks().recovery(train_model(set, {})), 0.6);
}

TEST(Marks, ShuffledAmongKindTestersAreChanceAndMoreAreAskedFor) {
  TrainingSet set = walks().marked({1, 1, 1, -1});
  Random random(3);
  for (uint32_t i = 0; i < 32; ++i) {
    for (MarkedMoment& mark : set.plays[i].marks)
      std::swap(mark.value, set.plays[random.below(32)].marks[random.below(4)].value);
  }
  const ModelCard card = train_model(set, {}).card;
  EXPECT_FALSE(card.held_out.beats_chance);
  EXPECT_THAT(card.held_out.plainly, HasSubstr("more marked moments"));
  EXPECT_THAT(card.likes, ElementsAre());
}

TEST(Marks, CountWhereThePlayerWasJustBeforeOrLastLived) {
  const Trail trail{.times = {0, 1, 2, 3, 4, 5, 6},
                    .points = {10, 11, 12, 13, kNoPoint, kNoPoint, kNoPoint},
                    .seconds = {1, 1, 1, 1, 0, 0, 0}};
  const std::vector<Feeling> feelings{{90, 1}, {103, 1}, {103.5, 1}, {106, -1}, {130, -1}};
  const std::vector<MarkedMoment> marks = marks_of({.start = 100}, trail, feelings);
  ASSERT_EQ(marks.size(), 2U);
  EXPECT_THAT(marks[0].visits, ElementsAre(FieldsAre(13, 0.5F), FieldsAre(12, 1), FieldsAre(11, 1)));
  EXPECT_THAT(marks[1].visits, ElementsAre(FieldsAre(13, 1), FieldsAre(12, 1), FieldsAre(11, 0.5F)));
}

TEST(From, KeepsWhatAFewMarksCannotTellAndYieldsToManyContraryOnes) {
  const TrainOptions options{.earlier = taught(), .use = Earlier::continued};
  TrainingSet few = walks().marked({});
  few.plays[0].marks = walks().marked({1, -1}).plays[0].marks;
  const Model kept = train_model(few, options);
  EXPECT_NEAR(walks().recovery(kept), walks().recovery(taught()), 0.03);
  EXPECT_TRUE(kept.card.held_out.beats_chance);

  TrainingSet contrary = walks().marked({1, -1, 1, -1});
  for (Play& play : contrary.plays) {
    for (MarkedMoment& mark : play.marks) mark.value = -mark.value;
  }
  EXPECT_LT(walks().recovery(train_model(contrary, options)), -0.7);
}

TEST(Paintings, TeachATasteAndAreScoredByFitsThatDidNotSeeThem) {
  TrainingSet set = walks().set;
  set.study.learns_paintings = true;
  Random random(4);
  for (uint32_t painter = 0; painter < 16; ++painter) {
    const FloorPlan& floor = set.sites[painter % 2].floor;
    const std::vector<float>& taste = walks().tastes[painter % 2];
    Painting painting{text("painter ", painter), std::vector<int8_t>(floor.size())};
    for (const int sign : {1, -1, 1, -1}) {
      size_t best = random.below(floor.size());
      for (int i = 0; i < 5; ++i) {
        best = std::ranges::max(best, static_cast<size_t>(random.below(floor.size())), {},
                                [&](size_t point) { return sign * taste[point]; });
      }
      for (size_t point = 0; point < floor.size(); ++point) {
        if (distance(floor.points[point], floor.points[best]) < 2) painting.classes[point] = static_cast<int8_t>(sign);
      }
    }
    set.paintings[painter % 2].push_back(std::move(painting));
  }
  EXPECT_GT(walks().recovery(train_model(set, {})), 0.8);
  const Findings findings = validate(Learner(set, {}), {}).findings;
  ASSERT_EQ(findings.kinds.size(), 1U);
  EXPECT_TRUE(findings.kinds[0].beats_chance);
  EXPECT_NEAR(findings.kinds[0].chance, 0.5, 0.05);
  EXPECT_EQ(findings.paintings.size(), 16U);
}

class FeelingFiles : public ::testing::Test {
 protected:
  Study read(const StudyOptions& options = {}) { return read_study(files_, "simulated", options); }
  std::vector<Feeling> feelings(std::string_view csv, std::string_view json = "{}") {
    files_.contents["simulated/Feelings.csv"] = csv;
    files_.contents["simulated/study.json"] = json;
    return read().playthroughs.front().feelings;
  }

  SimulatedStudy simulated_ = simulate_study({.maps = 1, .matches_per_map = 1});
  MemoryFiles files_ = testing::files_of(simulated_);
};

TEST_F(FeelingFiles, EverySpellingGivesTheSameMarks) {
  const std::vector<Feeling> expected{{2.5, 1}, {9, -1}};
  EXPECT_EQ(feelings("playthrough,time,feeling\nsimulated-00001,9,-1\nsimulated-00001,2.5,1\nsimulated-00001,4,0\n"),
            expected);
  EXPECT_EQ(feelings("Marks\n\nFeeling;Playthrough;Time\nLike;simulated-00001;2,5\nDISLIKE;simulated-00001;9\n"),
            expected);
  constexpr std::string_view kStars = "playthrough,time,feeling\nsimulated-00001,2.5,5\nsimulated-00001,9,1\n";
  EXPECT_EQ(feelings(kStars, R"({"feeling_neutral": 3})"), expected);
  EXPECT_EQ(feelings("playthrough,time,feeling\nsimulated-00001,2.5,Wow\nsimulated-00001,9,meh\n",
                     R"({"feeling_order": ["meh", "fine", "wow"]})"),
            expected);
  EXPECT_THAT(testing::message_of([&] { feelings(kStars); }), HasSubstr(R"("feeling_neutral": 3)"));
  EXPECT_THAT(testing::message_of([&] { feelings("playthrough,time,feeling\nsimulated-00001,soon,1\n"); }),
              HasSubstr("Feelings.csv: line 2: time is \"soon\""));
}

TEST_F(FeelingFiles, OnAnotherClockAreRefused) {
  feelings("playthrough,time,feeling\nsimulated-00001,90000,1\n");
  EXPECT_THAT(testing::message_of([&] { assemble(read(), Trails::discard); }), HasSubstr("same clock"));
}

TEST_F(FeelingFiles, DoNotTakeOnAProxysMeaning) {
  feelings("playthrough,time,feeling\nsimulated-00001,9,1\n",
           R"({"rating_meaning": "A proxy: kills.", "opinions_from": "walking"})");
  const Study study = read({.without = {OpinionKind::ratings}});
  EXPECT_THAT(study.rating_meaning, Not(HasSubstr("kills")));
  EXPECT_THAT(study.rating_meaning, HasSubstr("from walking a level"));
}

TEST_F(FeelingFiles, ARecordersLogsAreAWholeStudy) {
  std::erase_if(files_.contents, [](const auto& file) { return file.first.parent_path() != "simulated/levels"; });
  files_.contents["simulated/telemetry/a.csv"] =
      "playthrough,map,player,time,x,y,z,feeling,note,rating\na,simulated_1,p,7,1,0,1,,,\n"
      "a,simulated_1,p,8,2,0,1,-1,\"dark, dull\",\na,simulated_1,p,9,3,0,1,,,4\n";
  const Study study = read();
  ASSERT_EQ(study.playthroughs.size(), 1U);
  EXPECT_EQ(study.playthroughs[0].rating, 4);
  EXPECT_THAT(study.playthroughs[0].feelings, ElementsAre(Feeling{8, -1, "dark, dull"}));
  EXPECT_THAT(study.players, ElementsAre("p"));
}

TEST_F(FeelingFiles, PaintingsNeedOnlyTheirLevels) {
  std::erase_if(files_.contents, [](const auto& file) { return file.first.parent_path() != "simulated/levels"; });
  const Site site = find_site(simulated_.levels[0], {});
  const Vec3d at = site.level.frame.to_file(site.floor.points[main_point(site)]);
  const std::string dab = text("x,y,z,class\n", at.x, ',', at.y, ',', at.z, ",good\n");
  files_.contents["simulated/paintings/Simulated_1/a.csv"] = dab;
  const ModelCard card = train_model(read_training_set(files_, "simulated", {}, {}, Trails::discard), {}).card;
  EXPECT_EQ(card.paintings, 1U);
  EXPECT_THAT(card.held_out.plainly, HasSubstr("Roughly 150 more"));
}

}  // namespace
}  // namespace playheat
