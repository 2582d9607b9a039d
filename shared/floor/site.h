#pragma once

#include "base/memo.h"
#include "base/progress.h"
#include "floor/blur.h"
#include "floor/floor_index.h"
#include "floor/patches.h"
#include "geometry/ray_caster.h"
#include "level/level.h"
#include "level/player.h"

namespace playheat {

struct FloorSearch;

/// A level as one player can walk and see it.
struct Site {
  Level level;  ///< With its blocks and openings made.
  Player player;
  RayCaster sight;  ///< The surfaces that stop sight.

  FloorPlan floor;  ///< Only what can be reached. Never empty.
  Graph graph;      ///< Between the floor's points.
  FloorIndex index;
  /// For each point, whether it is in the main part of the level, whose points can all be reached from each other.
  std::vector<bool> main_component;
  /// For each point, whether there is no way from it to the main part or, in a campaign, to an exit.
  std::vector<bool> trapped;
  /// Where each of the level's markers stands; kNoPoint for a box, or where there is no reachable floor.
  std::vector<uint32_t> marker_points;

  std::vector<Patch> unreachable;       ///< Floor that players can see but not get to.
  std::vector<FloorPlan> sealed_rooms;  ///< Floor with walls all round it and no way in. They have no walks.
  std::vector<Patch> traps;             ///< The trapped floor, in pieces.
  std::vector<std::string> notices;     ///< Sentences for the user, such as which markers were skipped.

  /// These two are null unless the site is kept for edits.
  std::shared_ptr<const FloorSearch> search;
  /// Of what depends only on the player, surfaces, zones, floor and graph. Sites that agree in those share it.
  std::shared_ptr<Memo> memo;
};

struct SiteOptions {
  /// Whether to keep what makes the next version of the level quick, if there is memory for it.
  bool for_edits = false;
  /// Of another version of the level. It changes nothing but the time taken.
  const Site* earlier = nullptr;
  /// How many times as wide as usual the cells are. Above 1, narrow doors are missed.
  float widening = 1;
};

/// Throws no_floor or too_large.
Site find_site(Level level, const Player& player, const Progress& progress = {}, const SiteOptions& options = {});

bool have_same_surfaces(const Level& a, const Level& b);

/// The quickest walk to each point from any of `sources`, and the graph turned round. Both go through the memo.
std::vector<float> seconds_from(const Site& site, std::span<const uint32_t> sources);
std::shared_ptr<const Graph> reversed_graph(const Site& site);
/// With a radius in player heights.
inline FloorBlur blur_of(const Site& site, float heights) {
  return {site.floor, heights * site.player.height, site.memo};
}

/// Where the markers of one kind stand, leaving out those with no reachable floor.
std::vector<uint32_t> marked_points(const Site& site, MarkerKind kind);
/// One point of the main part.
uint32_t main_point(const Site& site);

}  // namespace playheat
