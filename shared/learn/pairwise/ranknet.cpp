#include "learn/pairwise/ranknet.h"

#include <algorithm>

#include "base/random.h"
#include "learn/pairwise/lbfgs.h"

namespace playheat::pairwise {
namespace {

/// Adds `slope` times the gradient of one object's score. `outputs` are its hidden neurons'.
void backpropagate(const Network& network, std::span<const double> features, std::span<const double> outputs,
                   double slope, std::span<double> gradient) {
  std::array<double, kMaxLayerWidth> slopes{slope};
  size_t width = 1, end = gradient.size();
  for (size_t layer = network.hidden.size();; --layer) {
    const std::span<const double> before = layer == 0 ? features : outputs.last(network.hidden[layer - 1]);
    const size_t stride = before.size() + 1, begin = end - width * stride;
    for (size_t neuron = 0; neuron < width; ++neuron) {
      add_scaled(gradient.subspan(begin + neuron * stride), slopes[neuron], before);
      gradient[begin + neuron * stride + before.size()] += slopes[neuron];
    }
    if (layer == 0) return;
    std::array<double, kMaxLayerWidth> earlier{};
    for (size_t i = 0; i < before.size(); ++i) {
      for (size_t neuron = 0; neuron < width; ++neuron)
        earlier[i] += slopes[neuron] * network.weights[begin + neuron * stride + i];
      earlier[i] *= before[i] * (1 - before[i]);
    }
    slopes = earlier;
    width = before.size();
    outputs = outputs.first(outputs.size() - width);
    end = begin;
  }
}

}  // namespace

double ranknet_loss(const Network& network, const Rows& rows, std::span<const Pair> pairs, double penalty,
                    std::span<double> gradient) {
  std::vector<double> scores(rows.size()), slopes(rows.size());
  Rows outputs(rows.size());
  for (size_t i = 0; i < rows.size(); ++i) scores[i] = network.score(rows[i], outputs[i]);
  double loss = penalty / 2 * dot(network.weights, network.weights);
  for (const auto [preferred, other] : pairs) {
    const double margin = scores[preferred] - scores[other], miss = logistic(-margin);
    loss += surprise(margin);
    slopes[preferred] -= miss;
    slopes[other] += miss;
  }
  as_vector(gradient) = penalty * as_vector(network.weights);
  for (size_t i = 0; i < rows.size(); ++i) backpropagate(network, rows[i], outputs[i], slopes[i], gradient);
  return loss;
}

Network train_ranknet(const Rows& rows, std::vector<Pair> pairs, const Topology& hidden, double penalty,
                      uint64_t seed) {
  Rows judged;
  for (const uint32_t object : renumber(pairs)) judged.push_back(rows[object]);
  Network network{static_cast<uint32_t>(rows.front().size()), hidden};
  network.weights.resize(network.weight_count());
  // Hidden neurons have to start apart to learn different things.
  if (Random random(seed); !hidden.empty()) {
    for (double& weight : network.weights) weight = random.normal() / std::sqrt(network.inputs);
  }
  auto weights = as_vector(network.weights);
  weights = minimise(weights, [&](const Eigen::VectorXd& point, Eigen::VectorXd& gradient) {
    weights = point;
    return ranknet_loss(network, judged, pairs, penalty, gradient);
  });
  return network;
}

double fit_gain(std::span<const double> margins) {
  const double size = std::sqrt(dot(margins, margins) / static_cast<double>(margins.size()));
  if (!(size > 0)) return 0;
  Rows rows{{0}};
  std::vector<Pair> pairs;
  for (const double margin : margins) {
    pairs.push_back({static_cast<uint32_t>(rows.size()), 0});
    rows.push_back({margin / size});
  }
  // A weak penalty keeps the gain finite when every pair is in the right order.
  return std::max(0.0, train_ranknet(rows, pairs, {}, 0.25, 0).weights[0] / size);
}

}  // namespace playheat::pairwise
