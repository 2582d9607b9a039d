// What a model knows of how a mode is played. docs/modes.md gives the reasons.
#pragma once

#include "level/mode.h"
#include "routes/habits.h"

namespace playheat {

struct Term {
  std::string feature;  ///< One of kGoalFeatures, or of the catalogue.
  float weight = 0;
  float low = -100, high = 100;  ///< The feature is held between these. A level that lacks it is half way.
  PLAYHEAT_FIELDS(feature, weight, low, high)

  bool operator==(const Term&) const = default;
};

/// The logarithm of an amount at each place, as a weighted sum of the place's features.
struct LogLinear {
  std::vector<Term> terms;
  float offset = 0;
  PLAYHEAT_FIELDS(terms, offset)

  bool operator==(const LogLinear&) const = default;
};

struct RoleModel {
  Habits habits;
  /// From goal and shape features, of which the chain's own time is one. With no terms, that time is the traffic.
  LogLinear traffic;
  PLAYHEAT_FIELDS(habits, traffic)

  bool operator==(const RoleModel&) const = default;
};

struct ModeModel {
  std::vector<RoleModel> roles;  ///< Everyone's; or in `attack`, the attackers' and then the defenders'.
  LogLinear kills, deaths;       ///< For each minute spent at a place.
  /// What the routes, the kills and the deaths were fitted to, as in "people on 7 maps of QuakeWorld". Empty if
  /// nothing.
  std::string routes_source, kills_source, deaths_source;
  PLAYHEAT_FIELDS(roles, kills, deaths, routes_source, kills_source, deaths_source)

  bool operator==(const ModeModel&) const = default;
};

/// By Mode, set from reasons and fitted to nothing. Every fit starts from these.
std::vector<ModeModel> usual_modes();

/// By Mode, for a model of version 1, whose players had the same habits on every level.
std::vector<ModeModel> modes_with(Habits habits, const std::string& source);

/// Throws damaged, or newer_version for a feature that this version lacks. Fills in modes and kinds added since.
void check_and_complete(std::vector<ModeModel>& modes);

/// "Fitted to ..." or "Not fitted to any play", as a sentence.
std::string fitted_to(std::string_view source);

}  // namespace playheat
