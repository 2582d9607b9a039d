#include <gmock/gmock.h>

#include "base/parallel.h"
#include "learn/pairwise/neuroevolution.h"
#include "learn/pairwise/ranknet.h"
#include "learn/pairwise/similarity.h"
#include "preference/examples.h"
#include "preference/learning/search.h"

namespace playheat::pairwise {
namespace {

using preference::planted_votes;

Rows random_rows(size_t count, size_t features) {
  Rows rows;
  for (const auto& item : preference::random_objects(count, features, 1).list) rows.push_back(item.values);
  return rows;
}

Network random_network(uint32_t inputs, const Topology& hidden, Random& random) {
  Network network{inputs, hidden};
  while (network.weights.size() < network.weight_count())
    network.weights.push_back(static_cast<float>(random.normal()));
  return network;
}

TEST(PairwiseNetwork, MatchesASumOnPaper) {
  const Network network{2, {1}, {1, -2, 0.5, 3, -1}};
  EXPECT_DOUBLE_EQ(network.score(std::vector{4.0, 1.0}), 3 / (1 + std::exp(-2.5)) - 1);
}

TEST(Neuroevolution, EveryKernelGivesTheSameBitsAndThePapersFitness) {
  const Rows rows = random_rows(23, 5);
  const auto pairs = planted_votes(rows.size(), 40, 1, [](uint32_t) { return 0; }).pairs;
  Random random(1);
  for (const Topology& hidden : {Topology{}, Topology{3}, Topology{10, 8}, Topology{2, 32, 4}}) {
    std::vector<float> genomes, expected;
    for (int i = 0; i < 11; ++i) {
      const Network network = random_network(5, hidden, random);
      genomes.insert(genomes.end(), network.weights.begin(), network.weights.end());
      float& sum = expected.emplace_back();
      for (const auto [preferred, other] : pairs) {
        const double margin = logistic(network.score(rows[preferred])) - logistic(network.score(rows[other]));
        sum += logistic(margin * (margin > 0 ? 30 : 5));
      }
    }
    std::vector<float> first(expected.size()), each(expected.size());
    preference_fitness(rows, pairs, hidden, supported_fitness_kernels().front())(genomes, first);
    EXPECT_THAT(first, ::testing::Pointwise(::testing::FloatNear(0.005), expected));
    for (const FitnessKernel& kernel : supported_fitness_kernels()) {
      preference_fitness(rows, pairs, hidden, kernel)(genomes, each);
      EXPECT_EQ(each, first) << kernel.name;
    }
  }
}

TEST(Neuroevolution, LearnsATasteThatNoLineCanAtAnyThreadCount) {
  const Rows rows = random_rows(100, 2);
  const auto taste = [&](uint32_t i) { return -100 * std::abs(rows[i][0]); };
  const auto training = planted_votes(rows.size(), 200, 1, taste).pairs;
  const auto evolve_with = [&](unsigned threads) {
    set_thread_count(threads);
    return evolve_network(rows, training, {4}, {300, 60}, 1);
  };
  const Network threaded = evolve_with(3), network = evolve_with(1);
  set_thread_count(0);
  EXPECT_EQ(network.weights, threaded.weights);
  double right = 0;
  for (const auto [preferred, other] : planted_votes(rows.size(), 200, 2, taste).pairs) {
    right += credit(network.score(rows[preferred]) - network.score(rows[other]));
  }
  EXPECT_GT(right / 200, 0.85);
}

TEST(Neuroevolution, SearchesThePapersTopologies) {
  const auto topologies = paper_topologies();
  EXPECT_EQ(topologies.size(), 25U);
  EXPECT_THAT(topologies, ::testing::IsSupersetOf({Topology{2}, Topology{8}, Topology{2, 8}, Topology{10, 8}}));
}

TEST(RankNet, GradientMatchesFiniteDifferences) {
  const Rows rows = random_rows(12, 5);
  const auto pairs = planted_votes(rows.size(), 20, 1, [](uint32_t) { return 0; }).pairs;
  Random random(1);
  for (const Topology& hidden : {Topology{}, Topology{4}, Topology{3, 2}}) {
    const Network network = random_network(5, hidden, random);
    std::vector<double> gradient(network.weights.size()), unused = gradient;
    ranknet_loss(network, rows, pairs, 0.3, gradient);
    for (size_t i = 0; i < gradient.size(); ++i) {
      const auto loss_at = [&](double step) {
        Network moved = network;
        moved.weights[i] += step;
        return ranknet_loss(moved, rows, pairs, 0.3, unused);
      };
      EXPECT_NEAR(gradient[i], (loss_at(1e-5) - loss_at(-1e-5)) / 2e-5, 1e-6);
    }
  }
}

TEST(RankNet, RecoversBradleyTerryOdds) {
  const Network network = train_ranknet({{1}, {0}}, {{0, 1}, {0, 1}, {0, 1}, {1, 0}}, {}, 1e-9, 1);
  EXPECT_NEAR(network.weights[0], std::log(3), 1e-3);

  std::vector<double> margins(300, 10);
  margins.resize(400, -10);
  EXPECT_NEAR(fit_gain(margins), std::log(3) / 10, 1e-3);
  EXPECT_EQ(fit_gain(std::vector{-1.0, -2.0}), 0);
}

TEST(SimilarityBasis, ReproducesTheKernel) {
  Rows rows = random_rows(30, 6);
  rows.push_back(rows[0]);
  const SimilarityBasis basis(rows, 100, 1);
  EXPECT_EQ(basis.anchors().size(), 30U);
  const std::vector<double> stranger{1, 0, -1, 0.5, 2, 0};
  double squared = 0;
  for (size_t i = 0; i < 6; ++i) squared += std::pow(stranger[i] - rows[7][i], 2);
  EXPECT_NEAR(dot(basis.coordinates(stranger), basis.coordinates(rows[7])), std::exp(-squared / 12), 1e-9);

  Random random(1);
  const Network linear = random_network(30, {}, random);
  EXPECT_NEAR(basis.on_similarities(linear).score(similarities(stranger, basis.anchors())),
              linear.score(basis.coordinates(stranger)), 1e-9);
}

TEST(ForwardSelection, IsGreedyAndStopsWhenNothingHelps) {
  const auto performance = [](const std::vector<uint32_t>& chosen) {
    double sum = 0;
    for (const uint32_t feature : chosen) sum += std::array{0.1, 0.0, 0.3, -0.2, 0.2}[feature];
    return sum;
  };
  EXPECT_THAT(preference::select_forward(5, performance), ::testing::ElementsAre(2, 4, 0));
}

}  // namespace
}  // namespace playheat::pairwise
