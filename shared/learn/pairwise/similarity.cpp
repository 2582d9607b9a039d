#include "learn/pairwise/similarity.h"

#include "base/algebra.h"
#include "base/lists.h"
#include "base/random.h"

namespace playheat::pairwise {

std::vector<double> similarities(std::span<const double> features, const Rows& anchors) {
  const double own = dot(features, features);
  std::vector<double> values;
  values.reserve(anchors.size());
  for (const auto& anchor : anchors) {
    const double squared_distance = own + dot(anchor, anchor) - 2 * dot(features, anchor);
    values.push_back(std::exp(-squared_distance / (2 * static_cast<double>(features.size()))));
  }
  return values;
}

SimilarityBasis::SimilarityBasis(const Rows& rows, size_t most, uint64_t seed)
    : most_(std::min(most, rows.size())), factor_(most_ * most_) {
  // Bounds the factor's condition, and so the weights on similarities.
  constexpr double kLeastUnexplained = 1e-3;
  std::vector<uint32_t> order = indices(rows.size());
  Random(seed).shuffle(order);
  for (size_t i = 0; i < order.size() && anchors_.size() < most; ++i) {
    std::vector<double> row = coordinates(rows[order[i]]);
    const double unexplained = 1 - dot(row, row);
    if (unexplained < kLeastUnexplained) continue;
    row.push_back(std::sqrt(unexplained));
    std::ranges::copy(row, &factor_[anchors_.size() * most_]);
    anchors_.push_back(rows[order[i]]);
  }
}

std::vector<double> SimilarityBasis::coordinates(std::span<const double> features) const {
  std::vector<double> values = similarities(features, anchors_);
  const auto factor = mapped<Eigen::Dynamic>(factor_.data(), most_, most_).topLeftCorner(values.size(), values.size());
  factor.triangularView<Eigen::Upper>().transpose().solveInPlace(as_vector(values));
  return values;
}

Network SimilarityBasis::on_similarities(Network linear) const {
  const size_t count = anchors_.size();
  const auto factor = mapped<Eigen::Dynamic>(factor_.data(), most_, most_).topLeftCorner(count, count);
  factor.triangularView<Eigen::Upper>().solveInPlace(as_vector(linear.weights).head(count));
  return linear;
}

}  // namespace playheat::pairwise
