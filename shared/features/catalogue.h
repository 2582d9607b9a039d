// What a place is, as numbers that ignore its heading and are measured in player heights. A stored model holds a curve
// for each by name, so a feature's meaning must never change: add a new one instead.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace playheat {

/// Features that say much the same to a designer.
enum class Theme : uint8_t {
  space,
  walls,
  sightlines,
  variety,
  ceiling,
  drop,
  traffic,
  action,
  high_ground,
  objective,
  spawn
};

struct Feature {
  std::string_view name;
  Theme theme;
};

/// The first 28 are the mean, least, greatest and spread of each ring's log lengths, from the lowest ring up.
inline constexpr auto kShapeFeatures = std::to_array<Feature>({
    {"down45_mean", Theme::drop},     {"down45_min", Theme::walls},
    {"down45_max", Theme::drop},      {"down45_spread", Theme::walls},
    {"down20_mean", Theme::space},    {"down20_min", Theme::walls},
    {"down20_max", Theme::drop},      {"down20_spread", Theme::variety},
    {"down7_mean", Theme::space},     {"down7_min", Theme::walls},
    {"down7_max", Theme::sightlines}, {"down7_spread", Theme::variety},
    {"level_mean", Theme::space},     {"level_min", Theme::walls},
    {"level_max", Theme::sightlines}, {"level_spread", Theme::variety},
    {"up7_mean", Theme::space},       {"up7_min", Theme::walls},
    {"up7_max", Theme::sightlines},   {"up7_spread", Theme::variety},
    {"up20_mean", Theme::ceiling},    {"up20_min", Theme::walls},
    {"up20_max", Theme::ceiling},     {"up20_spread", Theme::variety},
    {"up45_mean", Theme::ceiling},    {"up45_min", Theme::ceiling},
    {"up45_max", Theme::ceiling},     {"up45_spread", Theme::ceiling},
    {"headroom", Theme::ceiling},     {"sky", Theme::ceiling},
    {"openness", Theme::space},       {"mean_reach", Theme::space},
    {"near_share", Theme::walls},     {"far_share", Theme::sightlines},
    {"width", Theme::walls},          {"elongation", Theme::variety},
    {"jaggedness", Theme::variety},   {"drop", Theme::drop},
    {"low_cover", Theme::variety},
});

inline constexpr auto kFlowFeatures = std::to_array<Feature>({
    {"traffic", Theme::traffic},
    {"objective_traffic", Theme::objective},
    {"traffic_around", Theme::traffic},
    {"seen_close", Theme::action},
    {"seen_near", Theme::action},
    {"seen_far", Theme::action},
    {"seen_objective_traffic", Theme::action},
    {"height_over_seen", Theme::high_ground},
    {"to_objective", Theme::objective},
    {"from_spawn", Theme::spawn},
    // These two are predicted from all the others, and filled in afterwards.
    {"kill_rate", Theme::action},
    {"death_rate", Theme::action},
});

inline constexpr size_t kFeatureCount = kShapeFeatures.size() + kFlowFeatures.size();

/// Shape first, then flow.
constexpr const Feature& feature_at(size_t index) {
  return index < kShapeFeatures.size() ? kShapeFeatures[index] : kFlowFeatures[index - kShapeFeatures.size()];
}

constexpr size_t feature_index(std::string_view name) {
  size_t index = 0;
  while (index < kFeatureCount && feature_at(index).name != name) ++index;
  return index;
}

/// How to say what a place is like in one theme.
struct Wording {
  size_t judged_by;  ///< A feature.
  std::string_view low, high;
};

/// By Theme.
inline constexpr auto kWordings = std::to_array<Wording>({
    {feature_index("level_mean"), "cramped", "wide open"},
    {feature_index("level_min"), "beside a wall", "away from walls"},
    {feature_index("level_max"), "short sightlines", "a long sightline"},
    {feature_index("level_spread"), "much the same view all round", "cover on one side, a view on another"},
    {feature_index("up45_mean"), "low ceiling", "high ceiling or open sky"},
    {feature_index("drop"), "no drop nearby", "beside a drop"},
    {feature_index("traffic"), "off the main routes", "on a busy route"},
    {feature_index("seen_near"), "out of sight of busy routes", "in sight of a busy route"},
    {feature_index("height_over_seen"), "low ground", "high ground"},
    {feature_index("to_objective"), "near an objective", "far from any objective"},
    {feature_index("from_spawn"), "near a spawn", "far from any spawn"},
});

/// Whether two of those would read as a contradiction, though both may be true of one place.
constexpr bool phrases_clash(std::string_view a, std::string_view b) {
  constexpr auto kClashes = std::to_array<std::array<std::string_view, 2>>({
      {"cramped", "away from walls"},
      {"cramped", "a long sightline"},
      {"wide open", "beside a wall"},
      {"wide open", "short sightlines"},
      {"short sightlines", "cover on one side, a view on another"},
      {"on a busy route", "out of sight of busy routes"},
      {"low ground", "beside a drop"},
      {"high ground", "no drop nearby"},
  });
  const auto are = [&](std::string_view one, std::string_view other) {
    return (a == one && b == other) || (a == other && b == one);
  };
  return std::ranges::any_of(kClashes, [&](const auto& pair) { return are(pair[0], pair[1]); }) ||
         std::ranges::any_of(kWordings, [&](const Wording& theme) { return are(theme.low, theme.high); });
}

}  // namespace playheat
