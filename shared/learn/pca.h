// Principal component analysis, from the eigenvectors of the covariance, and its counterpart for distances.
#pragma once

#include "learn/matrix.h"

namespace playheat {

struct Pca {
  std::vector<float> mean;
  Matrix components;             ///< One a row, the strongest first. There is at least one.
  std::vector<float> variances;  ///< Along each.

  Matrix project(const Matrix& data) const;
  /// The points of the original space that project to these.
  Matrix restore(const Matrix& projected) const;
};

/// Keeps the fewest components that hold the share `energy` of the variance. `data` has a row and a column at least.
Pca fit_pca(const Matrix& data, double energy);

/// Classical multidimensional scaling (Torgerson 1952): a point for each row of the symmetric `distances`, which has
/// one at least, placed to be about that far from the others.
Matrix classical_mds(Matrix distances, size_t dimensions);

}  // namespace playheat
