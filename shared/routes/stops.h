#pragma once

#include "routes/effort.h"
#include "routes/habits.h"

namespace playheat {

/// A marker, as the routes need it.
struct Member {
  uint32_t point;
  float importance = 1;  ///< Whatever the habits: a strong item is not passed by for the ammunition on the way to it.
  std::string item;      ///< As `item_name` writes it.
  ItemClass item_class = ItemClass::other;
  bool strong = false;
  size_t marker = 0;
};

/// Somewhere that players set out from or make for: one marker, or several of a kind.
struct Stop {
  GoalKind kind = GoalKind::anywhere;
  std::vector<Member> members;   ///< Players set out from all of them.
  std::vector<uint32_t> points;  ///< Of the most important members. Players make for the nearest.
  std::vector<Step> beside;      ///< The points around those, by how much further they are from the markers themselves.
  float weight = 0;              ///< Its number of markers, or where it has none, the area that it stands for.
  float elevation = 0;
  bool trapped = false;                                ///< There is no way on from it.
  std::optional<size_t> team;                          ///< Whose flag it is.
  std::optional<size_t> turn;                          ///< Its place in a campaign's order, in which the start is 0.
  std::vector<std::pair<uint32_t, float>> departures;  ///< As `departures_of` gives.
  EffortField to, from;                                ///< A start has no `to`.
};

/// Those of `markers` that stand on the floor, joined where they are close together, and further by Ward's method
/// until at most `most` stops are left. Their order makes no difference.
std::vector<Stop> gather_stops(const Site& site, std::span<const size_t> markers, GoalKind kind, size_t most);

/// For floor with nothing marked to make for: the middles of `count` parts of `points`.
std::vector<Stop> spread_stops(const FloorPlan& floor, std::vector<uint32_t> points, size_t count);

/// The points that players set out from, and how much from each: all of the members, and a few strides around the most
/// important. Otherwise the cell that a marker falls in would decide between two equal ways.
std::vector<std::pair<uint32_t, float>> departures_of(const Site& site, const Stop& stop);

/// The markers of some kinds that stand on the floor.
std::vector<size_t> placed_markers(const Site& site, std::initializer_list<MarkerKind> kinds);

}  // namespace playheat
