#include "play/log_linear.h"

#include <numeric>

#include "base/algebra.h"
#include "base/parallel.h"
#include "features/catalogue.h"
#include "features/goals.h"
#include "geometry/simd.h"

namespace playheat {
namespace {

/// In player heights.
constexpr float kBlur = 1.3F;
/// In standard deviations. Beyond what the fit saw, a term stays level.
constexpr double kFurthest = 3;
/// Added to each feature's variance, so that one that hardly varied gets no large weight.
constexpr double kLeastVariance = 0.003;
/// In levels' worth of evidence, for each level and at most. It is strong because levels are few, and differ more than
/// the places on one do.
constexpr double kPenaltyPerLevel = 2.5, kMostPenalty = 10;

/// Goal features come first.
size_t index_of(std::string_view name) {
  const size_t index = std::ranges::find(kGoalFeatures, name) - kGoalFeatures.begin();
  return index < kGoalFeatures.size() ? index : index + feature_index(name);
}

size_t width_of(const FeatureRows& rows) { return rows.places.size() / rows.site->floor.size(); }

float value_at(const FeatureRows& rows, size_t width, size_t point, size_t index) {
  return index < kGoalFeatures.size() ? rows.goals[point * kGoalFeatures.size() + index]
                                      : rows.places[point * width + index - kGoalFeatures.size()];
}

float held(const Term& term, float value) {
  return std::isnan(value) ? (term.low + term.high) / 2 : std::clamp(value, term.low, term.high);
}

/// A term for every feature, with its weight and range in `usual` if the levels lack it.
std::vector<Term> ranges_of(std::span<const Recorded> levels, const LogLinear& usual) {
  const size_t width = width_of(levels[0].rows);
  std::vector<Term> terms(kGoalFeatures.size() + width);
  for (const Term& term : usual.terms) terms[index_of(term.feature)] = term;
  parallel_for(terms.size(), [&](size_t i) {
    terms[i].feature = i < kGoalFeatures.size() ? kGoalFeatures[i] : feature_at(i - kGoalFeatures.size()).name;
    double weight = 0, sum = 0, squares = 0;
    for (const Recorded& level : levels) {
      for (size_t point = 0; point < level.weights.size(); ++point) {
        const double value = value_at(level.rows, width, point, i);
        if (std::isnan(value)) continue;
        weight += level.weights[point];
        sum += level.weights[point] * value;
        squares += level.weights[point] * value * value;
      }
    }
    if (weight == 0) return;
    const double mean = sum / weight, reach = kFurthest * std::sqrt(std::max(squares / weight - mean * mean, 0.0));
    terms[i].low = static_cast<float>(mean - reach);
    terms[i].high = static_cast<float>(mean + reach);
  });
  return terms;
}

/// The weighted covariances of a level's blurred features and, last, of its logs.
Eigen::MatrixXd covariances(const Recorded& level, std::span<const Term> terms) {
  const size_t count = level.weights.size(), width = width_of(level.rows);
  std::vector<float> values(count * terms.size());
  for (size_t i = 0; i < values.size(); ++i)
    values[i] = held(terms[i % terms.size()], value_at(level.rows, width, i / terms.size(), i % terms.size()));
  const Site& site = *level.rows.site;
  values = blur_of(site, kBlur)(std::move(values), terms.size());
  const auto size = static_cast<Eigen::Index>(terms.size() + 1);
  Eigen::MatrixXd products = Eigen::MatrixXd::Zero(size, size);
  Eigen::VectorXd row(size), sums = Eigen::VectorXd::Zero(size);
  double total = 0;
  for (size_t point = 0; point < count; ++point) {
    const double weight = level.weights[point];
    row << as_vector(std::span(values).subspan(point * terms.size(), terms.size())).cast<double>(), level.logs[point];
    products.noalias() += weight * row * row.transpose();
    sums += weight * row;
    total += weight;
  }
  return products - sums * sums.transpose() / total;
}

}  // namespace

std::vector<float> amounts_of(const LogLinear& sum, const FeatureRows& rows) {
  const Site& site = *rows.site;
  const size_t width = width_of(rows);
  std::vector<size_t> indices;
  indices.reserve(sum.terms.size());
  for (const Term& term : sum.terms) indices.push_back(index_of(term.feature));
  std::vector<float> logs(site.floor.size());
  parallel_ranges(logs.size(), 2048, [&](size_t begin, size_t end) {
    // Four points at once. Past the end, the last is repeated.
    for (size_t point = begin; point < end; point += Quad::size) {
      Quad log(sum.offset);
      for (size_t i = 0; i < indices.size(); ++i) {
        const Term& term = sum.terms[i];
        const auto at = [&](size_t lane) { return value_at(rows, width, std::min(point + lane, end - 1), indices[i]); };
        const Quad values(at(0), at(1), at(2), at(3));
        log += term.weight * xsimd::select(xsimd::isnan(values), Quad((term.low + term.high) / 2),
                                           lesser(greater(values, Quad(term.low)), Quad(term.high)));
      }
      for (size_t lane = 0; lane < std::min(Quad::size, end - point); ++lane) logs[point + lane] = log.get(lane);
    }
  });
  logs = blur_of(site, kBlur)(std::move(logs));
  for (float& log : logs) log = std::exp(std::clamp(log, -30.0F, 30.0F));
  return logs;
}

float usual_amount(const LogLinear& sum) {
  float log = sum.offset;
  for (const Term& term : sum.terms) log += term.weight * (term.low + term.high) / 2;
  return std::exp(std::clamp(log, -30.0F, 30.0F));
}

LogLinear fit_log_linear(std::span<const Recorded> levels, const LogLinear& usual, double trust) {
  std::vector<Term> terms = ranges_of(levels, usual);
  const auto size = static_cast<Eigen::Index>(terms.size());
  std::vector<Eigen::MatrixXd> own(levels.size());
  parallel_for(levels.size(), [&](size_t i) { own[i] = covariances(levels[i], terms); });
  Eigen::MatrixXd all = Eigen::MatrixXd::Zero(size + 1, size + 1);
  double count = 0;
  for (size_t i = 0; i < levels.size(); ++i) {
    all += own[i];
    count += std::accumulate(levels[i].weights.begin(), levels[i].weights.end(), 0.0);
  }
  Eigen::VectorXd prior(size);
  std::ranges::transform(terms, prior.begin(), &Term::weight);
  const Eigen::MatrixXd features = all.topLeftCorner(size, size);
  const Eigen::VectorXd with_logs = all.col(size).head(size);
  const Eigen::VectorXd penalties =
      std::min(kMostPenalty, kPenaltyPerLevel * count) * (features.diagonal().array() / count + kLeastVariance);
  Eigen::VectorXd weights = Eigen::MatrixXd(features + Eigen::MatrixXd(penalties.asDiagonal()))
                                .llt()
                                .solve(with_logs + trust * penalties.cwiseProduct(prior));
  // Shrinking flattens the fit, so it is scaled to match the logs again, as far as there is evidence for that.
  constexpr double kDoubt = 0.01;
  weights *=
      std::clamp((weights.dot(with_logs) + kDoubt / trust) / (weights.dot(features * weights) + kDoubt), 0.5, 4.0);
  for (Eigen::Index i = 0; i < size; ++i) terms[i].weight = static_cast<float>(weights[i]);
  std::erase_if(terms, [](const Term& term) { return std::abs(term.weight) < 1e-6F; });
  return {std::move(terms)};
}

}  // namespace playheat
