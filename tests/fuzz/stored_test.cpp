// Whatever a reader lets through is then used, because a value that it failed to check does its harm later.
#include <gtest/gtest.h>

#include "display/layout.h"
#include "display/legend.h"
#include "enjoyment/model.h"
#include "evaluation/evaluate.h"
#include "formats/evaluation_file.h"
#include "formats/heat_csv.h"
#include "fuzz.h"
#include "gather/invitation.h"
#include "gather/study_files.h"
#include "gather/walker.h"
#include "level/saved_level.h"
#include "preference/ranking.h"
#include "support/blockout.h"

namespace playheat::testing {
namespace {

Level small_level() {
  return Blockout()
      .yard(6, 5)
      .box({2, 0, 2}, {3, 0.8, 3})
      .spawn({1, 0, 1})
      .mark(MarkerKind::objective, {5, 0, 4})
      .level();
}

TEST(Fuzz, Models) {
  const Level level = small_level();
  Evaluator evaluator;
  fuzz_record<Model>(300, stored_samples(kModelFormat.tag), [&](const Bytes& file) {
    const Evaluation painted = evaluator.evaluate(level, decode_model(file), {.player = Player{}, .paths = 20});
    for (const Layer& layer : painted.layers) ASSERT_EQ(layer.values.size(), painted.floor.size()) << layer.id;
  });
}

void open_and_export(const Bytes& file) {
  const Evaluation evaluation = decode_evaluation(file);
  heat_csv(evaluation);
  lay_out(evaluation);
  for (const Layer& layer : evaluation.layers) legend_of(layer, evaluation.card);
  ASSERT_EQ(decode_evaluation(encode_evaluation(evaluation)).floor.size(), evaluation.floor.size());
}

TEST(Fuzz, Evaluations) {
  const Model model = decode_model(stored_samples(kModelFormat.tag).at(0));
  const Evaluation original = Evaluator().evaluate(small_level(), model, {.paths = 20});
  std::vector<Bytes> seeds = stored_samples(kEvaluationFormat.tag);
  seeds.push_back(encode_evaluation(original));
  seeds.push_back(encode_file({original, original, compare(original, original)}));
  fuzz_sealed(200, seeds, open_and_export);

  // A changed byte garbles the rest of a compressed file. These are the files that get past the decompressor.
  const size_t accepted = fuzz(200, [&](Random& random) {
    Evaluation changed = original;
    mutate_field(changed, random);
    open_and_export(encode_evaluation(changed));
  });
  EXPECT_GT(accepted, 0);
}

void walk_about(const Level& level) {
  const Site site = find_site(level, level.player.value_or(Player{}));
  Walker walker(site);
  walker.start(0);
  ASSERT_TRUE(is_finite(walker.advance({walker.roomiest_way(), true, true}, 1).feet));
}

TEST(Fuzz, Playtests) {
  const Bytes level = encode_level(small_level());
  fuzz_record<Level>(200, {level}, [](const Bytes& file) {
    walk_about(decode_invitation(encode_invitation({"1", decode_level(file)})).level);
  });
  fuzz_sealed(100, stored_samples("PHPT"), [](const Bytes& file) { walk_about(decode_invitation(file).level); });

  const Answer original = decode_answer(stored_samples("PHAN").at(0));
  const auto use = [&](const Bytes& file) { study_files(std::array{AnsweredLevel{level, {decode_answer(file)}}}); };
  fuzz_sealed(200, stored_samples("PHAN"), use);
  const size_t accepted = fuzz(200, [&](Random& random) {
    Answer changed = original;
    mutate_field(changed, random);
    use(encode_answer(changed));
  });
  EXPECT_GT(accepted, 0);
}

std::vector<preference::TileLevel> tile_levels() {
  const auto legend = preference::mario_legend();
  return {read_tile_level("flat", "------\n--g---\nXXXXXX\n", legend),
          read_tile_level("gap", "--oo--\n------\nXX--XX\n", legend)};
}

TEST(Fuzz, PreferenceModels) {
  const auto levels = tile_levels();
  fuzz_record<preference::Model>(400, stored_samples("PHPM"), [&](const Bytes& file) {
    const auto model = preference::decode_model(file);
    ASSERT_EQ(rank_levels(levels, model).levels.size(), levels.size());
  });
}

TEST(Fuzz, Rankings) {
  const std::vector<Bytes> seeds = stored_samples(preference::kRankingFormat.tag);
  fuzz_record<preference::Ranking>(1500, seeds, [](const Bytes& file) {
    for (const auto& ranked : preference::decode_ranking(file).levels) {
      ASSERT_TRUE(std::isfinite(ranked.score));
      item_of(ranked.level);
    }
  });
}

}  // namespace
}  // namespace playheat::testing
