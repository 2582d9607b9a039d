#include "preference/learning/search.h"

#include <algorithm>

#include "base/lists.h"
#include "base/parallel.h"
#include "learn/pairwise/neuroevolution.h"
#include "learn/pairwise/ranknet.h"

namespace playheat::preference {
namespace {

/// The place and value of the greatest `merit`; of equals, the first.
std::pair<size_t, double> best_of(size_t count, const std::function<double(size_t)>& merit) {
  std::vector<double> merits(count);
  parallel_for(count, [&](size_t i) { merits[i] = merit(i); });
  const auto best = std::ranges::max_element(merits);
  return {best - merits.begin(), *best};
}

}  // namespace

Trials::Trials(std::span<const Pair> pairs, uint32_t runs, bool by_item, Random& random)
    : pairs_(pairs.begin(), pairs.end()), seed_(random.bits()) {
  // Each candidate is fitted to every fold, and more votes than this seldom change which wins. Pairs from ratings
  // repeat their evidence, so a penalty that suits some would be too weak for all.
  constexpr size_t kMostVotes = 3000;
  if (!by_item && pairs_.size() > kMostVotes) {
    random.shuffle(pairs_);
    pairs_.resize(kMostVotes);
  }
  for (uint32_t run = 0; run < runs; ++run) {
    for (Fold& fold : by_item ? item_folds(pairs_, random) : random_folds(pairs_, random)) {
      if (!fold.training.empty()) folds_.push_back(std::move(fold));
    }
  }
}

Trials::Outcome Trials::judge(const pairwise::Rows& rows, const Train& train) const {
  Outcome sum;
  double count = 0;
  std::vector<double> scores(rows.size()), neurons;
  for (size_t i = 0; i < folds_.size(); ++i) {
    const pairwise::Network network = train(folds_[i].training, seed_ + i);
    for (size_t row = 0; row < rows.size(); ++row) scores[row] = network.score(rows[row], neurons);
    for (const uint32_t vote : folds_[i].test) {
      const double margin = scores[pairs_[vote].preferred] - scores[pairs_[vote].other];
      sum.accuracy += pairwise::credit(margin);
      sum.surprise += pairwise::surprise(margin);
      ++count;
    }
  }
  return {sum.accuracy / std::max(count, 1.0), sum.surprise / std::max(count, 1.0)};
}

std::vector<uint32_t> select_forward(uint32_t features,
                                     const std::function<double(const std::vector<uint32_t>&)>& performance) {
  std::vector<uint32_t> chosen, left = indices(features);
  for (double reached = 0; !left.empty();) {
    const auto [best, merit] = best_of(left.size(), [&](size_t i) {
      std::vector<uint32_t> candidate = chosen;
      candidate.push_back(left[i]);
      return performance(candidate);
    });
    if (!chosen.empty() && merit <= reached) break;
    reached = merit;
    chosen.push_back(left[best]);
    std::erase(left, chosen.back());
  }
  return chosen;
}

pairwise::Topology search_topologies(const pairwise::Rows& rows, const Trials& trials,
                                     const pairwise::EvolutionSettings& settings) {
  const std::vector<pairwise::Topology> topologies = pairwise::paper_topologies();
  const auto accuracy = [&](size_t i) {
    const auto evolve = [&](const auto& training, uint64_t seed) {
      return pairwise::evolve_network(rows, training, topologies[i], settings, seed);
    };
    return trials.judge(rows, evolve).accuracy;
  };
  return topologies[best_of(topologies.size(), accuracy).first];
}

Penalty search_penalties(const pairwise::Rows& rows, const pairwise::Topology& hidden, const Trials& trials) {
  // A penalty is a prior. These are the variances that it gives a linear score, from hardly any taste to a firm one.
  constexpr std::array kVariances{1.0 / 16, 0.25, 1.0, 4.0, 16.0, 64.0};
  double size = 1e-9;
  for (const auto& row : rows) size += pairwise::dot(row, row) / static_cast<double>(rows.size());
  const auto strength = [&](size_t i) {
    // Through a hidden layer a score is a product of two weights and a slope of at most a quarter.
    return hidden.empty() ? size / kVariances[i] : std::sqrt(size / kVariances[i]) / 4;
  };
  const auto [best, merit] = best_of(kVariances.size(), [&](size_t i) {
    const auto descend = [&](const auto& training, uint64_t seed) {
      return pairwise::train_ranknet(rows, training, hidden, strength(i), seed);
    };
    return -trials.judge(rows, descend).surprise;
  });
  return {strength(best), -merit};
}

}  // namespace playheat::preference
