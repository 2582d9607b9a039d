#include "routes/route_map.h"

#include "base/lists.h"
#include "base/parallel.h"
#include "base/text.h"
#include "floor/analysis/blocks.h"
#include "routes/built_up.h"
#include "routes/campaign.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr size_t kMostTeams = 8, kMostStarts = 16, kMostObjectives = 24, kMostItems = 32, kMostUnmarked = 32;
/// Stops of one kind times floor points. It bounds the time and memory of a huge level.
constexpr size_t kFieldBudget = 3'000'000;
/// The walk from the spawns to the furthest goal, in the arenas that habits are fitted to.
constexpr float kArenaSeconds = 8;
/// Their habits were fitted with no stretch at all, so it starts only on levels far larger than any arena.
constexpr float kStrollersArenaSeconds = 30;

/// To the places from which play goes on.
EffortField field_to_havens(const Site& site, const EffortGraph& effort) {
  std::vector<uint32_t> havens{main_point(site)};
  for (const size_t marker : placed_markers(site, {MarkerKind::spawn, MarkerKind::objective, MarkerKind::exit}))
    havens.push_back(site.marker_points[marker]);
  return effort.field_to(havens);
}

float area_around(const Site& site, const Box& box) {
  const float fade = 8 * site.player.height;
  double area = 0;
  for (size_t point = 0; point < site.floor.size(); ++point) {
    const Vec3 at = site.floor.points[point];
    const Vec3 inside{std::clamp(at.x, box.low.x, box.high.x), 0, std::clamp(at.z, box.low.z, box.high.z)};
    area += site.floor.areas[point] * std::max(1 - ground_distance(at, inside) / fade, 0.0F);
  }
  return static_cast<float>(area);
}

void note_unused_markers(const Level& level, Mode mode, std::vector<std::string>& notices) {
  std::vector<std::string> unused;
  for (const MarkerKind kind :
       {MarkerKind::objective, MarkerKind::exit, MarkerKind::key, MarkerKind::lock, MarkerKind::enemy}) {
    const bool used = kind == MarkerKind::objective ? mode != Mode::deathmatch : mode == Mode::campaign;
    const auto count = std::ranges::count(level.markers, kind, &Marker::kind);
    if (!used && count > 0) unused.push_back(counted(count, text(name_of(kind), " marker")));
  }
  if (!unused.empty()) notices.push_back(text("The ", name_of(mode), " mode has no use for ", joined(unused), '.'));
}

}  // namespace

RouteMap::RouteMap(const Site& of, bool with_strolls)
    : site(of), mode(mode_of(of.level)), strolls(with_strolls), effort(of) {
  const size_t affordable = std::max<size_t>(kFieldBudget / budgeted_size(site.floor), 4);
  std::vector<Stop> starts = find_teams(std::min(affordable, kMostStarts));
  const std::vector<uint32_t> spawns = marked_points(site, MarkerKind::spawn);
  side_by_side({[&] { find_goals(starts, affordable); },
                [&] {
                  if (spawns.empty()) return;
                  spawn_seconds = seconds_from(site, spawns);
                  for (RouteTeam& team : teams)
                    team.seconds = teams.size() == 1 ? spawn_seconds : seconds_from(site, team.spawns);
                }});
  goal_count = stops.size();
  for (RouteTeam& team : teams) {
    for (size_t& start : team.starts) start += goal_count;
    for (size_t goal = 0; starts.empty() && goal < goal_count; ++goal) team.starts.push_back(goal);
  }
  std::ranges::move(starts, std::back_inserter(stops));
  note_unused_markers(site.level, mode, notices);
  if (mode == Mode::flag) assign_flags();
  measure();
}

std::vector<Stop> RouteMap::find_teams(size_t most) {
  std::vector<Team> marked = teams_of(site.level.markers, mode);
  std::erase_if(marked, [&](const Team& team) {
    const bool off_floor =
        std::ranges::all_of(team.spawns, [&](size_t i) { return site.marker_points[i] == kNoPoint; });
    if (off_floor) notices.push_back(text("The team ", team.name, " has no spawn on the floor, and was left out."));
    return off_floor;
  });
  if (marked.size() > kMostTeams) {
    notices.push_back(text("The ", marked.size(), " teams were taken as one, since the limit is ", kMostTeams, '.'));
    marked.clear();
  }
  Team others{.spawns = placed_markers(site, {MarkerKind::spawn})};
  for (const Team& team : marked)
    std::erase_if(others.spawns, [&](size_t spawn) { return std::ranges::binary_search(team.spawns, spawn); });
  const bool needs_sides = mode == Mode::flag || mode == Mode::attack;
  if (needs_sides && marked.size() < 2)
    notices.push_back(text("The ", name_of(mode), " mode needs two teams. Give the spawns their teams."));
  if (needs_sides && marked.size() >= 2 && !others.spawns.empty()) {
    notices.push_back(text("Left out ", counted(others.spawns.size(), "spawn"), " with no team."));
  } else if (marked.empty() || !others.spawns.empty()) {
    marked.push_back(others);
  }
  std::vector<Stop> starts;
  for (const Team& team : marked) {
    RouteTeam& own = teams.emplace_back(RouteTeam{team.name, team.defends});
    const size_t share = mode == Mode::campaign ? 1 : std::max<size_t>(most / marked.size(), 1);
    for (Stop& start : gather_stops(site, team.spawns, GoalKind::anywhere, share)) {
      own.starts.push_back(starts.size());
      own.spawns.insert(own.spawns.end(), start.points.begin(), start.points.end());
      starts.push_back(std::move(start));
    }
    own.spawns = distinct(std::move(own.spawns));
  }
  return starts;
}

