#include "learn/ordinal/regression.h"

#include <algorithm>
#include <map>

#include "base/parallel.h"
#include "base/random.h"
#include "learn/ordinal/strong_effects.h"
#include "learn/product.h"

namespace playheat {
namespace {

using Eigen::MatrixXd, Eigen::VectorXd;

constexpr int kNewtonSteps = 5, kEvidenceSteps = 4;
constexpr double kFixedVariance = 1, kFirstVariance = 0.01;
/// Families lean on each other's variance as if by this many well-determined weights.
constexpr double kKinship = 0.3;
/// Each group costs a dense factorisation, so beyond this many they share.
constexpr uint32_t kMostGroups = 24;

constexpr uint32_t kNoRow = ~0U;

/// A term of the likelihood: an answer, a preference, or a contrast, which has no other row.
struct Term {
  const OrdinalAnswer* answer;
  RowPreference rows;
  double weight = 1;
};

/// One group's quadratic approximation. Of a symmetric matrix, only the lower triangle is kept.
struct Group {
  std::vector<Term> terms;
  VectorXd weights;  ///< The shared weights plus its deviation.
  /// The pooled columns, and the others that its terms use. The rest is only over these, since there may be a column
  /// for each of hundreds of groups.
  std::vector<Eigen::Index> columns;

  /// The normal equations of the shared weights, with the deviation integrated out.
  MatrixXd system;
  VectorXd right;
  /// The deviation's own factor L, and what solves L' deviation = own_right - coupling shared weights.
  Eigen::LLT<MatrixXd> own;
  MatrixXd coupling;
  VectorXd own_right;
};

double score_of(std::span<const float> row, const VectorXd& weights) {
  return as_vector(row).cast<double>().dot(weights);
}

class Fitter {
 public:
  explicit Fitter(const OrdinalData& data) : data_(data), x_(*data.x), pooled_(data.families.size()) {
    std::map<uint32_t, std::vector<Term>> terms;
    for (const OrdinalAnswer& answer : data.answers) terms[group_of(answer.row)].push_back({&answer, {answer.row, 0}});
    for (const RowPreference& rows : data.preferences) {
      // A preference across groups has a deviation of neither.
      terms[group_of(rows.preferred) == group_of(rows.other) ? group_of(rows.other) : kMostGroups].push_back(
          {nullptr, rows});
    }
    for (const auto [row, weight] : data.contrasts) terms[group_of(row)].push_back({nullptr, {row, kNoRow}, weight});
    for (auto& [number, own] : terms) {
      numbers_.push_back(number);
      groups_.push_back({.terms = std::move(own), .weights = VectorXd::Zero(x_.columns)});
      list_columns(groups_.back());
    }
    variances_.assign(pooled_ == 0 ? 0 : std::ranges::max(data.families) + 1U, kFirstVariance);
    weights_.setZero(x_.columns);
    strong_variances_.setZero(x_.columns);
    fit_.cuts = cuts_from_shares(data.answers, data.class_count);
    fit_.raters = rater_scales(data.answers, fit_.cuts);
    rescore();
  }

  OrdinalFit run(size_t draw_count, uint64_t seed) {
    for (int step = 0; step < kNewtonSteps; ++step) {
      parallel_for(groups_.size(), [&](size_t i) { approximate(groups_[i]); });
      add_groups_up();
      for (int round = 0; round < kEvidenceSteps && pooled_ > 0 && step + 1 < kNewtonSteps; ++round) weigh_evidence();
      solve_pooled(family_variances() + strong_variances_);
      for (Group& group : groups_) solve_own(group);
      rescore();
      if (step == 0) allow_deviations();
      for (int round = 0; round < 3; ++round) {
        improve_cuts(fit_.cuts, fit_.raters, data_.answers, fit_.scores);
        improve_offsets(fit_.raters, fit_.cuts, data_.answers, fit_.scores);
      }
    }
    draw(draw_count, seed);
    fit_.weights.assign(weights_.begin(), weights_.end());
    return fit_;
  }

 private:
  uint32_t group_of(uint32_t row) const { return data_.groups[row] % kMostGroups; }
  double offset_of(uint32_t row) const { return data_.offsets.empty() ? 0 : data_.offsets[row]; }

