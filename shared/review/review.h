// What a review says of a level. Positions are in the level's frame, except dismissals'.
#pragma once

#include <cstdint>
#include <string>

#include "base/record.h"
#include "base/vec.h"

namespace playheat {

/// Files store these numbers, so a new one goes at the end.
enum class FindingId : uint8_t {
  objective_unreachable,
  teams_apart,
  key_locked,
  key_missing,
  trap,
  spawn_off_floor,
  spawn_exposed,
  unfair,
  no_cover,
  single_entrance,
  long_sightline,
  unused_area,
  sealed_room,
};
constexpr auto enum_names(FindingId /*tag*/) {
  return std::array{"objective_unreachable", "teams_apart",   "key_locked", "key_missing", "trap",
                    "spawn_off_floor",       "spawn_exposed", "unfair",     "no_cover",    "single_entrance",
                    "long_sightline",        "unused_area",   "sealed_room"};
}

enum class Severity : uint8_t { off, warning, error };
constexpr auto enum_names(Severity /*tag*/) { return std::array{"off", "warning", "error"}; }

enum class EvidenceKind : uint8_t { route, sight, area };
constexpr auto enum_names(EvidenceKind /*tag*/) { return std::array{"route", "sight", "area"}; }

/// Something to draw on the level.
struct Evidence {
  EvidenceKind kind = EvidenceKind::route;
  /// A route's corners; the two ends of each line of sight; or two opposite corners of each rectangle of an area.
  std::vector<Vec3> points;
  std::string team;  ///< Whose route it is.
  PLAYHEAT_FIELDS(kind, points, team)
};

/// One thing that is wrong with a level.
struct Finding {
  FindingId id = FindingId::trap;
  Severity severity = Severity::warning;
  std::string message;
  Vec3 at;
  std::vector<Evidence> evidence;
  std::optional<std::string> dismissed;  ///< The user's reason.
  PLAYHEAT_FIELDS(id, severity, message, at, evidence, dismissed)
};

/// The shortest walk from a team's spawns to an objective, key or exit, fetching any key that it needs.
struct Timing {
  std::string team;  ///< "all" on a level without teams.
  std::string objective;
  std::optional<float> seconds;  ///< Absent if there is no way.
  Vec3 at;
  Evidence route;
  PLAYHEAT_FIELDS(team, objective, seconds, at, route)
};

/// A moment on the way from a campaign's start to its exit.
struct PaceStep {
  Vec3 at;
  float seconds = 0;
  uint32_t enemies = 0;  ///< In sight.
  std::string event;     ///< What is picked up, opened or entered here.
  PLAYHEAT_FIELDS(at, seconds, enemies, event)
};

/// The floor inside the `area` markers of one name.
struct AreaRow {
  std::string name;
  Vec3 centre;
  float area = 0;
  float traffic = 0;           ///< Its share of the players' time.
  std::optional<float> kills;  ///< Predicted per minute spent there, if the model predicts them.
  float heat = 0;              ///< Its mean enjoyment.
  PLAYHEAT_FIELDS(name, centre, area, traffic, kills, heat)
};

/// What is absent keeps its default.
struct Rule {
  FindingId id = FindingId::trap;
  std::optional<Severity> severity;
  std::optional<double> threshold;  ///< In metres, square metres or seconds.
  PLAYHEAT_FIELDS(id, severity, threshold)
};

struct Dismissal {
  FindingId id = FindingId::trap;
  std::optional<Vec3d> at;  ///< In the level file's coordinates, so that it outlives a new export. Absent for anywhere.
  std::string reason;
  std::string level;  ///< Its name, or empty for any.
  PLAYHEAT_FIELDS(id, at, reason, level)
};

struct Rules {
  std::vector<Rule> changed;
  std::vector<Dismissal> dismissed;
  PLAYHEAT_FIELDS(changed, dismissed)
};

/// What can be said of a level without a model.
struct Review {
  std::vector<Finding> findings;  ///< Errors first.
  std::vector<Timing> timings;
  std::optional<std::string> favours;  ///< The team with an unfair share.
  std::vector<PaceStep> pacing;        ///< Only for a campaign.
  Rules rules;                         ///< Those that it was made under.
  PLAYHEAT_FIELDS(findings, timings, favours, pacing, rules)
};

}  // namespace playheat
