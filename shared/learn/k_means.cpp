#include "learn/k_means.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/algebra.h"
#include "base/parallel.h"
#include "base/random.h"
#include "learn/product.h"

namespace playheat {
namespace {

constexpr size_t kTaskRows = 8192;
constexpr size_t kBlockRows = 48;
constexpr size_t kSeedingRows = 512;
constexpr float kFar = std::numeric_limits<float>::infinity();

// Squared distances come from |p|^2 - 2 p.c + |c|^2, which keeps its digits only near the origin.
Matrix shifted(Matrix matrix, std::span<const float> offset, float factor) {
  for (size_t i = 0; i < matrix.rows; ++i) add_scaled(matrix.row(i), offset, factor);
  return matrix;
}

std::vector<float> squared_lengths(const Matrix& matrix) {
  const std::vector<float> origin(matrix.columns);
  std::vector<float> lengths(matrix.rows);
  for (size_t i = 0; i < matrix.rows; ++i) lengths[i] = squared_distance(matrix.row(i), origin);
  return lengths;
}

Matrix times_minus_two(Matrix matrix) {
  as_vector(matrix.values) *= -2;
  return matrix;
}

/// Squared distances, less the point's own squared length.
struct NearestTwo {
  uint32_t centre = 0;
  float first = kFar, second = kFar;
};

class CentreFinder {
 public:
  explicit CentreFinder(const Matrix& centres)
      : lengths_(squared_lengths(centres)), factor_(view(times_minus_two(centres)).transposed()) {}

  /// Calls `found(row, NearestTwo)` for each of `rows`, moved by minus `origin` if there is one.
  void find(const Matrix& points, std::span<const uint32_t> rows, std::span<const float> origin,
            const auto& found) const {
    Matrix block = Matrix::zeros(kBlockRows, points.columns), scores = Matrix::zeros(kBlockRows, lengths_.size());
    for (size_t first = 0; first < rows.size(); first += kBlockRows) {
      const size_t count = std::min(kBlockRows, rows.size() - first);
      for (size_t i = 0; i < count; ++i) {
        std::ranges::copy(points.row(rows[first + i]), block.row(i).begin());
        if (!origin.empty()) add_scaled(block.row(i), origin, -1);
        std::ranges::copy(lengths_, scores.row(i).begin());
      }
      factor_.add_product(view(block).some_rows(0, count), scores.values);
      for (size_t i = 0; i < count; ++i) found(rows[first + i], lowest_two(scores.row(i)));
    }
  }

 private:
  static NearestTwo lowest_two(std::span<const float> scores) {
    NearestTwo nearest;
    for (uint32_t j = 0; j < scores.size(); ++j) {
      if (scores[j] >= nearest.second) continue;
      nearest.second = std::max(nearest.first, scores[j]);
      nearest.centre = scores[j] < nearest.first ? j : nearest.centre;
      nearest.first = std::min(nearest.first, scores[j]);
    }
    return nearest;
  }

  std::vector<float> lengths_;
  RightFactor factor_;
};

/// Draws each centre in proportion to squared distance from those before it, and keeps the best of a few draws.
class Seeding {
 public:
  Seeding(const Matrix& points, std::span<const float> lengths) : points_(points), lengths_(lengths) {
    for (size_t first = 0; first < points.rows; first += kSeedingRows) {
      const size_t count = std::min(kSeedingRows, points.rows - first);
      blocks_.push_back(
          {RightFactor(view(points).some_rows(first, first + count).transposed()), std::vector(count, kFar)});
    }
    totals_.resize(blocks_.size());
  }

  Matrix centres(uint32_t count, Random& random) {
    std::vector<uint32_t> chosen{adopt_best({random.below(points_.rows)})};
    std::vector<uint32_t> trials(2 + static_cast<size_t>(std::log(count)));
    while (chosen.size() < count && std::ranges::max(totals_) > 0) {
      for (uint32_t& trial : trials) {
        const uint32_t block = random.weighted(totals_);
        trial = static_cast<uint32_t>(block * kSeedingRows) + random.weighted(blocks_[block].gaps);
      }
      chosen.push_back(adopt_best(trials));
    }
    return select_rows(points_, chosen);
  }

