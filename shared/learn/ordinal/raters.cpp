#include "learn/ordinal/raters.h"

#include <algorithm>
#include <cmath>

namespace playheat {
namespace {

/// A rater's scale is pulled towards the common one as if by this many answers.
constexpr double kScaleDoubt = 30;
constexpr double kLeastCutGap = 1e-3;

}  // namespace

IntervalFit Raters::fit(const Cuts& cuts, const OrdinalAnswer& answer, double score) const {
  const Rater rater = (*this)[answer.rater];
  return interval_fit((cuts.below(answer.value) - rater.offset) / rater.scale,
                      (cuts.above(answer.value) - rater.offset) / rater.scale, score);
}

Cuts cuts_from_shares(std::span<const OrdinalAnswer> answers, size_t class_count) {
  // Half an answer in each class keeps an unused one from having no width.
  std::vector<double> counts(class_count, 0.5);
  for (const OrdinalAnswer& answer : answers) ++counts[answer.value];
  const double total = static_cast<double>(answers.size()) + 0.5 * static_cast<double>(class_count);
  Cuts cuts;
  double below = 0;
  for (size_t i = 0; i + 1 < class_count; ++i) cuts.values.push_back(normal_quantile((below += counts[i]) / total));
  return cuts;
}

Raters rater_scales(std::span<const OrdinalAnswer> answers, const Cuts& cuts) {
  struct Sums {
    double count = 0, sum = 0, squares = 0;
    double freedom() const { return std::max(count - 1, 0.0); }
    double scatter() const { return count > 1 ? squares - sum * sum / count : 0; }
  };
  std::vector<Sums> by_rater;
  for (const OrdinalAnswer& answer : answers) {
    if (answer.rater == kUnknownRater) continue;
    if (answer.rater >= by_rater.size()) by_rater.resize(answer.rater + 1);
    const double typical = Raters{}.fit(cuts, answer, 0).slope;
    Sums& sums = by_rater[answer.rater];
    sums = {sums.count + 1, sums.sum + typical, sums.squares + typical * typical};
  }
  double scatter = 0, freedom = 0;
  for (const Sums& sums : by_rater) {
    scatter += sums.scatter();
    freedom += sums.freedom();
  }
  Raters raters;
  for (const Sums& sums : by_rater) {
    const double relative = scatter > 1e-9 ? sums.scatter() * freedom / scatter : sums.freedom();
    // Little scatter is as often a rater stuck at one end of the scale, whose answers must not come to count for more.
    raters.known.push_back({0, std::max(0.9, std::sqrt((relative + kScaleDoubt) / (sums.freedom() + kScaleDoubt)))});
  }
  return raters;
}

void improve_offsets(Raters& raters, const Cuts& cuts, std::span<const OrdinalAnswer> answers,
                     std::span<const double> scores) {
  std::vector<double> pulls(raters.known.size()), information(pulls.size()), own_squares(pulls.size()),
      own_information(pulls.size());
  for (const OrdinalAnswer& answer : answers) {
    if (answer.rater == kUnknownRater) continue;
    const Rater rater = raters[answer.rater];
    const IntervalFit fit = raters.fit(cuts, answer, scores[answer.row]);
    const double weight = fit.curvature / (rater.scale * rater.scale),
                 pull = fit.slope / rater.scale + weight * rater.offset;
    pulls[answer.rater] += pull;
    information[answer.rater] += weight;
    own_squares[answer.rater] += pull * pull;
    own_information[answer.rater] += weight * weight;
  }
  // The covariance between different answers of one rater. Each rater counts by their answers, not by their pairs.
  double products = 0, weights = 1;
  for (size_t i = 0; i < pulls.size(); ++i) {
    products += (pulls[i] * pulls[i] - own_squares[i]) / (1 + information[i]);
    weights += (information[i] * information[i] - own_information[i]) / (1 + information[i]);
  }
  raters.offset_variance = std::clamp(products / weights, 0.0, 4.0);
  for (size_t i = 0; i < pulls.size(); ++i)
    raters.known[i].offset = raters.offset_variance * pulls[i] / (1 + raters.offset_variance * information[i]);
}

void improve_cuts(Cuts& cuts, const Raters& raters, std::span<const OrdinalAnswer> answers,
                  std::span<const double> scores) {
  for (size_t cut = 0; cut < cuts.values.size(); ++cut) {
    double slope = 0, curvature = 1;
    for (const OrdinalAnswer& answer : answers) {
      if (answer.value != cut && answer.value != cut + 1) continue;
      const Rater rater = raters[answer.rater];
      const double z = (cuts.values[cut] - rater.offset) / rater.scale - scores[answer.row];
      const double ratio = (answer.value == cut ? 1 : -1) * normal_density(z) /
                           std::exp(raters.fit(cuts, answer, scores[answer.row]).log_chance);
      slope += ratio / rater.scale;
      curvature += std::max(ratio * (ratio + z), 0.0) / (rater.scale * rater.scale);
    }
    const double now = cuts.values[cut];
    // Never more than half-way to a neighbour, and never past it.
    const double low = std::min(now, (cuts.below(cut) + now) / 2 + kLeastCutGap),
                 high = std::max(now, (cuts.above(cut + 1) + now) / 2 - kLeastCutGap);
    cuts.values[cut] = std::clamp(now + slope / curvature, low, high);
  }
}

}  // namespace playheat
