#pragma once

#include <span>

#include "level/marker.h"

namespace playheat {

/// What players are trying to do. Files store these numbers, so a new one goes at the end.
enum class Mode : uint8_t { deathmatch, control, flag, attack, campaign };
constexpr auto enum_names(Mode /*tag*/) { return std::array{"deathmatch", "control", "flag", "attack", "campaign"}; }

/// An `exit`, or an objective that is named as one.
bool is_exit(const Marker& marker);

/// By the kinds, names and teams of the markers.
Mode inferred_mode(std::span<const Marker> markers);

/// Spawns whose teams differ only in case, or in the spaces around them, are one team.
struct Team {
  std::string name;
  std::vector<size_t> spawns;  ///< Into the markers.
  bool defends = false;        ///< In `attack`.
};

/// In order of name. Spawns with no team are in none, unless they are all there are in `flag`: then each joins the
/// team of the nearest flag.
std::vector<Team> teams_of(std::span<const Marker> markers, Mode mode);

}  // namespace playheat
