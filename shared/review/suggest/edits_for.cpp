#include "base/text.h"
#include "floor/travel_time.h"
#include "review/findings.h"
#include "review/suggest/edit.h"

namespace playheat::review {
namespace {

using Line = std::pair<Vec3, Vec3>;

Edits then(Edits first, Edits second) {
  std::ranges::move(second, std::back_inserter(first));
  return first;
}

/// Moves each marker to the nearest floor that every party can reach.
Edits brought_in(const Subject& subject, std::span<const size_t> markers) {
  Edit edit;
  for (const size_t marker : markers.first(std::min(markers.size(), kMostOfAnId))) {
    const uint32_t place = best_place(subject, edit, [&](uint32_t point) {
      const bool is_shared = std::ranges::all_of(
          subject.parties, [&](const Party& one) { return one.team.spawns.empty() || one.walks.reaches(point); });
      return is_shared ? distance(subject.site.floor.points[point], subject.feet_of(marker)) : kInfinity;
    });
    if (place == kNoPoint) return {};
    if (subject.markers[marker].kind == MarkerKind::lock)
      return {{"add a key before the lock",
               {{MarkerKind::key, subject.site.floor.points[place], {}, subject.markers[marker].name}}}};
    edit.moved[marker] = subject.site.floor.points[place];
  }
  edit.summary = moves_summary(subject, edit);
  return {edit};
}

/// Floor out of reach is not known, so it is searched from a spawn that is put there.
Edits ways_in(const Subject& subject, Level level, const Flaw& flaw) {
  const uint32_t goal = flaw.markers.empty() ? kNoPoint : subject.point_of(flaw.markers[0]);
  const auto barred = std::ranges::find_if(subject.parties, [&](const Party& one) { return !one.walks.reaches(goal); });
  if (barred == subject.parties.end()) return {};
  const std::vector<float>& seconds = barred->walks.seconds;
  const Vec3 start = subject.site.floor.points[std::ranges::min_element(seconds) - seconds.begin()];
  for (const Vec3 place : {start, flaw.finding.at})
    level.markers.push_back({MarkerKind::spawn, level.frame.to_file(place)});
  const Site site = find_site(std::move(level), subject.site.player);
  const std::span<const uint32_t> ends = std::span(site.marker_points).last(2);
  if (ends[0] == kNoPoint || ends[1] == kNoPoint) return {};
  const std::vector<float> out = travel_seconds(site.graph, ends.first(1)),
                           in = travel_seconds(site.graph.reversed(), ends.last(1));
  // What was a trap before is no way in.
  const auto is_sound = [&](uint32_t point) {
    const uint32_t old = subject.site.index.nearest(site.floor.points[point], {site.floor.spacing, 0.1F, 0.1F});
    return out[point] < kInfinity && old != kNoPoint && !subject.site.trapped[old];
  };
  return joins_between(
      site, is_sound, [&](uint32_t point) { return in[point] < kInfinity && out[point] == kInfinity; },
      flaw.finding.at);
}

Edits ways_between_teams(const Subject& subject, const Flaw& flaw) {
  const auto walks_of = [&](size_t spawn) -> const Walks& {
    return std::ranges::find_if(subject.parties,
                                [&](const Party& one) { return std::ranges::count(one.team.spawns, spawn) > 0; })
        ->walks;
  };
  const Walks &a = walks_of(flaw.markers[0]), &b = walks_of(flaw.markers[1]);
  return joins_between(
      subject.site, [&](uint32_t point) { return a.reaches(point) && !b.reaches(point); },
      [&](uint32_t point) { return b.reaches(point) && !a.reaches(point); }, flaw.finding.at);
}

/// From the bottom of the trap, since a way out of a ledge in it would leave the rest.
Edits ways_out(const Subject& subject, const Flaw& flaw) {
  const Site& site = subject.site;
  const uint32_t lowest = std::ranges::min(flaw.points, {}, [&](uint32_t point) { return site.floor.points[point].y; });
  const std::vector<float> seconds = travel_seconds(site.graph, std::array{lowest});
  return joins_between(
      site, [&](uint32_t point) { return seconds[point] < kInfinity; },
      [&](uint32_t point) {
        return subject.mode == Mode::campaign ? !site.trapped[point] : site.main_component[point];
      },
      flaw.finding.at);
}

Edits second_entrances(const Subject& subject, const Flaw& flaw) {
  const Site& site = subject.site;
  const std::vector<float> seconds = travel_seconds(site.graph, flaw.points);
  return joins_between(
      site, [&](uint32_t point) { return seconds[point] == 0; },
      [&](uint32_t point) { return !site.trapped[point] && seconds[point] * site.player.speed > 6 * subject.height; },
      flaw.finding.at);
}

/// Walls across lines of sight, `share` of the way along them but at most `furthest` from an end. Each grows to take in
/// the lines beside its first.
Edit screens(const Subject& subject, std::vector<Line> lines, float share, float furthest, float margin) {
  constexpr size_t kMostScreens = 16;
  const float height = subject.height;
  Edit edit;
  while (!lines.empty() && edit.added.size() < kMostScreens) {
    const auto [from, to] = share > 0.5F ? Line(lines[0].second, lines[0].first) : lines[0];
    const Vec3 middle = from + (to - from) * std::min({share, 1 - share, furthest / distance(from, to)});
    const int axis = std::abs(to.x - from.x) > std::abs(to.z - from.z) ? 0 : 2;
    Box box{middle, middle};
    lines.erase(lines.begin());
    std::erase_if(lines, [&](const Line& line) {
      const Vec3 way = line.second - line.first;
      const float along = (middle[axis] - line.first[axis]) / way[axis];
      const Vec3 crossing = line.first + way * along;
      if (!(along > 0 && along < 1 && distance(crossing, middle) < 4 * height)) return false;
      box.add(crossing);
      return true;
    });
    Vec3 half{margin, 0, margin};
    half[axis] = 0.15F * height;
    const float drop = subject.site.sight.cast(middle, {0, -1, 0}, 20 * height).distance;
    box.low.y = middle.y - (drop < 20 * height ? drop : height);
    edit.added.push_back({MarkerKind::block, box.low - half, raised(box.high + half, 0.4F * height)});
  }
  edit.summary = edit.added.size() == 1 ? "add a wall across the line of sight"
                                        : text("add ", edit.added.size(), " walls across the lines of sight");
  return edit;
}

Edits screens_across(const Subject& subject, const std::vector<Line>& lines) {
  const float height = subject.height;
  return {screens(subject, lines, 0.4F, 1.5F * height, 0.8F * height),
          screens(subject, lines, 0.6F, 1.5F * height, 0.8F * height),
          screens(subject, lines, 0.5F, kInfinity, 0.8F * height),
          screens(subject, lines, 0.35F, kInfinity, 0.3F * height),
          screens(subject, lines, 0.8F, kInfinity, 0.3F * height)};
}

Edits hidden_spawns(const Subject& subject) {
  const Site& site = subject.site;
  std::vector<Line> lines;
  Edit moves;
  const auto feet = [&](size_t marker) {
    return moves.moved.contains(marker) ? moves.moved[marker] : subject.feet_of(marker);
  };
  const std::vector<size_t> all =
      subject.markers_of({subject.mode == Mode::campaign ? MarkerKind::enemy : MarkerKind::spawn});
  for (const auto& pair : exposed_pairs(subject)) {
    const size_t spawn = pair.first;
    lines.emplace_back(subject.eye_at(subject.feet_of(spawn)), subject.eye_at(subject.feet_of(pair.second)));
    if (moves.moved.size() > kMostOfAnId || moves.moved.contains(spawn) ||
        !subject.sees(feet(spawn), feet(pair.second)))
      continue;
    const std::vector<float> seconds = travel_seconds(site.graph, std::array{subject.point_of(spawn)});
    const uint32_t place = best_place(subject, moves, [&](uint32_t point) {
      // With a stride to spare, so that the first step doesn't show them.
      const bool is_seen =
          seconds[point] > 4 || std::ranges::any_of(all, [&](size_t other) {
            if (other == spawn || (subject.has_teams() && subject.markers[other].team == subject.markers[spawn].team))
              return false;
            return std::ranges::any_of(site.graph.from(point), [&](const Edge& edge) {
              return subject.sees(feet(other), site.floor.points[edge.to]);
            });
          });
      return is_seen ? kInfinity : seconds[point];
    });
    if (place != kNoPoint) moves.moved[spawn] = site.floor.points[place];
  }
  moves.summary = moves_summary(subject, moves);
  Edits edits = screens_across(subject, lines);
  edits.insert(edits.begin() + 1, moves);
  return edits;
}

/// Crates beside the route, on each side in turn.
Edit crates(const Subject& subject, const Flaw& flaw, float spacing, float aside) {
  const std::span<const Vec3> points = subject.site.floor.points;
  const Vec3 from = points[flaw.points.front()], to = points[flaw.points.back()];
  const float half = 0.35F * subject.height;
  Vec3 side = normalised(cross(to - from, {0, 1, 0})) * aside;
  const auto count = static_cast<size_t>(std::clamp(distance(from, to) / spacing, 1.0F, 8.0F));
  Edit edit{count == 1 ? "add a crate beside the route" : text("add ", count, " crates beside the route")};
  for (size_t i = 1; i <= count; ++i, side = -side) {
    const Vec3 on_route = points[flaw.points[flaw.points.size() * i / (count + 1)]];
    const uint32_t point = subject.site.index.nearest(on_route + side, {2 * aside, half, half});
    const Vec3 feet = point == kNoPoint ? on_route : points[point];
    edit.added.push_back(
        {MarkerKind::block, feet - Vec3{half, 0, half}, feet + Vec3{half, 0.8F * subject.height, half}});
  }
  return edit;
}

}  // namespace

uint32_t best_place(const Subject& subject, const Edit& so_far, const std::function<float(uint32_t)>& cost) {
  constexpr size_t kMostTried = 20'000;
  const Site& site = subject.site;
  std::vector<bool> taken = site.trapped;
  std::vector<uint32_t> near;
  const auto take = [&](Vec3 place) {
    site.index.near(place, {0.8F * subject.height, subject.height, subject.height}, near);
    for (const uint32_t point : near) taken[point] = true;
  };
  for (const uint32_t point : site.marker_points) {
    if (point != kNoPoint) take(site.floor.points[point]);
  }
  for (const auto& [marker, place] : so_far.moved) take(place);
  std::pair best(kInfinity, kNoPoint);
  for (uint32_t point = 0; point < site.floor.size(); point += site.floor.size() / kMostTried + 1) {
    if (taken[point] || std::ranges::count(site.graph.from(point), Move::walk, &Edge::move) < 8) continue;
    if (const float own = cost(point); own < best.first) best = {own, point};
  }
  return best.second;
}

std::string moves_summary(const Subject& subject, const Edit& edit) {
  const bool spawns = !edit.moved.empty() && subject.markers[edit.moved.begin()->first].kind == MarkerKind::spawn;
  if (edit.moved.size() > (spawns ? 1 : 3)) return text("move ", edit.moved.size(), spawns ? " spawns" : " markers");
  std::vector<std::string> moves;
  moves.reserve(edit.moved.size());
  for (const auto& [marker, place] : edit.moved)
    moves.push_back(text(subject.called(marker), ' ', metres(distance(subject.feet_of(marker), place))));
  return "move " + joined(moves, " and ");
}

Edits edits_for(const Subject& subject, const Level& level, const Flaw& flaw) {
  const Finding& finding = flaw.finding;
  const float height = subject.height;
  switch (finding.id) {
    case FindingId::objective_unreachable:
    case FindingId::key_missing:
      // What is only behind a lock is cured by way of the key.
      if (subject.markers[flaw.markers[0]].kind == MarkerKind::lock) return brought_in(subject, flaw.markers);
      if (!subject.locks.empty() && subject.point_of(flaw.markers[0]) != kNoPoint) return ways_in(subject, level, flaw);
      return then(ways_in(subject, level, flaw), brought_in(subject, flaw.markers));
    case FindingId::sealed_room:
      return ways_in(subject, level, flaw);
    case FindingId::key_locked:
    case FindingId::spawn_off_floor:
      return brought_in(subject, flaw.markers);
    case FindingId::teams_apart:
      return ways_between_teams(subject, flaw);
    case FindingId::trap:
      return then(ways_out(subject, flaw), brought_in(subject, flaw.markers));
    case FindingId::spawn_exposed:
      return hidden_spawns(subject);
    case FindingId::unfair:
      return fairer_places(subject);
    case FindingId::no_cover:
      return {crates(subject, flaw, 9 * height, height), crates(subject, flaw, 6 * height, 1.8F * height)};
    case FindingId::single_entrance:
      return second_entrances(subject, flaw);
    case FindingId::long_sightline: {
      const std::vector<Line> line{{finding.evidence[0].points[0], finding.evidence[0].points[1]}};
      return {screens(subject, line, 0.5F, kInfinity, 1.5F * height),
              screens(subject, line, 0.35F, kInfinity, 0.8F * height)};
    }
    case FindingId::unused_area:
      return {{"put an item there", {{MarkerKind::item, finding.at, {}, "health"}}}};
  }
  return {};
}

}  // namespace playheat::review
