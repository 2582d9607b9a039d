#pragma once

#include "routes/stops.h"

namespace playheat {

/// Those who start from the same spawns.
struct RouteTeam {
  std::string name;  ///< Empty for spawns with no team.
  bool defends = false;
  std::vector<size_t> starts;    ///< Into the stops.
  std::vector<uint32_t> spawns;  ///< In order, each point once.
  std::vector<float> seconds;    ///< The quickest walk to each point from any of them.
};

/// The ways across a level in its mode: where lives start, their goals, and the ways to and from each.
class RouteMap {
 public:
  /// `site` must outlive it. With `strolls`, which is how models of version 1 play, there are goals spread
  /// over the floor beside the marked ones.
  explicit RouteMap(const Site& site, bool strolls = false);

  std::span<const Stop> goals() const { return std::span(stops).first(goal_count); }
  /// Of effort, on average over the members of `from` that have a way; infinity if none has.
  float seconds_between(size_t from, size_t goal) const { return seconds_[from * goal_count + goal]; }
  /// From 0, far below the level's markers, to 1, far above them.
  float elevation(uint32_t point) const;
  /// Of all the players. Teams are the same size, unless they stroll: then there is a player for each spawn.
  float share_of(size_t team) const;
  size_t named_teams() const { return teams.size() - (teams.back().name.empty() ? 1 : 0); }

  const Site& site;
  const Mode mode;
  const bool strolls;
  const EffortGraph effort;  ///< With every lock open.
  std::vector<Stop> stops;   ///< The goals, then the spawns.
  size_t goal_count = 0;
  /// At least one, and the one with no name last. Without spawns, lives start at the goals.
  std::vector<RouteTeam> teams;
  std::vector<float> spawn_seconds;  ///< The quickest walk to each point from any spawn. Empty if there is no spawn.
  /// How many times as far as in an arena the furthest goal is, or 1. Lives last that much longer.
  float stretch = 1;
  /// Square metres of floor among and around the stops. Walls, and rooms or ground further out, hardly change it.
  float played_area = 0;
  std::vector<std::string> notices;

 private:
  std::vector<Stop> find_teams(size_t most);
  void find_goals(std::span<Stop> starts, size_t most);
  void add_unmarked_goals(const EffortGraph& graph, std::span<const Stop> starts, size_t most);
  void assign_flags();
  void measure();

  float marked_height_ = 0;
  std::vector<float> seconds_;
};

}  // namespace playheat
