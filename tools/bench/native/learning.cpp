#include "base/algebra.h"
#include "base/random.h"
#include "learn/k_means.h"
#include "learn/pca.h"
#include "learn/product.h"
#include "measure.h"

namespace playheat::bench {
namespace {

constexpr uint32_t kClusters = 22;
constexpr double kEnergy = 0.99;

/// Overlapping clumps in some factors, mixed into more columns, with noise.
Matrix clumps(size_t rows, size_t columns, size_t factors) {
  Random random(1);
  Matrix centres = Matrix::zeros(kClusters, factors), mixing = Matrix::zeros(factors, columns);
  Matrix data = Matrix::zeros(rows, columns);
  for (Matrix* matrix : {&centres, &mixing, &data}) {
    for (float& value : matrix->values) value = static_cast<float>(random.normal() * (matrix == &data ? 0.3 : 1));
  }
  for (size_t row = 0; row < rows; ++row) {
    const auto centre = centres.row(random.below(kClusters));
    for (size_t i = 0; i < factors; ++i)
      add_scaled(data.row(row), mixing.row(i), centre[i] + static_cast<float>(random.normal()));
  }
  return data;
}

}  // namespace

void learning(const Arguments& arguments) {
  const Matrix data = clumps(std::stoul(arguments.at(1)), std::stoul(arguments.at(2)), std::stoul(arguments.at(3)));
  write_array(arguments.at(0), data.values);
  Matrix projected;
  report("pca_ms", time_ms([&] { projected = fit_pca(data, kEnergy).project(data); }));
  const Matrix axes = clumps(data.columns, projected.columns, 1);
  Matrix ours, eigens;
  report("product_ms", time_ms([&] { ours = product(view(data), view(axes)); }));
  report("eigen_product_ms", time_ms([&] {
           eigens = Matrix::zeros(data.rows, axes.columns);
           as_columns(eigens).noalias() += as_columns(axes) * as_columns(data);
         }));
  if (!as_columns(ours).isApprox(as_columns(eigens))) throw std::runtime_error("The two products differ.");
  // The number of rounds is a matter of luck, so both sides take the mean of several seeds.
  constexpr int kSeeds = 5;
  double inertia = 0;
  const double ms = time_ms([&] {
    for (uint64_t seed = 0; seed < kSeeds; ++seed)
      inertia += k_means(projected, {.clusters = kClusters, .seed = seed}).inertia;
  });
  report("k_means_ms", ms / kSeeds);
  report("inertia", inertia / kSeeds);
  report("components", projected.columns);
  report("clusters", kClusters);
  report("energy", kEnergy);
  report("seeds", kSeeds);
}

}  // namespace playheat::bench
