#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "base/random.h"
#include "base/statistics.h"
#include "learn/ordinal/regression.h"

namespace playheat {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

TEST(Probit, DerivativesMatchFiniteDifferencesEvenInTheTails) {
  for (const auto [low, high] : {std::array{-0.4, 0.7}, std::array{-kEndless, 0.2}, std::array{1.0, kEndless}}) {
    for (const double score : {-9.0, -1.0, 0.3, 8.0}) {
      constexpr double kStep = 1e-3;
      const IntervalFit fit = interval_fit(low, high, score);
      const double before = interval_fit(low, high, score - kStep).log_chance,
                   after = interval_fit(low, high, score + kStep).log_chance;
      EXPECT_NEAR(fit.slope, (after - before) / (2 * kStep), 1e-5);
      EXPECT_NEAR(fit.curvature, (2 * fit.log_chance - before - after) / (kStep * kStep), 1e-4);
    }
  }
  EXPECT_NEAR(normal_quantile(0.975), 1.959964, 1e-6);
}

/// Answers drawn from known weights and cuts, by raters whose offsets have the given spread.
struct Planted {
  Planted(std::vector<double> truth, size_t rows, double rater_spread)
      : weights(std::move(truth)), x(Matrix::zeros(rows, weights.size())) {
    Random random(11);
    for (int rater = 0; rater < 200; ++rater) offsets.push_back(rater_spread * random.normal());
    data = {.x = &x, .families = std::vector<uint8_t>(weights.size()), .deviation = 0.75, .class_count = 4};
    for (uint32_t row = 0; row < rows; ++row) {
      double felt = random.normal();
      for (size_t j = 0; j < weights.size(); ++j)
        felt += weights[j] * (x(row, j) = static_cast<float>(random.normal()));
      feelings.push_back(felt);
      const uint32_t rater = row % offsets.size();
      const auto value =
          static_cast<uint8_t>(std::ranges::count_if(cuts, [&](double cut) { return felt + offsets[rater] > cut; }));
      data.answers.push_back({row, value, rater});
      data.groups.push_back(row / 7 % 3);
    }
  }

  std::vector<double> weights, cuts{-1, 0.2, 0.8}, offsets, feelings;
  Matrix x;
  OrdinalData data;
};

TEST(Ordinal, RecoversWeightsCutsAndRaters) {
  const Planted planted({0.8, -0.5, 0, 0.3}, 6000, 0.6);
  const OrdinalFit fit = fit_ordinal(planted.data, 0, 1);
  for (size_t j = 0; j < 4; ++j) EXPECT_NEAR(fit.weights[j], planted.weights[j], 0.1);
  for (size_t cut = 1; cut < 3; ++cut)
    EXPECT_NEAR(fit.cuts.values[cut] - fit.cuts.values[0], planted.cuts[cut] - planted.cuts[0], 0.12);
  std::vector<double> offsets;
  offsets.reserve(fit.raters.known.size());
  for (const Rater rater : fit.raters.known) offsets.push_back(rater.offset);
  EXPECT_GT(pearson(offsets, planted.offsets), 0.9);
}

TEST(Ordinal, RecoversWeightsFromPreferencesAlone) {
  Planted planted({0.8, -0.5, 0, 0.3}, 8000, 0);
  planted.data.answers.clear();
  for (uint32_t row = 0; row < 8000; row += 2) {
    planted.data.preferences.push_back(planted.feelings[row] > planted.feelings[row + 1] ? RowPreference{row, row + 1}
                                                                                         : RowPreference{row + 1, row});
  }
  const OrdinalFit fit = fit_ordinal(planted.data, 0, 1);
  for (size_t j = 0; j < 4; ++j) EXPECT_NEAR(fit.weights[j], planted.weights[j], 0.13);
}

TEST(Ordinal, TheEvidenceShrinksNoiseAway) {
  const Planted noise(std::vector<double>(40), 1000, 0);
  // Unshrunk, each weight would have a standard error above 1 / sqrt(1000) = 0.032.
  EXPECT_LT(standard_deviation(fit_ordinal(noise.data, 0, 1).weights), 0.012);
}

TEST(Ordinal, DrawsSpreadAsFarAsTheWeightsErr) {
  std::vector<double> truth;
  Random random(3);
  truth.reserve(60);
  for (int j = 0; j < 60; ++j) truth.push_back(0.1 * random.normal());
  Planted planted(truth, 1500, 0);
  planted.data.deviation = 0;
  const OrdinalFit fit = fit_ordinal(planted.data, 50, 1);
  std::vector<double> errors;
  errors.reserve(truth.size());
  for (size_t j = 0; j < truth.size(); ++j) errors.push_back(fit.weights[j] - truth[j]);
  EXPECT_NEAR(standard_deviation(std::vector<double>(fit.draws.values.begin(), fit.draws.values.end())) /
                  standard_deviation(errors),
              1, 0.3);
}

}  // namespace
}  // namespace playheat