 private:
  struct Block {
    RightFactor points;
    std::vector<float> gaps;  ///< Squared distances to the nearest centre so far.
    Matrix trial_gaps;
    std::vector<float> trial_totals;
  };

  /// In a fixed order, as in squared_distance.
  static float total_of(std::span<const float> values) {
    Eigen::Array<float, 8, 1> sums = Eigen::Array<float, 8, 1>::Zero();
    for (; values.size() >= 8; values = values.subspan(8)) sums += as_vector(values).head<8>().array();
    return std::accumulate(values.begin(), values.end(), std::accumulate(sums.begin(), sums.end(), 0.0F));
  }

  void try_on(size_t index, const std::vector<uint32_t>& trials, const Matrix& scaled_trials) {
    Block& block = blocks_[index];
    if (block.trial_gaps.rows != trials.size()) block.trial_gaps = Matrix::zeros(trials.size(), block.gaps.size());
    block.trial_totals.resize(trials.size());
    const std::span<const float> lengths = lengths_.subspan(index * kSeedingRows, block.gaps.size());
    for (size_t t = 0; t < trials.size(); ++t) std::ranges::copy(lengths, block.trial_gaps.row(t).begin());
    block.points.add_product(view(scaled_trials), block.trial_gaps.values);
    for (size_t t = 0; t < trials.size(); ++t) {
      auto gaps = as_vector(block.trial_gaps.row(t));
      gaps = (gaps.array() + lengths_[trials[t]]).min(as_vector(block.gaps).array()).max(0);
      block.trial_totals[t] = total_of(block.trial_gaps.row(t));
    }
  }

  uint32_t adopt_best(const std::vector<uint32_t>& trials) {
    const Matrix scaled_trials = times_minus_two(select_rows(points_, trials));
    parallel_ranges(blocks_.size(), 2 * kTaskRows / kSeedingRows, [&](size_t begin, size_t end) {
      for (size_t index = begin; index < end; ++index) try_on(index, trials, scaled_trials);
    });
    std::vector<double> totals(trials.size());
    for (const Block& block : blocks_) std::ranges::transform(totals, block.trial_totals, totals.begin(), std::plus());
    const auto best = static_cast<size_t>(std::ranges::min_element(totals) - totals.begin());
    for (size_t index = 0; index < blocks_.size(); ++index) {
      std::ranges::copy(blocks_[index].trial_gaps.row(best), blocks_[index].gaps.begin());
      totals_[index] = blocks_[index].trial_totals[best];
    }
    return trials[best];
  }

  const Matrix& points_;
  std::span<const float> lengths_;
  std::vector<Block> blocks_;
  std::vector<float> totals_;
};

class Lloyd {
 public:
  Lloyd(const Matrix& points, std::span<const float> lengths, Matrix centres)
      : points_(points),
        lengths_(lengths),
        centres_(std::move(centres)),
        labels_(points.rows),
        own_at_most_(points.rows, kFar),
        other_at_least_(points.rows),
        moves_(centres_.rows),
        members_(centres_.rows),
        sums_(Eigen::MatrixXd::Zero(centres_.columns, centres_.rows)) {
    relabel();
    for (size_t i = 0; i < points.rows; ++i) count(i, labels_[i], 1);
  }

  /// Returns the sum of the centres' squared moves.
  double improve() {
    double moved = 0;
    std::vector<float> mean(centres_.columns);
    for (size_t c = 0; c < centres_.rows; ++c) {
      moves_[c] = 0;
      if (members_[c] == 0) continue;
      as_vector(mean) = (sums_.col(c) / members_[c]).cast<float>();
      const float squared_move = squared_distance(mean, centres_.row(c));
      moved += squared_move;
      moves_[c] = std::sqrt(squared_move);
      std::ranges::copy(mean, centres_.row(c).begin());
    }
    const std::vector<uint32_t> before = labels_;
    relabel();
    for (size_t i = 0; i < before.size(); ++i) {
      if (before[i] == labels_[i]) continue;
      count(i, before[i], -1);
      count(i, labels_[i], 1);
    }
    return moved;
  }

