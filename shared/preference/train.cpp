#include "preference/train.h"

#include <algorithm>

#include "learn/pairwise/ranknet.h"
#include "preference/validation/cross_validation.h"

namespace playheat::preference {
namespace {

std::string method_words(const Method& method, const Scorer& scorer) {
  const std::string features = counted(scorer.inputs.size(), method.select ? "selected feature" : "feature");
  if (method.learner == Learner::neuroevolution)
    return text("Neuroevolution of a ", scorer.shape(), " network on ", features);
  if (!scorer.anchors.empty()) return text("Bradley-Terry on similarity in ", features);
  if (scorer.network.hidden.empty()) return text("Linear Bradley-Terry on ", features);
  return text("RankNet with a ", scorer.shape(), " network on ", features);
}

}  // namespace

Model train_model(const Dataset& data, const Method& method, uint64_t seed, const Progress& progress) {
  require_enough_votes(data.votes);
  // Repeats even out the luck of the folds, and so do more votes.
  constexpr size_t kEnoughTests = 1000;
  const auto repeats = static_cast<uint32_t>(std::min<size_t>((kEnoughTests - 1) / data.votes.pairs.size() + 1,
                                                              method.learner == Learner::neuroevolution ? 3 : 10));
  const CrossValidation validation = cross_validate(data, method, repeats, seed, "Validating", progress.part(0, 0.95));
  progress("Training", 0.95);
  Model model{.scorer = fit_scorer(data, data.votes.pairs, method, seed)};
  if (model.scorer.inputs.empty()) {
    fail(Fault::bad_input,
         "no sequence is frequent enough to be a feature. Ask for shorter ones, or for less support.");
  }
  // Never to nothing, which would lose the order as well as the confidence.
  model.scorer.gain *= std::clamp(pairwise::fit_gain(validation[Split::one_level_unseen].margins), 0.05, 1.0);

  model.card = {data.votes.question, "", summary_of(data.votes, data.items), method_words(method, model.scorer)};
  for (size_t split = 0; split < kSplits; ++split) {
    const Estimate& accuracy = validation.splits[split].accuracy;
    if (accuracy.votes == 0) continue;
    model.card.held_out.push_back({title_of(static_cast<Split>(split), data.items), accuracy.mean,
                                   std::max(accuracy.low(), 0.0), std::min(accuracy.high(), 1.0)});
  }
  model.card.beats_chance = validation.beats_chance;
  progress("Training", 1);
  return model;
}

}  // namespace playheat::preference
