// The choices that training makes. Each is judged by validation within the training votes alone.
#pragma once

#include <functional>

#include "preference/learning/folds.h"
#include "preference/learning/method.h"

namespace playheat::preference {

/// Training votes, and the folds of them on which every candidate is tried.
class Trials {
 public:
  /// With `by_item`, the folds hold out items instead of votes. Otherwise they are of a sample, if there are many.
  Trials(std::span<const Pair> pairs, uint32_t runs, bool by_item, Random& random);

  using Train = std::function<pairwise::Network(const std::vector<Pair>& training, uint64_t seed)>;
  struct Outcome {
    double accuracy = 0, surprise = 0;
  };
  Outcome judge(const pairwise::Rows& rows, const Train& train) const;

 private:
  std::vector<Pair> pairs_;
  std::vector<Fold> folds_;
  uint64_t seed_;
};

/// Adds the feature that raises `performance` most, until none raises it. Returns them in the order of choosing.
std::vector<uint32_t> select_forward(uint32_t features,
                                     const std::function<double(const std::vector<uint32_t>&)>& performance);

/// The most accurate of the paper's 25; of equals, the first.
pairwise::Topology search_topologies(const pairwise::Rows& rows, const Trials& trials,
                                     const pairwise::EvolutionSettings& settings);

struct Penalty {
  double strength = 0;
  double surprise = 0;  ///< In the trials.
};
/// The penalty on weights under which RankNet is least surprised by held-out votes.
Penalty search_penalties(const pairwise::Rows& rows, const pairwise::Topology& hidden, const Trials& trials);

}  // namespace playheat::preference
