// RankNet (Burges and others 2005): the chance of a preference is the logistic function of the difference in scores,
// and the weights follow the gradient of its logarithm. With no hidden layer it is the Bradley-Terry model.
#pragma once

#include "learn/pairwise/network.h"

namespace playheat::pairwise {

/// The summed surprise of the pairs, plus `penalty` times half the sum of squared weights. Also gives its gradient.
double ranknet_loss(const Network& network, const Rows& rows, std::span<const Pair> pairs, double penalty,
                    std::span<double> gradient);

/// Minimises that loss. `penalty` is above 0.
Network train_ranknet(const Rows& rows, std::vector<Pair> pairs, const Topology& hidden, double penalty, uint64_t seed);

/// The factor, from 0 up, that makes margins of judged pairs into the best log odds.
double fit_gain(std::span<const double> margins);

}  // namespace playheat::pairwise
