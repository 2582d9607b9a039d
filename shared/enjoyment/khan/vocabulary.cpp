#include "enjoyment/khan/vocabulary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/lists.h"
#include "learn/k_means.h"
#include "learn/pca.h"

namespace playheat {
namespace {

constexpr double kEnergyKept = 0.999;

std::vector<float> block_scales(const Matrix& chunks, std::span<const ColumnBlock> blocks) {
  constexpr float kConstant = 1e-12F;
  const std::vector<float> variances = column_variances(chunks);
  std::vector<float> scales;
  for (const ColumnBlock block : blocks) {
    const std::span<const float> own = std::span(variances).subspan(scales.size(), block.width);
    const float total = std::accumulate(own.begin(), own.end(), 0.0F);
    const auto varying = static_cast<float>(std::ranges::count_if(own, [&](float v) { return v > kConstant; }));
    for (const float variance : own) {
      const float divisor = block.mixed_units ? variance * varying : total;
      scales.push_back(variance > kConstant ? 1 / std::sqrt(divisor) : 0);
    }
  }
  return scales;
}

}  // namespace

std::vector<uint32_t> Vocabulary::kinds_of(Matrix chunks) const {
  scale_columns(chunks, scales);
  return nearest_centres(chunks, centres);
}

Vocabulary fit_vocabulary(Matrix chunks, std::span<const ColumnBlock> blocks, uint32_t clusters, uint64_t seed) {
  std::vector<float> scales = block_scales(chunks, blocks);
  scale_columns(chunks, scales);
  const Pca pca = fit_pca(chunks, kEnergyKept);
  const Clustering clustering = k_means(pca.project(chunks), {.clusters = clusters, .seed = seed, .most_rounds = 50});

  std::vector<uint32_t> members(clustering.centres.rows);
  for (const uint32_t label : clustering.labels) ++members[label];
  return {std::move(scales), pca.restore(select_rows(clustering.centres, order_of(members, std::greater())))};
}

}  // namespace playheat
