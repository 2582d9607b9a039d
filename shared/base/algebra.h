// Include Eigen through this, and only in source files: it is slow to compile.
#pragma once

// Eigen would cut its products to suit the CPU's caches, and models would differ between machines in their last bits.
#define EIGEN_NO_CPUID
#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>

namespace playheat {

template <int kColumns, class Number>
auto mapped(Number* values, size_t rows, size_t columns) {
  using Plain = Eigen::Matrix<std::remove_const_t<Number>, Eigen::Dynamic, kColumns>;
  return Eigen::Map<std::conditional_t<std::is_const_v<Number>, const Plain, Plain>>(values, rows, columns);
}

/// A vector or span, in place. The order of a plain `sum()` over it depends on its address, so avoid that.
auto as_vector(auto&& values) { return mapped<1>(values.data(), values.size(), 1); }

/// A Matrix in place, with each of its rows as a column.
auto as_columns(auto&& matrix) { return mapped<Eigen::Dynamic>(matrix.values.data(), matrix.columns, matrix.rows); }

}  // namespace playheat
