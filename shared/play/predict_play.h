#pragma once

#include "features/place.h"
#include "play/log_linear.h"
#include "routes/traffic.h"

namespace playheat {

/// The routes of those who share one of a mode's roles.
struct RolePlay {
  std::vector<size_t> teams;
  std::vector<std::vector<float>> team_seconds;  ///< The chain's, for each of them.
  ExpectedTime expected;                         ///< Their mean.
  std::vector<float> goal_features;
};

/// The teams of each of a mode's roles. A role may have none.
std::vector<std::vector<size_t>> teams_by_role(const RouteMap& map);
std::vector<Habits> habits_by_team(const RouteMap& map, const ModeModel& model);
RolePlay follow_routes(const RouteMap& map, std::vector<size_t> teams, const Habits& habits, const Views& views);

/// How a level will be played. Each has a value for each floor point.
struct PredictedPlay {
  std::vector<float> route_seconds;  ///< The chain's own time, which is not blurred.
  Traffic traffic;
  std::vector<std::vector<float>> team_traffic;
  std::vector<float> goal_features;  ///< Of the first role.
  std::vector<float> place_features;
  std::vector<float> kills, deaths;  ///< For each minute spent.
};

/// All but the kills and deaths, which may then be fitted to it.
PredictedPlay predict_traffic(const RouteMap& map, const ModeModel& model, const SightFeatures& seen);
void add_fights(PredictedPlay& play, const Site& site, const ModeModel& model);

/// Both of those.
PredictedPlay predict_play(const RouteMap& map, const ModeModel& model, const SightFeatures& seen);

}  // namespace playheat
