#include "learn/ordinal/strong_effects.h"

namespace playheat {

using Eigen::Index, Eigen::MatrixXd, Eigen::VectorXd;

StrongEffects strong_effects(const MatrixXd& system, const VectorXd& right,
                             const std::vector<std::vector<double>>& shapes) {
  constexpr int kEffects = 2, kRounds = 4;
  struct Candidate {
    Index first;
    MatrixXd covariance;
    double log_odds;  ///< Against there being no such effect, before its estimate is known.
  };
  const Index width = std::ssize(shapes.front()), size = right.size();
  // An effect is as likely to be absent as to be any of the candidates.
  const double log_count = std::log(static_cast<double>(std::ssize(shapes) * size) / static_cast<double>(width));
  std::vector<Candidate> candidates;
  for (const std::vector<double>& shape : shapes) {
    const VectorXd variances = as_vector(shape);
    for (Index first = 0; first < size; first += width) {
      MatrixXd precision = system.block(first, first, width, width);
      precision.diagonal() += variances.cwiseInverse();
      const Eigen::LLT<MatrixXd> factor(precision);
      double log_odds = -log_count;
      for (Index i = 0; i < width; ++i) log_odds -= std::log(factor.matrixLLT()(i, i) * std::sqrt(variances[i]));
      candidates.push_back({first, factor.solve(MatrixXd::Identity(width, width)), log_odds});
    }
  }

  StrongEffects sum{VectorXd::Zero(size), VectorXd::Zero(size)};
  std::vector<VectorXd> effects(kEffects, sum.means), estimates(candidates.size());
  std::vector<double> odds(candidates.size());
  for (int round = 0; round < kRounds; ++round) {
    sum.squares.setZero();
    for (VectorXd& effect : effects) {
      sum.means -= effect;
      const VectorXd rest = right - system * sum.means;
      double most = 0;
      for (size_t i = 0; i < candidates.size(); ++i) {
        const VectorXd own = rest.segment(candidates[i].first, width);
        estimates[i] = candidates[i].covariance * own;
        most = std::max(most, odds[i] = candidates[i].log_odds + own.dot(estimates[i]) / 2);
      }
      double total = std::exp(-most);
      for (double& value : odds) total += value = std::exp(value - most);
      effect.setZero();
      for (size_t i = 0; i < candidates.size(); ++i) {
        effect.segment(candidates[i].first, width) += odds[i] / total * estimates[i];
        sum.squares.segment(candidates[i].first, width) += odds[i] / total * estimates[i].cwiseAbs2();
      }
      sum.means += effect;
    }
  }
  return sum;
}

}  // namespace playheat
