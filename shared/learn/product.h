// Matrix products in floats. Ours are about twice as fast as Eigen's
// (`product_vs_eigen` in docs/performance.md), since they pick AVX2 at run time. Each entry is summed in the same order
// whatever the vector width, so every machine gives the same bytes.
#pragma once

#include "learn/matrix.h"

namespace playheat {

/// Numbers that belong to something else, seen as a matrix.
struct MatrixView {
  const float* values;
  size_t rows, columns;
  size_t row_step, column_step;

  float operator()(size_t row, size_t column) const { return values[row * row_step + column * column_step]; }
  MatrixView transposed() const { return {values, columns, rows, column_step, row_step}; }
  MatrixView some_rows(size_t begin, size_t end) const {
    return {values + begin * row_step, end - begin, columns, row_step, column_step};
  }
};

inline MatrixView view(const Matrix& matrix) {
  return {matrix.values.data(), matrix.rows, matrix.columns, matrix.columns, 1};
}

/// The right-hand side of products, laid out once for them all.
class RightFactor {
 public:
  RightFactor() = default;
  explicit RightFactor(MatrixView matrix) { assign(matrix); }

  /// Reuses the memory.
  void assign(MatrixView matrix);

  /// Adds `left` times this to `sum`, which is row-major.
  void add_product(MatrixView left, std::span<float> sum) const;
  /// Adds this transposed times this. Entries below the diagonal may be left out.
  void add_gram(std::span<float> sum) const;

 private:
  size_t rows_ = 0, columns_ = 0;
  std::vector<float> panels_;
};

Matrix product(MatrixView left, MatrixView right);

}  // namespace playheat
