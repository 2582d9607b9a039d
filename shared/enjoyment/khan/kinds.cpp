#include "enjoyment/khan/kinds.h"

#include <numeric>

#include "learn/pca.h"
#include "study/stars.h"

namespace playheat {
namespace {

/// For histograms: 1 less the sum of the smaller of each pair of bins, over the sum of the larger.
float jaccard_distance(const Vocabulary& kinds, size_t a, size_t b) {
  float common = 0, either = 0;
  for (size_t bin = 0; bin < kinds.scales.size(); ++bin) {
    common += std::max(0.0F, std::min(kinds.typical(a, bin), kinds.typical(b, bin)));
    either += std::max({0.0F, kinds.typical(a, bin), kinds.typical(b, bin)});
  }
  return either > 0 ? 1 - common / either : 0;
}

}  // namespace

Motion motion_of(const KhanModel& model, uint32_t kind) {
  const size_t width = model.settings.motion_window;
  const auto value = [&](size_t column) { return model.coder.motions.typical(kind, column); };
  const auto position = [&](size_t i) { return Vec3{value(3 * i), value(3 * i + 1), value(3 * i + 2)}; };
  Motion motion{.states = std::vector<float>(model.state_count)};
  for (size_t i = 0; i < width; ++i) {
    motion.positions.push_back(position(i) - position(0));
    if (i > 0) motion.speed += distance(position(i), position(i - 1)) / static_cast<float>(width - 1);
    for (size_t state = 0; state < model.state_count; ++state) {
      motion.states[state] += value(6 * width + i * model.state_count + state) / static_cast<float>(width);
    }
  }
  motion.speed /= model.settings.period;
  return motion;
}

std::vector<double> rating_shares(const KhanModel& model, std::optional<uint32_t> kind) {
  std::vector<double> shares(kStars);
  for (uint32_t row = 0; row < model.kind_ratings.rows; ++row) {
    for (size_t i = 0; i < shares.size() && row == kind.value_or(row); ++i) shares[i] += model.kind_ratings(row, i);
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  if (total == 0) return rating_shares(model, std::nullopt);
  for (double& share : shares) share /= total;
  return shares;
}

Matrix map_of_kinds(const KhanModel& model) {
  const Vocabulary& kinds = model.moment_kinds;
  Matrix distances = Matrix::zeros(kinds.size(), kinds.size());
  for (size_t a = 0; a < kinds.size(); ++a) {
    for (size_t b = 0; b < kinds.size(); ++b) distances(a, b) = jaccard_distance(kinds, a, b);
  }
  return classical_mds(distances, 2);
}

}  // namespace playheat
