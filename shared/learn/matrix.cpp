#include "learn/matrix.h"

#include <algorithm>
#include <cmath>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/algebra.h"

namespace playheat {
namespace {

/// Summed in doubles. Eigen widens floats one at a time, and the compiler vectorises this loop.
std::vector<float> mean_of(const Matrix& matrix, const auto& term) {
  std::vector<double> sum(matrix.columns);
  for (size_t i = 0; i < matrix.rows; ++i) {
    const std::span<const float> row = matrix.row(i);
    for (size_t j = 0; j < row.size(); ++j) sum[j] += term(row[j], j);
  }
  as_vector(sum) /= std::max(1U, matrix.rows);
  return {sum.begin(), sum.end()};
}

/// First touching a large matrix in small pages takes as long as a product that fills it.
void prefer_huge_pages([[maybe_unused]] std::vector<float>& values) {
#ifdef __linux__
  constexpr size_t kHugePage = size_t{1} << 21U;
  void* start = values.data();
  size_t bytes = values.capacity() * sizeof(float);
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace

Matrix Matrix::zeros(size_t rows, size_t columns) {
  Matrix matrix{static_cast<uint32_t>(rows), static_cast<uint32_t>(columns)};
  matrix.values.reserve(rows * columns);
  prefer_huge_pages(matrix.values);
  matrix.values.resize(rows * columns);
  return matrix;
}

bool all_finite(std::span<const float> values) {
  return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

bool is_sound(const Matrix& matrix, size_t rows, size_t columns) {
  return matrix.rows == rows && matrix.columns == columns &&
         matrix.values.size() == uint64_t{matrix.rows} * matrix.columns && all_finite(matrix.values);
}

Matrix select_rows(const Matrix& matrix, std::span<const uint32_t> rows) {
  Matrix selected = Matrix::zeros(rows.size(), matrix.columns);
  for (size_t i = 0; i < rows.size(); ++i) std::ranges::copy(matrix.row(rows[i]), selected.row(i).begin());
  return selected;
}

Matrix stacked(std::span<const Matrix> parts) {
  Matrix whole;
  for (const Matrix& part : parts) {
    whole.rows += part.rows;
    whole.columns = std::max(whole.columns, part.columns);
    whole.values.insert(whole.values.end(), part.values.begin(), part.values.end());
  }
  return whole;
}

std::vector<float> column_means(const Matrix& matrix) {
  return mean_of(matrix, [](float value, size_t /*column*/) { return value; });
}

std::vector<float> column_variances(const Matrix& matrix) {
  const std::vector<float> means = column_means(matrix);
  return mean_of(matrix, [&](float value, size_t j) { return (value - means[j]) * (value - means[j]); });
}

void scale_columns(Matrix& matrix, std::span<const float> factors) {
  // An empty matrix may have no columns either.
  if (matrix.rows > 0) as_columns(matrix).array().colwise() *= as_vector(factors).array();
}

void add_scaled(std::span<float> sum, std::span<const float> values, float factor) {
  as_vector(sum) += factor * as_vector(values.first(sum.size()));
}

float squared_distance(std::span<const float> a, std::span<const float> b) {
  // Clustering magnifies the last bit, so the order of these additions is ours, and not left to Eigen's version.
  const auto squares = (as_vector(a) - as_vector(b)).array().square();
  Eigen::Array<float, 8, 1> sums = Eigen::Array<float, 8, 1>::Zero();
  Eigen::Index i = 0;
  for (; i + 8 <= squares.size(); i += 8) sums += squares.segment<8>(i);
  float total = ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
  for (; i < squares.size(); ++i) total += squares[i];
  return total;
}

}  // namespace playheat
