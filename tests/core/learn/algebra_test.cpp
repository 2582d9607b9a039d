#include <gmock/gmock.h>

#include "learn/pca.h"
#include "learn/product.h"
#include "matrices.h"

namespace playheat::testing {
namespace {

using ::testing::FloatNear;
using ::testing::Pointwise;

TEST(Product, HasTheBytesOfThePlainLoopAtEveryShape) {
  for (const size_t rows : {1, 5, 6, 13, 101}) {
    for (const size_t columns : {1, 8, 16, 35}) {
      const Matrix left = normal_matrix(19, rows, 1), right = normal_matrix(19, columns, 2);
      Matrix expected = Matrix::zeros(rows, columns);
      for (size_t i = 0; i < expected.values.size(); ++i) {
        for (size_t k = 0; k < 19; ++k) expected.values[i] += left(k, i / columns) * right(k, i % columns);
      }
      EXPECT_EQ(product(view(left).transposed(), view(right)), expected) << rows << " by " << columns;
    }
  }
}

TEST(Product, GramHasTheBytesOfTheWholeProductAboveTheDiagonal) {
  RightFactor factor;
  for (const size_t columns : {115, 1, 8, 9, 16, 35}) {
    const Matrix data = normal_matrix(19, columns, 1), expected = product(view(data).transposed(), view(data));
    Matrix gram = Matrix::zeros(columns, columns);
    factor.assign(view(data));
    factor.add_gram(gram.values);
    for (size_t i = 0; i < columns; ++i) {
      for (size_t j = i; j < columns; ++j) ASSERT_EQ(gram(i, j), expected(i, j)) << columns;
    }
  }
}

TEST(Pca, MatchesACaseWorkedOnPaper) {
  // About (100, 200): 10 either way along (0.6, 0.8), and 5 either way along (0.8, -0.6).
  const Matrix data{4, 2, {106, 208, 94, 192, 104, 197, 96, 203}};
  const Pca pca = fit_pca(data, 0.999);
  EXPECT_THAT(pca.components.values, Pointwise(FloatNear(1e-5F), {0.6F, 0.8F, 0.8F, -0.6F}));
  EXPECT_THAT(pca.variances, Pointwise(FloatNear(1e-4F), {200.0F / 3, 50.0F / 3}));
  EXPECT_THAT(pca.project(data).values, Pointwise(FloatNear(1e-4F), {10, 0, -10, 0, 0, 5, 0, -5}));
  EXPECT_EQ(fit_pca(data, 0.79).components.rows, 1U);
  EXPECT_EQ(fit_pca(data, 0.81).components.rows, 2U);
}

TEST(Pca, FindsTheRankAndDecorrelatesAtAnyThreadCount) {
  const Matrix data = product(view(normal_matrix(20'000, 4, 1)), view(normal_matrix(4, 37, 2)));
  const Pca pca = on_threads(1, [&] { return fit_pca(data, 0.999); });
  EXPECT_EQ(on_threads(3, [&] { return fit_pca(data, 0.999); }).components, pca.components);
  ASSERT_EQ(pca.components.rows, 4U);
  const Matrix projected = pca.project(data);
  for (size_t a = 0; a < 4; ++a) {
    for (size_t b = 0; b < 4; ++b) {
      double sum = 0;
      for (size_t i = 0; i < data.rows; ++i) sum += double{projected(i, a)} * projected(i, b);
      EXPECT_NEAR(sum / (data.rows - 1), a == b ? pca.variances[a] : 0, 1e-3);
    }
  }
  EXPECT_LT(squared_distance(pca.restore(projected).values, data.values) / data.rows, 1e-8);
}

TEST(Pca, KeepsOneComponentOfConstantData) {
  const Matrix data{2, 2, {3, 4, 3, 4}};
  const Pca pca = fit_pca(data, 0.999);
  EXPECT_EQ(pca.components.rows, 1U);
  EXPECT_EQ(pca.restore(pca.project(data)), data);
}

TEST(Mds, RecoversDistancesInAPlane) {
  const Matrix truth = normal_matrix(9, 2, 3);
  const auto distances_of = [](const Matrix& points) {
    Matrix distances = Matrix::zeros(9, 9);
    for (size_t i = 0; i < 81; ++i) {
      distances.values[i] = std::hypot(points(i / 9, 0) - points(i % 9, 0), points(i / 9, 1) - points(i % 9, 1));
    }
    return distances;
  };
  const Matrix distances = distances_of(truth);
  EXPECT_THAT(distances_of(classical_mds(distances, 2)).values, Pointwise(FloatNear(1e-4F), distances.values));
  EXPECT_EQ(classical_mds(Matrix::zeros(1, 1), 2), Matrix::zeros(1, 2));
}

}  // namespace
}  // namespace playheat::testing
