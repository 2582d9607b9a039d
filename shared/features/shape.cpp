#include "features/shape.h"

#include <bit>
#include <numbers>

#include "base/lists.h"
#include "base/parallel.h"
#include "features/catalogue.h"
#include "features/sight_rays.h"
#include "floor/analysis/blocks.h"

namespace playheat {
namespace {

constexpr size_t kRings = kRingDegrees.size(), kRays = kRings * kHeadingsPerRing + 1, kLevelRing = 3;
/// In player heights. Added before a logarithm, so that touching a wall is not infinitely cramped.
constexpr float kArmsLength = 0.1F;
/// On a larger floor, nine of the finest cells share their rays.
constexpr size_t kMostCastSingly = 130'000;

/// For positive values, to within 2e-5. Unlike the library's it vectorises, and is the same on every platform.
float quick_log(float value) {
  const auto bits = std::bit_cast<int32_t>(value);
  const auto mantissa = std::bit_cast<float>((bits & 0x007fffff) | 0x3f800000);
  const float t = (mantissa - 1) / (mantissa + 1), t2 = t * t;
  return static_cast<float>((bits >> 23) - 127) * std::numbers::ln2_v<float> +
         2 * t * (1 + t2 * (1.0F / 3 + t2 * (0.2F + t2 / 7)));
}

using Ring = std::span<const float, kHeadingsPerRing>;

float ring_mean(auto&& value_at) {
  std::array<float, kHeadingsPerRing> values{};
  for (size_t i = 0; i < kHeadingsPerRing; ++i) values[i] = value_at(i);
  for (size_t half = kHeadingsPerRing / 2; half > 0; half /= 2) {
    for (size_t i = 0; i < half; ++i) values[i] += values[i + half];
  }
  return values[0] / kHeadingsPerRing;
}

/// Near 1 well below `limit`, and near 0 well above it.
float softly_below(float value, float limit) {
  const float squared = value * value / (limit * limit);
  return 1 / (1 + squared * squared);
}

/// `lengths` and `eye` are in player heights.
void describe(std::span<const float, kRays> lengths, float eye, std::span<const float, kRings> descents, float* out) {
  std::array<float, kRays> logs{};
  for (size_t i = 0; i < kRays; ++i) logs[i] = quick_log(lengths[i] + kArmsLength);
  const auto ring_of = [](const auto& values, size_t ring) {
    return Ring(&values[ring * kHeadingsPerRing], kHeadingsPerRing);
  };

  float openness = 0, drop = 0, sky = 0;
  for (size_t ring = 0; ring < kRings; ++ring) {
    const Ring own = ring_of(logs, ring), length = ring_of(lengths, ring);
    const float mean = ring_mean([&](size_t i) { return own[i]; });
    *out++ = mean;
    *out++ = std::ranges::min(own);
    *out++ = std::ranges::max(own);
    *out++ = std::sqrt(ring_mean([&](size_t i) { return (own[i] - mean) * (own[i] - mean); }));
    openness += mean / kRings;
    if (ring < kLevelRing)
      drop += ring_mean([&](size_t i) { return quick_log(1 + std::max(length[i] * descents[ring] - eye, 0.0F)); }) /
              kLevelRing;
    if (ring >= kRings - 2) sky += ring_mean([&](size_t i) { return length[i] > 0.99F * kSightReach ? 0.5F : 0.0F; });
  }

  const Ring level = ring_of(lengths, kLevelRing), level_logs = ring_of(logs, kLevelRing), low = ring_of(lengths, 1),
             low_logs = ring_of(logs, 1);
  float narrowest = kInfinity, widest = 0;
  for (size_t i = 0; i < kHeadingsPerRing / 2; ++i) {
    const float across = level[i] + level[i + kHeadingsPerRing / 2] + kArmsLength;
    narrowest = std::min(narrowest, across);
    widest = std::max(widest, across);
  }
  *out++ = logs.back();
  *out++ = sky;
  *out++ = openness;
  *out++ = quick_log(kArmsLength + ring_mean([&](size_t i) { return level[i]; }));
  *out++ = ring_mean([&](size_t i) { return softly_below(level[i], 2); });
  *out++ = ring_mean([&](size_t i) { return 1 - softly_below(level[i], 12); });
  *out++ = quick_log(narrowest);
  *out++ = quick_log(widest / narrowest);
  *out++ = ring_mean([&](size_t i) { return std::abs(level_logs[i] - level_logs[(i + 1) % kHeadingsPerRing]); });
  *out++ = drop;
  // Something stops the low ray well short of the floor, and the level ray passes over it.
  *out++ = ring_mean(
      [&](size_t i) { return low[i] * descents[1] < 0.8F * eye ? std::max(level_logs[i] - low_logs[i], 0.0F) : 0.0F; });
}

}  // namespace

std::vector<float> shape_features(const Site& site, const Progress& progress) {
  const Player& player = site.player;
  std::array<float, kRings> descents{};
  for (size_t ring = 0; ring < kRings; ++ring) descents[ring] = -sight_directions()[ring * kHeadingsPerRing].y;

  const bool is_large = budgeted_size(site.floor) > kMostCastSingly;
  const Blocks blocks = is_large ? small_blocks(site.floor, 3) : Blocks{.middles = indices(site.floor.size())};
  std::vector<float> features(site.floor.size() * kShapeFeatures.size());
  const auto row = [&](size_t point) { return &features[point * kShapeFeatures.size()]; };
  parallel_stage("Casting rays", progress, blocks.size(), 1024, [&](size_t begin, size_t end) {
    std::vector<Vec3> eyes(end - begin);
    for (size_t i = 0; i < eyes.size(); ++i)
      eyes[i] = raised(site.floor.points[blocks.middles[begin + i]], player.eye_height);
    std::vector<float> lengths(eyes.size() * kRays);
    site.sight.cast_fans(eyes, sight_directions(), kSightReach * player.height, lengths);
    for (float& length : lengths) length /= player.height;
    for (size_t i = 0; i < eyes.size(); ++i) {
      describe(std::span<const float, kRays>(&lengths[i * kRays], kRays), player.eye_height / player.height, descents,
               row(blocks.middles[begin + i]));
    }
  });
  for (size_t point = 0; point < blocks.of_point.size(); ++point) {
    const uint32_t middle = blocks.middles[blocks.of_point[point]];
    if (middle != point) std::copy_n(row(middle), kShapeFeatures.size(), row(point));
  }
  return features;
}

}  // namespace playheat
