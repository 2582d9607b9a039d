#include "preference/validation/significance.h"

#include <algorithm>
#include <map>
#include <numbers>
#include "base/lists.h"

namespace playheat::preference {
namespace {

double sum_of_squares(const auto& sums) {
  double total = 0;
  for (const auto& [cluster, sum] : sums) total += sum * sum;
  return total;
}

}  // namespace

double Estimate::p_value(double truth) const {
  return votes == 0 || mean == truth ? 1 : std::erfc(std::abs(mean - truth) / error / std::numbers::sqrt2);
}

Estimate estimate_mean(std::span<const double> values, const Votes& votes) {
  Estimate estimate;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    estimate.mean += value;
    ++estimate.votes;
  }
  if (estimate.votes == 0) return estimate;
  const double count = estimate.votes;
  estimate.mean /= count;

  // One vote's worth of doubt is added, or a handful that happen to agree would look certain.
  double by_vote = 1;
  std::map<uint32_t, double> by_player, by_item;
  std::map<std::pair<uint32_t, uint32_t>, double> by_pair;
  for (size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i])) continue;
    const double residual = values[i] - estimate.mean;
    const auto& [preferred, other] = votes.pairs[i];
    by_vote += residual * residual;
    by_player[votes.players[i]] += residual;
    by_item[preferred] += residual;
    by_item[other] += residual;
    by_pair[std::minmax(preferred, other)] += residual;
  }
  // Votes on the same two items are in both of those items' sums.
  double shared_items = sum_of_squares(by_item) - sum_of_squares(by_pair);
  // With few items the mean absorbs much of their spread. This undoes that exactly when all pairs were compared.
  const double items = std::max(4.0, static_cast<double>(by_item.size()));
  shared_items *= items * (items - 1) / ((items - 2) * (items - 3));
  estimate.error = std::sqrt(std::max({by_vote, sum_of_squares(by_player), shared_items})) / count;
  return estimate;
}

std::vector<double> holm_corrected(std::span<const double> p_values) {
  const std::vector<uint32_t> order = order_of(p_values);
  std::vector<double> corrected(order.size());
  double least = 0;
  for (size_t rank = 0; rank < order.size(); ++rank) {
    least = std::max(least, p_values[order[rank]] * static_cast<double>(order.size() - rank));
    corrected[order[rank]] = std::min(least, 1.0);
  }
  return corrected;
}

}  // namespace playheat::preference
