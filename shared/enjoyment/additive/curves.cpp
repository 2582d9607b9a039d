#include "enjoyment/additive/curves.h"

#include <algorithm>
#include <cmath>

#include "base/statistics.h"
#include "geometry/simd.h"

namespace playheat {
namespace {

constexpr float kFurthest = 3, kBumpSpacing = 1.3F, kBumpHeight = 1.5F;
/// Every feature is a logarithm or a share. One that varies less than this only varies by rounding and sampling.
constexpr double kLeastSpread = 0.02;

}  // namespace

void PlaceScale::standardise(std::span<const float> features, std::span<float> standard) const {
  for (size_t i = 0; i < kFeatureCount; ++i)
    standard[i] = std::isnan(features[i]) ? 0 : (features[i] - centres[i]) * factors[i];
}

void PlaceScale::expand(std::span<const float> standard, std::span<float> terms) const {
  static_assert(kTermsPerCurve == Quad::size);
  // The first term is the feature itself, and the others are bumps.
  const Quad bumps(0, 1, 2, 3);
  for (size_t i = 0; i < kFeatureCount; ++i) {
    const float z = std::clamp(standard[i], -kFurthest, kFurthest);
    const Quad off = Quad(z / kBumpSpacing + 2) - bumps, fall = 1.0F + off * off;
    const Quad own = xsimd::select(bumps == Quad(0.0F), Quad(z), quotient(Quad(kBumpHeight), fall * fall));
    (own - Quad::load_unaligned(&term_means[i * kTermsPerCurve])).store_unaligned(&terms[i * kTermsPerCurve]);
  }
}

PlaceScale scale_of(const Matrix& places, const PlaceScale* earlier) {
  PlaceScale scale{.term_means = std::vector<float>(kTermCount)};
  for (size_t i = 0; i < kFeatureCount; ++i) {
    std::vector<double> known;
    for (size_t row = 0; row < places.rows; ++row) {
      if (!std::isnan(places(row, i))) known.push_back(places(row, i));
    }
    const double spread = standard_deviation(known);
    scale.centres.push_back(static_cast<float>(mean(known)));
    scale.factors.push_back(spread < 1e-6 ? 0 : static_cast<float>(1 / std::max(spread, kLeastSpread)));
    if (earlier == nullptr || earlier->factors[i] == 0) continue;
    scale.centres[i] = earlier->centres[i];
    scale.factors[i] = earlier->factors[i];
  }
  Matrix terms = Matrix::zeros(places.rows, kTermCount);
  std::array<float, kFeatureCount> standard{};
  for (size_t row = 0; row < places.rows; ++row) {
    scale.standardise(places.row(row), standard);
    scale.expand(standard, terms.row(row));
  }
  scale.term_means = column_means(terms);
  return scale;
}

}  // namespace playheat