void RouteMap::find_goals(std::span<Stop> starts, size_t most) {
  using enum MarkerKind;
  const bool campaign = mode == Mode::campaign;
  std::optional<EffortGraph> locked;
  if (campaign && !starts.empty()) {
    CampaignOrder order = order_campaign(site, effort, starts, std::min(most, kMostObjectives));
    stops = std::move(order.goals);
    locked = order.at_start;
    std::ranges::move(order.notices, std::back_inserter(notices));
    if (!stops.empty()) return;
  }
  const auto objectives = campaign ? placed_markers(site, {objective, key, exit}) : placed_markers(site, {objective});
  const auto items = campaign ? placed_markers(site, {item, enemy}) : placed_markers(site, {item});
  if (mode != Mode::deathmatch)
    stops = gather_stops(site, objectives, GoalKind::objective, std::min(most, kMostObjectives));
  std::ranges::move(gather_stops(site, items, GoalKind::item, std::min(most, kMostItems)), std::back_inserter(stops));

  const EffortGraph& graph = locked ? *locked : effort;
  parallel_for(starts.size(), [&](size_t i) { starts[i].from = graph.field_from(starts[i].points, starts[i].beside); });
  add_unmarked_goals(graph, starts, std::min(most, kMostUnmarked));
  parallel_for(2 * stops.size(), [&](size_t i) {
    Stop& goal = stops[i / 2];
    (i % 2 == 0 ? goal.to : goal.from) =
        i % 2 == 0 ? graph.field_to(goal.points, goal.beside) : graph.field_from(goal.points, goal.beside);
  });
}

/// For players who can reach no marked goal, over the floor that they can reach and leave again.
void RouteMap::add_unmarked_goals(const EffortGraph& graph, std::span<const Stop> starts, size_t most) {
  const EffortField havens = field_to_havens(site, graph);
  for (Stop& goal : stops) goal.trapped = !havens.reaches(goal.points.front());
  std::vector<uint32_t> points;
  if (strolls || (starts.empty() && stops.empty())) points.assign(havens.order.begin(), havens.order.end());
  for (const Stop& start : starts) {
    if (std::ranges::none_of(stops, [&](const Stop& goal) { return start.from.reaches(goal.points.front()); }))
      std::ranges::copy_if(start.from.order, std::back_inserter(points),
                           [&](uint32_t at) { return havens.reaches(at); });
  }
  if (points.empty()) return;
  points = built_up_points(distinct(std::move(points)), site.floor, site.index, site.sight, site.marker_points,
                           site.player.height);
  std::ranges::move(spread_stops(site.floor, std::move(points), std::bit_floor(most)), std::back_inserter(stops));
}

/// A flag that names no team belongs to the one that gets to it much the soonest.
void RouteMap::assign_flags() {
  for (Stop& goal : std::span(stops).first(goal_count)) {
    if (goal.kind != GoalKind::objective || named_teams() < 2) continue;
    const std::string owner = folded(site.level.markers[goal.members.front().marker].team);
    const auto named = std::ranges::find(teams, owner, [](const RouteTeam& team) { return folded(team.name); });
    std::vector<float> seconds;
    seconds.reserve(teams.size());
    for (const RouteTeam& team : teams) seconds.push_back(team.seconds[goal.points.front()]);
    const std::vector<uint32_t> soonest = order_of(seconds);
    if (seconds[soonest[0]] < 0.8F * seconds[soonest[1]]) goal.team = soonest[0];
    if (named != teams.end()) goal.team = named - teams.begin();
  }
}

void RouteMap::measure() {
  const float tick = seconds_per_tick(site);
  for (const Stop& stop : stops) {
    marked_height_ += site.floor.points[stop.points.front()].y / static_cast<float>(stops.size());
    for (const Stop& goal : goals()) {
      float sum = 0, count = 0;
      for (const uint32_t point : stop.points) {
        if (!goal.to.reaches(point)) continue;
        sum += static_cast<float>(goal.to.ticks[point]) * tick;
        ++count;
      }
      seconds_.push_back(count > 0 ? sum / count : kInfinity);
    }
  }
  Box marked;
  for (Stop& stop : stops) {
    stop.elevation = elevation(stop.points.front());
    stop.departures = departures_of(site, stop);
    for (const Member& member : stop.members) marked.add(site.floor.points[member.point]);
  }
  played_area = area_around(site, marked);
  for (const RouteTeam& team : teams) {
    for (const Stop& goal : goals()) {
      const float seconds = team.seconds.empty() ? 0 : team.seconds[goal.points.front()];
      if (seconds < kInfinity)
        stretch = std::max(stretch, seconds / (strolls ? kStrollersArenaSeconds : kArenaSeconds));
    }
  }
}

float RouteMap::share_of(size_t team) const {
  const auto players = [&](const RouteTeam& one) { return strolls ? std::max<size_t>(one.spawns.size(), 1) : 1; };
  size_t all = 0;
  for (const RouteTeam& one : teams) all += players(one);
  return static_cast<float>(players(teams[team])) / static_cast<float>(all);
}

float RouteMap::elevation(uint32_t point) const {
  const float rise = (site.floor.points[point].y - marked_height_) / site.player.height;
  return 0.5F + 0.5F * rise / std::hypot(2.0F, rise);
}

}  // namespace playheat
