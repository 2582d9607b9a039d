#include "evaluation/flow_layers.h"

#include "base/lists.h"
#include "base/parallel.h"
#include "base/text.h"
#include "evaluation/layers.h"
#include "floor/analysis/balance.h"
#include "floor/analysis/blocks.h"
#include "routes/chokepoints.h"

namespace playheat {
namespace {

constexpr size_t kMostSides = 32;
/// Sides times floor points. It bounds the time that a huge level takes.
constexpr size_t kSideBudget = 4'000'000;

/// For a level with no teams.
std::vector<Side> spawns_as_sides(const Site& site, std::span<const uint32_t> spawns) {
  std::vector<Side> sides(
      std::min(spawns.size(), std::clamp<size_t>(kSideBudget / budgeted_size(site.floor), 4, kMostSides)));
  parallel_for(sides.size(), [&](size_t i) {
    sides[i].spawns = {spawns[i * spawns.size() / sides.size()]};
    sides[i].seconds = seconds_from(site, sides[i].spawns);
  });
  return sides;
}

void add_meeting(FlowMeasures& measures, const RouteMap& map) {
  // Wide enough to see, whatever the size of a cell.
  const float margin = std::max(3 * map.site.player.height, 2 * map.site.floor.spacing) / map.site.player.speed;
  std::vector<float> times(map.site.floor.size(), std::numeric_limits<float>::quiet_NaN());
  float first = kInfinity;
  for (size_t point = 0; point < times.size(); ++point) {
    const auto [sooner, later] = std::minmax(map.teams[0].seconds[point], map.teams[1].seconds[point]);
    first = std::min(first, later);
    if (later - sooner < margin) times[point] = (sooner + later) / 2;
  }
  if (first == kInfinity) return;
  measures.figures.push_back(
      {"first_meeting", "First meeting", "s", "The soonest that both teams can be in one place.", first});
  measures.layers.push_back({.id = "meeting_time",
                             .title = "Where the teams meet",
                             .unit = "s",
                             .description = "The places that both teams reach at once, running from their spawns, and "
                                            "when. Blank elsewhere.",
                             .group = LayerGroup::flow,
                             .high = 15,
                             .low_means = "At once",
                             .high_means = "Late",
                             .values = std::move(times)});
}

Layer walking_layer(std::vector<float> seconds, const std::string& team) {
  std::ranges::replace(seconds, kInfinity, std::numeric_limits<float>::quiet_NaN());
  return {
      .id = team.empty() ? "walking_time" : "walking_time_" + team,
      .title = team.empty() ? "Walking time from spawns" : "Walking time: " + team,
      .unit = "s",
      .description = text("The quickest way here from ", team.empty() ? "any spawn." : "one of this team's spawns."),
      .group = LayerGroup::flow,
      .high = 15,
      .low_means = "At a spawn",
      .high_means = "A long walk",
      .values = std::move(seconds)};
}

void add_balance(FlowMeasures& measures, const Site& site, std::span<const Side> sides, std::string_view noun) {
  std::vector<uint32_t> resources = marked_points(site, MarkerKind::item);
  std::ranges::copy(marked_points(site, MarkerKind::objective), std::back_inserter(resources));
  Balance balance = measure_balance(sides, resources, site.floor.areas);
  measures.layers.push_back({.id = "safety",
                             .title = "Safety",
                             .description = text("How much sooner the nearest ", noun,
                                                 " gets here than any other: 0 is contested, 1 is its own."),
                             .group = LayerGroup::flow,
                             .low_means = "Contested",
                             .high_means = "Safe",
                             .values = std::move(balance.safety)});
  const auto add = [&](const char* id, const char* title, double value, const auto&... description) {
    measures.figures.push_back({.id = id, .title = title, .description = text(description...), .value = value});
  };
  if (!resources.empty()) {
    add("resource_control", "Resource control", balance.resource_control,
        "The mean safety of items and objectives: 0 if all are contested.");
    add("resource_balance", "Resource balance", balance.resource_balance,
        "1 if every item and objective is as safe for one ", noun, " as for another.");
  }
  add("area_control", "Area control", balance.area_control, "The share of the floor that is safely one ", noun, "'s.");
  add("area_balance", "Area balance", balance.area_balance, "1 if every ", noun,
      " has as much safe floor as the others.");
  add("exploration", "Exploration", balance.exploration, "The share of the floor that one ", noun,
      " searches before it finds another.");
  add("exploration_balance", "Exploration balance", balance.exploration_balance, "1 if every ", noun,
      " has to search as much as the others.");
}

}  // namespace

Layer traffic_layer(const Site& site, std::vector<float> density, std::string_view source) {
  return {.id = "traffic",
          .title = "Traffic",
          .unit = "× average",
          .description = text("Time spent here, against the level's average. ", source),
          .group = LayerGroup::flow,
          .high = 4,
          .low_means = "Empty",
          .high_means = "Busy",
          .values = against_average(site.floor, std::move(density))};
}

Layer chokepoint_layer(const Site& site, std::span<const float> seconds) {
  return {.id = "chokepoint",
          .title = "Chokepoints",
          .unit = "per minute",
          .description = "How often a player passes through here, where the floor is narrow.",
          .group = LayerGroup::flow,
          .high = 2,
          .low_means = "Open or unused",
          .high_means = "Narrow and busy",
          .values = chokepoints(site, seconds)};
}

FlowMeasures measure_flow(const RouteMap& map, const PredictedPlay& play) {
  const Site& site = map.site;
  FlowMeasures measures;
  measures.layers.push_back(chokepoint_layer(site, play.route_seconds));
  const std::vector<uint32_t> spawns = distinct(marked_points(site, MarkerKind::spawn));
  if (spawns.empty()) return measures;
  measures.layers.push_back(walking_layer(map.spawn_seconds, ""));

  const bool teams = map.named_teams() >= 2;
  std::vector<Side> sides = teams ? std::vector<Side>{} : spawns_as_sides(site, spawns);
  for (size_t i = 0; teams && i < map.named_teams(); ++i) {
    const RouteTeam& team = map.teams[i];
    Layer traffic = traffic_layer(site, play.team_traffic[i], "Predicted for this team's players.");
    traffic.id += "_" + team.name;
    traffic.title += ": " + team.name;
    measures.layers.push_back(std::move(traffic));
    measures.layers.push_back(walking_layer(team.seconds, team.name));
    sides.push_back({team.spawns, team.seconds});
  }
  if (map.named_teams() == 2) add_meeting(measures, map);
  if (sides.size() >= 2) add_balance(measures, site, sides, teams ? "team" : "spawn");
  if (!teams && sides.size() < spawns.size()) {
    measures.notices.push_back(
        text("The balance figures compare ", sides.size(), " of the ", spawns.size(), " spawns."));
  }
  return measures;
}

}  // namespace playheat
