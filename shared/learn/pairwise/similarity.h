// The Nyström method (Williams and Seeger 2001). A linear model on these coordinates is a Gaussian-kernel model on the
// features: objects that are alike get scores that are alike.
#pragma once

#include "learn/pairwise/network.h"

namespace playheat::pairwise {

/// For each anchor, exp(-d / 2), where d is the mean squared difference of the features. They should be standardised.
std::vector<double> similarities(std::span<const double> features, const Rows& anchors);

class SimilarityBasis {
 public:
  /// Draws up to `most` of `rows` as anchors, passing over those that the ones before already explain.
  SimilarityBasis(const Rows& rows, size_t most, uint64_t seed);

  const Rows& anchors() const { return anchors_; }
  /// The dot product of two objects' coordinates is their similarity: exactly, if either is an anchor.
  std::vector<double> coordinates(std::span<const double> features) const;
  /// The network on similarities to the anchors that scores as a linear one on coordinates does.
  Network on_similarities(Network linear) const;

 private:
  Rows anchors_;
  size_t most_;
  std::vector<double> factor_;  ///< A column for each anchor: the upper Cholesky factor of their similarities.
};

}  // namespace playheat::pairwise