  Clustering result() const {
    std::vector<uint32_t> used, new_label(centres_.rows);
    for (uint32_t c = 0; c < centres_.rows; ++c) {
      new_label[c] = static_cast<uint32_t>(used.size());
      if (members_[c] > 0) used.push_back(c);
    }
    Clustering clustering{select_rows(centres_, used), labels_};
    for (size_t i = 0; i < labels_.size(); ++i) {
      clustering.inertia += squared_distance(points_.row(i), centres_.row(labels_[i]));
      clustering.labels[i] = new_label[labels_[i]];
    }
    return clustering;
  }

 private:
  void count(size_t point, uint32_t centre, double sign) {
    members_[centre] += sign;
    const std::span<const float> row = points_.row(point);
    double* sum = sums_.col(centre).data();
    for (size_t j = 0; j < row.size(); ++j) sum[j] += sign * row[j];
  }

  void relabel() {
    const CentreFinder finder(centres_);
    const float longest_move = std::ranges::max(moves_);
    parallel_ranges(points_.rows, kTaskRows, [&](size_t begin, size_t end) {
      std::vector<uint32_t> doubtful(end - begin);
      size_t count = 0;
      for (size_t i = begin; i < end; ++i) {
        own_at_most_[i] += moves_[labels_[i]];
        other_at_least_[i] -= longest_move;
        doubtful[count] = static_cast<uint32_t>(i);
        count += own_at_most_[i] >= other_at_least_[i] ? 1 : 0;
      }
      finder.find(points_, std::span(doubtful).first(count), {}, [&](uint32_t i, NearestTwo nearest) {
        labels_[i] = nearest.centre;
        own_at_most_[i] = std::sqrt(std::max(0.0F, nearest.first + lengths_[i]));
        other_at_least_[i] = std::sqrt(std::max(0.0F, nearest.second + lengths_[i]));
      });
    });
  }

  const Matrix& points_;
  std::span<const float> lengths_;
  Matrix centres_;
  std::vector<uint32_t> labels_;
  std::vector<float> own_at_most_, other_at_least_;  ///< Bounds on each point's distances to the centres.
  std::vector<float> moves_;
  std::vector<double> members_;
  Eigen::MatrixXd sums_;
};

}  // namespace

Clustering k_means(const Matrix& points, const KMeansOptions& options) {
  if (points.rows == 0) return {Matrix::zeros(0, points.columns)};
  const std::vector<float> mean = column_means(points);
  const Matrix centred = shifted(points, mean, -1);
  const std::vector<float> lengths = squared_lengths(centred);
  const double variance =
      std::accumulate(lengths.begin(), lengths.end(), 0.0) / points.rows / std::max(1U, points.columns);

  Random random(options.seed);
  Lloyd lloyd(centred, lengths, Seeding(centred, lengths).centres(std::min(options.clusters, points.rows), random));
  for (uint32_t round = 0; round < options.most_rounds; ++round) {
    if (lloyd.improve() <= options.tolerance * variance) break;
  }
  Clustering clustering = lloyd.result();
  clustering.centres = shifted(std::move(clustering.centres), mean, 1);
  return clustering;
}

std::vector<uint32_t> nearest_centres(const Matrix& points, const Matrix& centres) {
  const std::vector<float> mean = column_means(centres);
  const CentreFinder finder(shifted(centres, mean, -1));
  std::vector<uint32_t> labels(points.rows);
  parallel_ranges(points.rows, kTaskRows, [&](size_t begin, size_t end) {
    std::vector<uint32_t> rows(end - begin);
    std::iota(rows.begin(), rows.end(), static_cast<uint32_t>(begin));
    finder.find(points, rows, mean, [&](uint32_t i, NearestTwo nearest) { labels[i] = nearest.centre; });
  });
  return labels;
}

}  // namespace playheat
