#pragma once

#include <numeric>

#include "floor/analysis/named_areas.h"
#include "review/evidence.h"
#include "review/rules.h"
#include "review/walks.h"

namespace playheat::review {

/// A team or, on a level without teams, all players.
struct Party {
  Team team;  ///< With only the spawns that stand on floor.
  Walks walks;
};

/// The level under review, with what several findings need to know of it. Markers go by their indices.
struct Subject {
  Subject(const Site& of, const Rules& under);

  const Site& site;
  const Rules& rules;
  const std::vector<Marker>& markers;
  const float height;  ///< The player's, by which every default distance goes.
  const Mode mode;
  const std::shared_ptr<const Graph> reversed;
  const Graph& back = *reversed;
  const std::vector<Lock> locks;
  const NamedAreas areas;
  std::vector<Party> parties;  ///< Never empty.

  bool has_teams() const { return parties.size() > 1; }
  float threshold(FindingId id) const { return threshold_of(rules, id, site.player); }
  std::vector<size_t> markers_of(std::initializer_list<MarkerKind> kinds) const;
  uint32_t point_of(size_t marker) const { return site.marker_points[marker]; }
  /// The marker's own place, brought down to its floor if it has one.
  Vec3 feet_of(size_t marker) const;
  Vec3 eye_at(Vec3 feet) const { return raised(feet, site.player.eye_height); }
  bool sees(Vec3 feet, Vec3 other_feet) const {
    return feet == other_feet || !site.sight.blocked(eye_at(feet), eye_at(other_feet));
  }
  /// Whether it is the party's flag.
  bool owns(const Party& party, size_t marker) const;
  float floor_area() const { return std::accumulate(site.floor.areas.begin(), site.floor.areas.end(), 0.0F); }
  Patch patch(std::span<const uint32_t> points) const { return patch_of(points, site.floor.points, site.floor.areas); }
  Evidence route(const Party& party, uint32_t to) const;

  /// Such as "the hill" or "objective A".
  std::string called(size_t marker) const;
  /// Such as " in Courtyard", or nothing.
  std::string where(Vec3 feet) const;
};

/// A finding, with what it takes to suggest a cure.
struct Flaw {
  Finding finding;
  std::vector<size_t> markers;   ///< Those at fault.
  std::vector<uint32_t> points;  ///< The floor that it is about.
};
using Flaws = std::vector<Flaw>;

/// A level with more errors of one id has no need of a longer list.
inline constexpr size_t kMostOfAnId = 20;

/// With its first letter in upper case, and a full stop.
std::string sentence(std::string words);
std::string metres(float length);
std::string square_metres(float area);

}  // namespace playheat::review
