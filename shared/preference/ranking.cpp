#include "preference/ranking.h"

#include <algorithm>

#include "base/parallel.h"
#include "base/statistics.h"

namespace playheat::preference {
namespace {

constexpr int kColumnsInPart = 4, kPartsInCut = 3, kMostParts = 128;
constexpr size_t kMostReasons = 4;

TileLevel without(TileLevel level, Stretch cut) {
  level.tiles.erase(level.tiles.begin() + cut.begin * level.height, level.tiles.begin() + cut.end * level.height);
  level.width -= cut.end - cut.begin;
  return level;
}

std::vector<float> strip_of(const TileLevel& level, const Model& model) {
  const int parts = std::clamp(level.width / kColumnsInPart, 1, kMostParts);
  std::vector<float> strip(parts);
  if (parts <= kPartsInCut) return strip;
  // Every cut is equally wide, so that the loss of length counts the same everywhere and drops out with the mean.
  const int width = kPartsInCut * level.width / parts;
  std::vector<double> scores;
  for (int part = 0; part < parts; ++part) {
    const int begin = std::clamp(((2 * part + 1) * level.width / parts - width) / 2, 0, level.width - width);
    const TileLevel shorter = without(level, {begin, begin + width});
    scores.push_back(score_items(model, items_of({&shorter, 1})).front());
  }
  const double usual = mean(scores);
  for (int part = 0; part < parts; ++part) strip[part] = static_cast<float>(usual - scores[part]);
  return strip;
}

RankedLevel explain(const TileLevel& level, const Item& item, const Model& model) {
  const Scorer& scorer = model.scorer;
  const std::vector<double> measured = scorer.features.measure(item);
  const std::vector<std::string> names = scorer.features.names();
  RankedLevel ranked{level, scorer.score_features(measured), strip_of(level, model)};
  for (const Input& input : scorer.inputs) {
    const double value = measured[input.feature], margin = 0.25 * (input.high - input.low) + 1e-9;
    if (value < input.low - margin || value > input.high + margin) ranked.unfamiliar.push_back(names[input.feature]);
    std::vector<double> averaged = measured;
    averaged[input.feature] = input.mean;
    const double effect = ranked.score - scorer.score_features(averaged);
    if (std::abs(effect) >= 0.01) ranked.reasons.push_back({names[input.feature], value > input.mean, effect});
  }
  std::ranges::stable_sort(ranked.reasons, std::greater{},
                           [](const Reason& reason) { return std::abs(reason.effect); });
  ranked.reasons.resize(std::min(ranked.reasons.size(), kMostReasons));
  return ranked;
}

bool is_sound(const RankedLevel& ranked) {
  const auto& [name, width, height, tiles] = ranked.level;
  const bool sized = width > 0 && width <= TileLevel::kMaxWidth && height > 0 && height <= TileLevel::kMaxHeight;
  return sized && std::ssize(tiles) == width * height && std::isfinite(ranked.score) && !ranked.strip.empty() &&
         std::ssize(ranked.strip) <= width &&
         std::ranges::all_of(ranked.strip, [](float effect) { return std::isfinite(effect); }) &&
         std::ranges::all_of(ranked.reasons, [](const Reason& reason) { return std::isfinite(reason.effect); });
}

}  // namespace

Ranking rank_levels(std::span<const TileLevel> levels, const Model& model) {
  const Items items = arranged_for(model.scorer.features, items_of(levels));
  Ranking ranking{model.card, std::vector<RankedLevel>(levels.size())};
  parallel_for(levels.size(), [&](size_t i) { ranking.levels[i] = explain(levels[i], items.list[i], model); });
  std::ranges::stable_sort(ranking.levels, [](const RankedLevel& a, const RankedLevel& b) {
    return std::tie(b.score, a.level.name) < std::tie(a.score, b.level.name);
  });
  return ranking;
}

Bytes encode_ranking(const Ranking& ranking) { return seal(kRankingFormat, to_bytes(ranking)); }

Ranking decode_ranking(std::span<const uint8_t> bytes) {
  auto ranking = from_stored<Ranking>(unseal(kRankingFormat, bytes));
  check_card(ranking.card);
  if (ranking.levels.empty() || std::max(ranking.first, ranking.second) >= std::max<size_t>(2, ranking.levels.size()) ||
      !std::ranges::all_of(ranking.levels, is_sound) ||
      !std::ranges::is_sorted(ranking.levels, std::greater{}, &RankedLevel::score)) {
    fail(Fault::damaged, "this ranking is damaged: its parts don't fit together.");
  }
  return ranking;
}

}  // namespace playheat::preference
