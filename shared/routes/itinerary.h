// The route chain at the level of whole legs, each from a stop to a goal. A mode is a rule for choosing the next goal.
#pragma once

#include "routes/route_map.h"

namespace playheat {

enum class Way : uint8_t {
  direct,
  lane,    ///< Through some point about half way that makes it little longer.
  wander,  ///< Through any point that is not too far off.
};
inline constexpr size_t kWays = 3;

struct Leg {
  size_t from, to;                 ///< Stops.
  std::array<float, kWays> rates;  ///< By Way: how often it is taken in a second of play.

  float rate() const { return rates[0] + rates[1] + rates[2]; }
};

/// Those that one team's players take, in order of `from`. The lives from each spawn fill its share of the team's time,
/// so that nothing depends on a part of the level that they never visit.
std::vector<Leg> legs_of(const RouteMap& map, const Habits& habits, size_t team);

/// How likely a point is to be the one that a leg goes through.
class Detours {
 public:
  Detours(const RouteMap& map, const Habits& habits, size_t from, size_t to);

  /// From 0 to 1, for each square metre, given the effort to the point and on from it. It has no branches, so that a
  /// loop over the floor is vectorised.
  template <Way kWay>
  float weight(int32_t ticks_before, int32_t ticks_after) const {
    const auto before = static_cast<float>(ticks_before), after = static_cast<float>(ticks_after);
    const float whole = before + after, waste = (whole - least_) * (kWay == Way::lane ? per_lane_ : per_wander_);
    const auto possible = static_cast<float>(static_cast<int32_t>(ticks_before + ticks_after < EffortField::kNever));
    const float cheap = possible / (1 + waste * waste);
    if constexpr (kWay == Way::wander) return cheap * cheap;
    const float middle = (4 * before * after + 1) / (whole * whole + 1), weight = cheap * middle * middle;
    return weight * weight;
  }

 private:
  float least_, per_lane_, per_wander_;
};

}  // namespace playheat