  void list_columns(Group& group) const {
    for (size_t column = 0; column < x_.columns; ++column) {
      const auto uses = [&](const Term& term) {
        const bool has_other = term.answer == nullptr && term.rows.other != kNoRow;
        return x_(term.rows.preferred, column) != 0 || (has_other && x_(term.rows.other, column) != 0);
      };
      if (column < pooled_ || std::ranges::any_of(group.terms, uses))
        group.columns.push_back(static_cast<Eigen::Index>(column));
    }
  }

  /// Scaled by the first step, which has none. A lone group has nothing to deviate from.
  void allow_deviations() {
    const double many = 1 - 1 / static_cast<double>(std::max<size_t>(groups_.size(), 1));
    for (size_t i = 0; i < pooled_; ++i) {
      const double variance = variances_[data_.families[i]] + strong_variances_[i];
      fit_.deviation_variance += data_.deviation * many * variance / static_cast<double>(pooled_);
    }
  }

  void rescore() {
    fit_.scores.resize(x_.rows);
    for (uint32_t row = 0; row < x_.rows; ++row) {
      const auto own = std::ranges::find(numbers_, group_of(row));
      fit_.scores[row] =
          offset_of(row) +
          score_of(x_.row(row), own == numbers_.end() ? weights_ : groups_[own - numbers_.begin()].weights);
    }
  }

  /// Writes the term's row of the design, and gives the derivatives of its log likelihood by that row's score.
  IntervalFit linearise(const Term& term, const Group& group, std::span<float> row) const {
    std::ranges::copy(x_.row(term.rows.preferred), row.begin());
    if (term.answer != nullptr) return fit_.raters.fit(fit_.cuts, *term.answer, fit_.scores[term.answer->row]);
    double offset = offset_of(term.rows.preferred);
    if (term.rows.other != kNoRow) {
      // Each of the two scores has its own unit noise.
      constexpr float kHalfRoot = 0.70710678F;
      as_vector(row) = (as_vector(row) - as_vector(x_.row(term.rows.other))) * kHalfRoot;
      offset = (offset - offset_of(term.rows.other)) * kHalfRoot;
    }
    const IntervalFit fit =
        interval_fit(0, std::numeric_limits<double>::infinity(), offset + score_of(row, group.weights));
    return {term.weight * fit.log_chance, term.weight * fit.slope, term.weight * fit.curvature};
  }

  void approximate(Group& group) const {
    const size_t n = group.columns.size();
    if (n == 0) return;
    std::vector<float> whole(x_.columns);
    group.system.setZero(n, n);
    group.right.setZero(n);
    // Products are in floats, so they are taken over few enough terms to stay accurate.
    constexpr size_t kBatch = 512;
    for (size_t first = 0; first < group.terms.size(); first += kBatch) {
      Matrix rows = Matrix::zeros(std::min(kBatch, group.terms.size() - first), n);
      for (size_t i = 0; i < rows.rows; ++i) {
        const std::span<float> row = rows.row(i);
        const IntervalFit term = linearise(group.terms[first + i], group, whole);
        for (size_t column = 0; column < n; ++column) row[column] = whole[group.columns[column]];
        group.right += (term.slope + term.curvature * score_of(whole, group.weights)) * as_vector(row).cast<double>();
        as_vector(row) *= static_cast<float>(std::sqrt(term.curvature));
      }
      Matrix gram = Matrix::zeros(n, n);
      RightFactor(view(rows)).add_gram(gram.values);
      group.system += as_columns(gram).cast<double>();
    }
    if (fit_.deviation_variance > 0) integrate_deviation_out(group);
  }

  /// By the Schur complement.
  void integrate_deviation_out(Group& group) const {
    const auto own = static_cast<Eigen::Index>(pooled_);
    group.coupling = MatrixXd(group.system.selfadjointView<Eigen::Lower>()).topRows(own);
    group.own.compute(group.coupling.leftCols(own) + MatrixXd::Identity(own, own) / fit_.deviation_variance);
    group.own.matrixL().solveInPlace(group.coupling);
    group.own_right = group.own.matrixL().solve(group.right.head(own));
    group.system.selfadjointView<Eigen::Lower>().rankUpdate(group.coupling.transpose(), -1);
    group.right -= group.coupling.transpose() * group.own_right;
  }

