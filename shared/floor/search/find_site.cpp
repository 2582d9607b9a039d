#include <tuple>

#include "base/error.h"
#include "base/parallel.h"
#include "floor/analysis/cut_off_floor.h"
#include "floor/analysis/traps.h"
#include "floor/collision/edits.h"
#include "floor/search/floor_search.h"
#include "floor/site.h"
#include "floor/travel_time.h"
#include "level/game.h"

namespace playheat {
namespace {

/// A larger floor needs its memory for the evaluation itself.
constexpr size_t kMostKeptPoints = 500'000;

RayCaster visible_surfaces(const Level& level) {
  std::vector<Triangle> triangles;
  for (size_t i = 0; i < level.surfaces.size(); ++i) {
    if (is_visible(level.surfaces[i])) triangles.push_back(level.mesh.triangle(i));
  }
  return RayCaster(triangles);
}

uint64_t z_order(Cell cell) {
  const auto spread = [](int32_t value) {
    uint64_t bits = static_cast<uint32_t>(value) ^ 0x80000000U;
    bits = (bits | bits << 16U) & 0x0000ffff0000ffffU;
    bits = (bits | bits << 8U) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits << 4U) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits << 2U) & 0x3333333333333333U;
    return (bits | bits << 1U) & 0x5555555555555555U;
  };
  return spread(cell.x) | spread(cell.z) << 1U;
}

std::vector<uint32_t> walks_of(const Graph& graph) {
  std::vector<uint32_t> walks, later;
  walks.reserve(graph.edge_count());
  for (uint32_t point = 0; point < graph.size(); ++point) {
    later.clear();
    for (const Edge& edge : graph.from(point)) {
      if (edge.move == Move::walk && edge.to > point) later.push_back(edge.to);
    }
    std::ranges::sort(later);
    for (const uint32_t other : later) walks.insert(walks.end(), {point, other});
  }
  return walks;
}

void lay_floor(SearchPass& search, Site& site) {
  const std::vector<Spot>& spots = search.ground.spots;
  std::vector<std::tuple<uint64_t, float, uint32_t>> ordered;
  ordered.reserve(search.reached.size());
  for (const uint32_t spot : search.reached) ordered.emplace_back(z_order(spots[spot].cell), spots[spot].feet.y, spot);
  std::ranges::sort(ordered);
  std::vector<uint32_t> point_of(spots.size(), kNoPoint);
  FloorPlan& floor = site.floor;
  floor.spacing = search.ground.obstacles.body.spacing;
  for (uint32_t point = 0; point < ordered.size(); ++point) {
    const uint32_t spot = search.reached[point] = std::get<2>(ordered[point]);
    point_of[spot] = point;
    floor.points.push_back(spots[spot].feet);
    floor.areas.push_back(spots[spot].area);
    floor.coarseness.push_back(spots[spot].cell.coarseness);
  }
  side_by_side({[&] {
                  site.graph = search.explorer.graph_of(search.reached);
                  floor.walks = walks_of(site.graph);
                },
                [&] { site.index = FloorIndex(floor); }});
  for (const uint32_t spot : search.placed.spots)
    site.marker_points.push_back(spot == kNoPoint ? kNoPoint : point_of[spot]);
}

/// An item in a niche is picked up, and a link is entered, from the floor beside it.
void pick_up_from_nearby(const SearchPass& search, Site& site) {
  for (size_t i = 0; i < site.marker_points.size(); ++i) {
    const Marker& marker = site.level.markers[i];
    if (site.marker_points[i] != kNoPoint || search.placed.spots[i] == kNoPoint) continue;
    const float height = site.player.height;
    if (is_link(marker.kind)) {
      site.marker_points[i] =
          site.index.beneath(site.level.frame.to_level(marker.at), {kLinkReach, 2 * height, height});
      continue;
    }
    const Vec3 feet = search.ground.spots[search.placed.spots[i]].feet;
    const uint32_t point = site.index.nearest(feet, {height, height, height});
    if (point == kNoPoint) continue;
    const Vec3 eye = raised(site.floor.points[point], site.player.eye_height);
    if (!site.sight.blocked(eye, raised(feet, height / 2))) site.marker_points[i] = point;
  }
}

