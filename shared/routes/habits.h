#pragma once

#include <cstdint>
#include <string>

#include "base/record.h"
#include "level/items.h"

namespace playheat {

/// Models store their habits in the order of these two, so a new kind goes at the end.
enum class GoalKind : uint8_t { objective, item, anywhere };
inline constexpr size_t kGoalKinds = 3;

/// How a game's players choose where to go: the route chain's parameters. Training fits them to telemetry.
struct Habits {
  /// By GoalKind: how often the next goal is of that kind, among the kinds that the level has. For `anywhere`, how
  /// often a player wanders on the way. Above 0.
  std::vector<float> shares{1, 1, 0.5F};
  /// By GoalKind: a goal t seconds away is chosen in proportion to (1 + t) to the minus this. 0 to 8.
  std::vector<float> nearness{1, 1.5F, 1};
  /// By GoalKind: seconds spent around a goal on arrival. 0 to 60.
  std::vector<float> lingering{1, 0.1F, 0.1F};
  /// By ItemClass: how much an item draws players. Above 0.
  std::vector<float> appeal{1, 4, 4, 2, 1, 4};
  /// The game's own common items, as `item_name` writes them, and a factor on each one's appeal. Above 0.
  std::vector<std::string> item_names;
  std::vector<float> name_factors;
  /// How many times as much a goal draws on the level's highest floor as on its lowest. Above 0.
  float high_ground = 1;
  /// The mean time from a spawn to the next, on a level of an arena's size. 1 to 10,000.
  float life_seconds = 40;
  /// A factor on the appeal of a strong item. Above 0.
  float strong_items = 1;
  /// How many times as often a player who doesn't wander picks any good lane as the very best way. From 0.
  float lanes = 0;
  /// A lane longer than the best by this share of it is taken a quarter as often. 0.01 to 10.
  float lane_slack = 0.15F;
  /// The same for wandering, in seconds. 0.01 to 1,000.
  float wander_seconds = 3;
  /// In `flag`: a factor on the draw of a player's own flag, and the chance of heading straight there from the other.
  float own_flag = 1, carrying = 0;
  /// As `shares`, for goals spread over the floor. At 0 they are only for players with no marked goal. From 0.
  float strolling = 0;
  PLAYHEAT_FIELDS(shares, nearness, lingering, appeal, item_names, name_factors, high_ground, life_seconds,
                  strong_items, lanes, lane_slack, wander_seconds, own_flag, carrying, strolling)

  bool operator==(const Habits&) const = default;
};

/// Whether every number is in its range. A list by kind may be short, as it is from before a kind was added.
bool is_valid(const Habits& habits);
/// Gives those kinds their defaults.
void add_missing_kinds(Habits& habits);

}  // namespace playheat