  VectorXd family_variances() const {
    VectorXd priors = VectorXd::Constant(x_.columns, kFixedVariance);
    for (size_t i = 0; i < pooled_; ++i) priors[i] = variances_[data_.families[i]];
    return priors;
  }

  void add_groups_up() {
    right_.setZero(x_.columns);
    system_.setZero(x_.columns, x_.columns);
    for (const Group& group : groups_) {
      system_(group.columns, group.columns) += group.system;
      right_(group.columns) += group.right;
    }
  }

  void solve_pooled(const VectorXd& priors) {
    MatrixXd system = system_;
    system.diagonal() += priors.cwiseInverse();
    weights_ = posterior_.compute(system).solve(right_);
  }

  void solve_own(Group& group) const {
    group.weights = weights_;
    if (fit_.deviation_variance > 0)
      group.weights.head(pooled_) +=
          group.own.matrixU().solve(group.own_right - group.coupling * VectorXd(weights_(group.columns)));
  }

  /// Finds the strong blocks, with all other weights integrated out, and takes them out of `weights_`.
  void find_strong_blocks(const VectorXd& priors, const MatrixXd& covariance) {
    const auto own = static_cast<Eigen::Index>(pooled_);
    const VectorXd precisions = priors.head(own).cwiseInverse();
    const MatrixXd unshrunk =
        MatrixXd::Identity(own, own) - covariance.topLeftCorner(own, own) * precisions.asDiagonal();
    const StrongEffects strong = strong_effects(precisions.asDiagonal() * unshrunk,
                                                precisions.cwiseProduct(weights_.head(own)), data_.strong_shapes);
    strong_variances_.head(own) = strong.squares;
    weights_.head(own) -= unshrunk * strong.means;
  }

  /// A family's variance becomes its squared weights over the number of them that the data determine.
  void weigh_evidence() {
    const VectorXd priors = family_variances();
    solve_pooled(priors);
    const MatrixXd covariance = posterior_.solve(MatrixXd::Identity(x_.columns, pooled_));
    if (!data_.strong_shapes.empty()) find_strong_blocks(priors, covariance);
    std::vector<double> squares(variances_.size()), determined(variances_.size());
    double all_squares = 0, all_determined = 1e-12;
    for (size_t i = 0; i < pooled_; ++i) {
      const uint8_t family = data_.families[i];
      const double share = std::max(1 - covariance(i, i) / variances_[family], 0.0);
      squares[family] += weights_[i] * weights_[i];
      determined[family] += share;
      all_squares += weights_[i] * weights_[i];
      all_determined += share;
    }
    for (size_t family = 0; family < variances_.size(); ++family) {
      const double variance =
          (squares[family] + kKinship * all_squares / all_determined) / (determined[family] + kKinship);
      variances_[family] = std::clamp(variance, 1e-6, 10.0);
    }
  }

  void draw(size_t count, uint64_t seed) {
    Random random(seed);
    fit_.draws = Matrix::zeros(count, pooled_);
    VectorXd noise(x_.columns);
    for (size_t member = 0; member < count; ++member) {
      for (double& value : noise) value = random.normal();
      as_vector(fit_.draws.row(member)) = posterior_.matrixU().solve(noise).head(pooled_).cast<float>();
    }
  }

  const OrdinalData& data_;
  const Matrix& x_;
  size_t pooled_;
  std::vector<uint32_t> numbers_;
  std::vector<Group> groups_;
  std::vector<double> variances_;
  VectorXd strong_variances_, weights_;
  MatrixXd system_;  ///< With `right_`, the sum of the groups' normal equations.
  VectorXd right_;
  Eigen::LLT<MatrixXd> posterior_;
  OrdinalFit fit_;
};

}  // namespace

OrdinalFit fit_ordinal(const OrdinalData& data, size_t draw_count, uint64_t seed) {
  return Fitter(data).run(draw_count, seed);
}

}  // namespace playheat
