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
  /// By GoalKind: how often the next goal is of that kind, among the kinds that the level has. Above 0.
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
  /// The mean time from a spawn to the next. 1 to 10,000.
  float life_seconds = 40;
  PLAYHEAT_FIELDS(shares, nearness, lingering, appeal, item_names, name_factors, high_ground, life_seconds)

  bool operator==(const Habits&) const = default;
};

/// Whether every number is in its range. A list by kind may be short, as it is from before a kind was added.
bool is_valid(const Habits& habits);
/// Gives those kinds their defaults.
void add_missing_kinds(Habits& habits);

}  // namespace playheat
