// A host with no disk, such as the page, reads and trains through the same steps as the command.
#include <gmock/gmock.h>

#include "base/statistics.h"
#include "support/faults.h"
#include "support/simulated.h"
#include "validation/train.h"
#include "validation/validate.h"

namespace playheat {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class MemoryStudy : public ::testing::Test {
 protected:
  SimulatedStudy simulated_ = simulate_study({.maps = 3});
  MemoryFiles files_ = testing::files_of(simulated_);
};

TEST_F(MemoryStudy, TrainsAndValidates) {
  const TrainOptions options{.types_by = "team"};
  TrainingSet set = read_training_set(files_, "simulated", {}, options, Trails::discard);
  const Model model = train_model(set, options);
  EXPECT_EQ(model.card.study, "simulated");
  EXPECT_TRUE(model.card.held_out.beats_chance);
  EXPECT_EQ(model.additive->types.at(1).name, "team red");

  const std::vector<float> taste = planted_taste(set.sites[1]);
  const double middle = quantile({taste.begin(), taste.end()}, 0.5);
  Painting planted{"planted"};
  for (const float liking : taste) planted.classes.push_back(liking > middle ? 1 : -1);
  set.paintings[1] = {planted};
  const Validation validation = validate(Learner(set, {}), {});
  EXPECT_GT(validation.findings.heat_map_accuracy->value, validation.findings.heat_map_chance->value + 0.2);
  EXPECT_TRUE(validation.heat[0].empty());
}

TEST_F(MemoryStudy, FindsItsFilesAsOnDisk) {
  files_.contents["simulated/telemetry/playthrough=simulated-00001/part-0"] =
      "time,x,y,z,kills,pickups,health\n9,far\n";
  files_.contents["simulated/telemetry/.hidden.csv"] = files_.contents["simulated/telemetry.old/a.csv"] = "not a table";
  const auto complaint = [&](const char* folder) { return testing::message_of([&] { read_study(files_, folder); }); };
  EXPECT_THAT(complaint("simulated"), HasSubstr("part-0: line 2: x is \"far\""));
  EXPECT_THAT(complaint("simulated/levels"), HasSubstr("has no playthroughs.csv"));
  EXPECT_THAT(complaint("simul"), HasSubstr("is not a folder"));
  const Study study = read_study(files_, "simulated", {.excluded_maps = {"simulated_1"}});
  EXPECT_EQ(study.playthroughs.size(), 240U);
  EXPECT_THAT(study.notices, ElementsAre());
}

TEST_F(MemoryStudy, TheLevelsPlayerStandsInForTheStudys) {
  simulated_.levels[1].player = Player{.height = 1.5F};
  EXPECT_EQ(read_study(files_, "simulated").player.height, Player{}.height);
  files_.contents.erase("simulated/study.json");
  const Study study = read_study(files_, "simulated");
  EXPECT_EQ(study.player, simulated_.levels[1].player);
  EXPECT_THAT(study.notices, Contains(HasSubstr("1.5 m tall")));
}

}  // namespace
}  // namespace playheat
