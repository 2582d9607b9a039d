// Learning from comparisons: a network gives each object a score, and the preferred of two should get the higher.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "base/record.h"

namespace playheat::pairwise {

struct Pair {
  uint32_t preferred = 0, other = 0;
  friend bool operator==(Pair, Pair) = default;
};

/// The features of some objects, a row for each.
using Rows = std::vector<std::vector<double>>;

/// The widths of the hidden layers. With none, the network is a single-layer perceptron.
using Topology = std::vector<uint32_t>;
inline constexpr uint32_t kMaxLayerWidth = 32;

inline double logistic(double x) { return 1 / (1 + std::exp(-x)); }

/// A perceptron with logistic hidden neurons and one output.
struct Network {
  uint32_t inputs = 0;
  Topology hidden;
  /// Layer by layer and neuron by neuron: a weight for each input, then the bias.
  std::vector<double> weights;
  PLAYHEAT_FIELDS(inputs, hidden, weights)

  size_t weight_count() const;
  /// The output before any squashing, which would only turn clear orders into ties.
  double score(std::span<const double> features) const;
  /// The same, keeping every neuron's output, layer by layer.
  double score(std::span<const double> features, std::vector<double>& outputs) const;
};

/// Over the length of `a`.
double dot(std::span<const double> a, std::span<const double> b);
/// Adds `factor` times `values` to the start of `sum`.
void add_scaled(std::span<double> sum, double factor, std::span<const double> values);

/// Renumbers `pairs` from 0 over the objects that they mention, and returns the old number of each.
std::vector<uint32_t> renumber(std::vector<Pair>& pairs);

/// 1 if the scores order the pair as it was judged, 0 if not, and a half for equal scores.
inline double credit(double margin) { return margin > 0 ? 1 : margin < 0 ? 0 : 0.5; }
/// Minus the log of the Bradley-Terry chance of the judgement, given the preferred score less the other.
inline double surprise(double margin) { return std::log1p(std::exp(-std::abs(margin))) + (margin < 0 ? -margin : 0); }

}  // namespace playheat::pairwise
