#include "learn/pca.h"

#include <algorithm>
#include <numeric>

#include "base/algebra.h"
#include "base/parallel.h"
#include "learn/product.h"

namespace playheat {
namespace {

/// Few enough to stay in the cache.
constexpr size_t kCentredRows = 192;
/// The rows are cut the same way at any thread count.
constexpr size_t kMostSlices = 16;
constexpr size_t kLeastSliceRows = 8192;

/// Calls `visit(first_row, block)` for the rows from `begin` to `end`, less `mean`.
void for_centred_blocks(const Matrix& data, std::span<const float> mean, size_t begin, size_t end, const auto& visit) {
  Matrix block = Matrix::zeros(kCentredRows, data.columns);
  for (size_t first = begin; first < end; first += kCentredRows) {
    const size_t count = std::min(kCentredRows, end - first);
    for (size_t i = 0; i < count; ++i) as_vector(block.row(i)) = as_vector(data.row(first + i)) - as_vector(mean);
    visit(first, view(block).some_rows(0, count));
  }
}

Matrix upper_covariance(const Matrix& data, std::span<const float> mean) {
  const size_t slice_rows = std::max(kLeastSliceRows, data.rows / kMostSlices + 1);
  std::vector<Matrix> sums((data.rows + slice_rows - 1) / slice_rows, Matrix::zeros(data.columns, data.columns));
  parallel_ranges(data.rows, slice_rows, [&](size_t begin, size_t end) {
    RightFactor factor;
    for_centred_blocks(data, mean, begin, end, [&](size_t /*first*/, MatrixView block) {
      factor.assign(block);
      factor.add_gram(sums[begin / slice_rows].values);
    });
  });
  Matrix covariance = Matrix::zeros(data.columns, data.columns);
  const float share = 1.0F / static_cast<float>(std::max(2U, data.rows) - 1);
  for (const Matrix& sum : sums) add_scaled(covariance.values, sum.values, share);
  return covariance;
}

/// The eigenvectors, each with its largest entry positive. Only the upper triangle is read. An eigenvalue below zero
/// comes from rounding, or from distances that no flat space has, and is given as zero.
Pca principal_axes(const Matrix& symmetric) {
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(as_columns(symmetric));
  Pca axes{{}, Matrix::zeros(symmetric.rows, symmetric.rows), std::vector<float>(symmetric.rows)};
  as_vector(axes.variances) = solver.eigenvalues().reverse().cwiseMax(0);
  auto vectors = as_columns(axes.components);
  vectors = solver.eigenvectors().rowwise().reverse();
  for (auto vector : vectors.colwise()) vector *= vector.maxCoeff() >= -vector.minCoeff() ? 1 : -1;
  return axes;
}

}  // namespace

Matrix Pca::project(const Matrix& data) const {
  Matrix projected = Matrix::zeros(data.rows, components.rows);
  const RightFactor axes(view(components).transposed());
  parallel_ranges(data.rows, kLeastSliceRows, [&](size_t begin, size_t end) {
    for_centred_blocks(data, mean, begin, end, [&](size_t first, MatrixView block) {
      axes.add_product(block, std::span(projected.values).subspan(first * projected.columns));
    });
  });
  return projected;
}

Matrix Pca::restore(const Matrix& projected) const {
  Matrix restored = product(view(projected), view(components));
  as_columns(restored).colwise() += as_vector(mean);
  return restored;
}

Pca fit_pca(const Matrix& data, double energy) {
  const std::vector<float> mean = column_means(data);
  Pca pca = principal_axes(upper_covariance(data, mean));
  pca.mean = mean;
  const double wanted = energy * std::accumulate(pca.variances.begin(), pca.variances.end(), 0.0);
  uint32_t kept = 1;
  for (double held = pca.variances[0]; kept < data.columns && held < wanted; ++kept) held += pca.variances[kept];
  pca.variances.resize(kept);
  pca.components.rows = kept;
  pca.components.values.resize(size_t{kept} * data.columns);
  return pca;
}

Matrix classical_mds(Matrix distances, size_t dimensions) {
  auto products = as_columns(distances);
  products = -0.5F * products.cwiseAbs2();
  products.colwise() -= as_vector(column_means(distances));
  products.transposeInPlace();
  products.colwise() -= as_vector(column_means(distances));
  const Pca axes = principal_axes(distances);
  Matrix points = Matrix::zeros(distances.rows, dimensions);
  for (size_t axis = 0; axis < std::min<size_t>(dimensions, distances.rows); ++axis)
    as_columns(points).row(axis) = std::sqrt(axes.variances[axis]) * as_vector(axes.components.row(axis));
  return points;
}

}  // namespace playheat