void report_markers(const SearchPass& search, Site& site) {
  constexpr size_t kNamed = 3;
  for (const bool floorless : {true, false}) {
    std::vector<std::string> names;
    size_t count = 0;
    for (size_t i = 0; i < site.marker_points.size(); ++i) {
      const Marker& marker = site.level.markers[i];
      if (is_box(marker.kind) || site.marker_points[i] != kNoPoint || (search.placed.spots[i] == kNoPoint) != floorless)
        continue;
      if (++count > kNamed) continue;
      names.push_back(text(name_of(marker.kind), marker.name.empty() ? "" : " \"" + marker.name + '"', " at (",
                           marker.at.x, ", ", marker.at.y, ", ", marker.at.z, ')'));
    }
    if (count == 0) continue;
    site.notices.push_back(text("Skipped ", counted(count, "marker"),
                                floorless ? " with no floor: " : " that players cannot reach: ", joined(names, "; "),
                                count > kNamed ? text("; and ", count - kNamed, " more.") : "."));
  }
  if (!search.has_spawns)
    site.notices.emplace_back("The level has no spawn on its floor, so its main connected area was used.");
}

/// Whether a body moves by the same rules in both.
bool have_same_zones(const Site& a, const Site& b) {
  const auto zones = std::views::filter([](const Marker& marker) {
    return is_link(marker.kind) || (is_box(marker.kind) && !is_edit(marker) && marker.kind != MarkerKind::area);
  });
  return a.player == b.player && a.level.frame.fields() == b.level.frame.fields() &&
         std::ranges::equal(a.level.markers | zones, b.level.markers | zones);
}

}  // namespace

bool have_same_surfaces(const Level& a, const Level& b) {
  return a.mesh.vertices == b.mesh.vertices && a.mesh.indices == b.mesh.indices && a.surfaces == b.surfaces;
}

Site find_site(Level level, const Player& player, const Progress& progress, const SiteOptions& options) {
  check_player(player);
  progress("Indexing the level", 0);
  Site site{.level = with_edits(std::move(level)), .player = player};
  const Site* earlier = options.earlier;
  const bool looks_the_same = earlier != nullptr && have_same_surfaces(earlier->level, site.level);
  const FloorSearch* searched = earlier != nullptr && have_same_zones(*earlier, site) ? earlier->search.get() : nullptr;
  site.sight = looks_the_same ? earlier->sight : visible_surfaces(site.level);
  auto obstacles = looks_the_same && searched != nullptr
                       ? searched->obstacles
                       : std::make_shared<const Obstacles>(site.level, Body(player, options.widening), site.sight);

  progress("Finding the floor", 0.1);
  auto found = std::make_shared<FloorSearch>(std::move(obstacles), site.level, searched, progress.part(0.1, 0.9));
  SearchPass* search = found->passes.back().get();
  if (search->reached.size() < 2) {
    fail(Fault::no_floor, "this level has no floor that a player ", fixed(player.height, 2),
         " m tall can walk on: it needs a surface no steeper than ", player.max_slope_degrees,
         " degrees with room above it. If it has one, check the level's unit and up axis.");
  }
  progress("Finding the floor", 0.9);
  lay_floor(*search, site);
  if (options.for_edits && site.floor.size() <= kMostKeptPoints) {
    const bool is_the_same = looks_the_same && searched != nullptr && earlier->floor.fields() == site.floor.fields() &&
                             earlier->graph == site.graph;
    site.memo = is_the_same ? earlier->memo : std::make_shared<Memo>();
    site.search = found;
  }
  pick_up_from_nearby(*search, site);
  report_markers(*search, site);
  side_by_side({[&] { find_unreachable(site, search->ground, search->reached, search->placed.spots); },
                [&] { find_traps(site); }});
  return site;
}

std::vector<float> seconds_from(const Site& site, std::span<const uint32_t> sources) {
  return *recall(site.memo, [&] { return travel_seconds(site.graph, sources); }, sources);
}

std::shared_ptr<const Graph> reversed_graph(const Site& site) {
  return recall(site.memo, [&] { return site.graph.reversed(); });
}

std::vector<uint32_t> marked_points(const Site& site, MarkerKind kind) {
  std::vector<uint32_t> points;
  for (size_t i = 0; i < site.marker_points.size(); ++i) {
    if (site.level.markers[i].kind == kind && site.marker_points[i] != kNoPoint)
      points.push_back(site.marker_points[i]);
  }
  return points;
}

uint32_t main_point(const Site& site) {
  return static_cast<uint32_t>(std::find(site.main_component.begin(), site.main_component.end(), true) -
                               site.main_component.begin());
}

}  // namespace playheat
