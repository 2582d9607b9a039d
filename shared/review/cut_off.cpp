// What players can't get to.
#include "base/lists.h"
#include "base/text.h"
#include "floor/travel_time.h"
#include "review/findings.h"

namespace playheat::review {
namespace {

/// The party's floor that is nearest to a place which it can't reach.
uint32_t closest_approach(const Subject& subject, const Party& party, Vec3 place) {
  std::pair best(kInfinity, kNoPoint);
  for (uint32_t point = 0; point < subject.site.floor.size(); ++point) {
    if (party.walks.reaches(point)) best = std::min(best, {distance(subject.site.floor.points[point], place), point});
  }
  return best.second;
}

/// The first lock on the way to `point` that the party can't open, or null.
const Lock* lock_before(const Subject& subject, const Party& party, uint32_t point) {
  if (point == kNoPoint || subject.locks.empty()) return nullptr;
  std::vector<uint32_t> reached = indices(subject.site.floor.size());
  std::erase_if(reached, [&](uint32_t each) { return !party.walks.reaches(each); });
  const std::vector<uint32_t> way = way_to(point, subject.back, travel_seconds(subject.site.graph, reached));
  for (const Lock& lock : subject.locks) {
    if (way.size() > 1 && std::ranges::binary_search(lock.crossings, std::pair(way[0], way[1]))) return &lock;
  }
  return nullptr;
}

/// An error at a marker, with the party's route to as near as it gets.
Flaw out_of_reach(const Subject& subject, FindingId id, const Party& party, size_t marker, std::string message) {
  const Vec3 at = subject.feet_of(marker);
  return {{id,
           Severity::error,
           sentence(std::move(message)),
           at,
           {subject.route(party, closest_approach(subject, party, at))}},
          {marker}};
}

std::string how_near(const Subject& subject, const Party& party, Vec3 place) {
  const uint32_t point = closest_approach(subject, party, place);
  return point == kNoPoint
             ? ""
             : ", and can get no nearer than " + metres(distance(subject.site.floor.points[point], place));
}

void find_unreachable_objectives(const Subject& subject, Flaws& flaws) {
  size_t found = 0;
  for (const size_t goal : subject.markers_of({MarkerKind::objective, MarkerKind::exit})) {
    std::vector<const Party*> barred;
    std::vector<std::string> names;
    for (const Party& party : subject.parties) {
      if (party.walks.reaches(subject.point_of(goal)) || (party.team.spawns.empty() && subject.has_teams())) continue;
      barred.push_back(&party);
      names.push_back(party.team.name);
    }
    if (barred.empty() || ++found > kMostOfAnId) continue;
    const Vec3 at = subject.feet_of(goal);
    const Lock* lock = lock_before(subject, *barred[0], subject.point_of(goal));
    flaws.push_back(out_of_reach(
        subject, FindingId::objective_unreachable, *barred[0], goal,
        text(barred.size() == subject.parties.size() ? "players" : joined(names, " and "), " can't reach ",
             subject.called(goal), subject.where(at),
             lock ? ", which is behind " + subject.called(lock->marker) : how_near(subject, *barred[0], at))));
  }
}

/// Floor that both can only fall into is no meeting place.
bool can_meet(const Subject& subject, const Party& a, const Party& b) {
  const auto visits = [&](const Party& one, const Party& other) {
    return std::ranges::any_of(other.team.spawns,
                               [&](size_t spawn) { return one.walks.reaches(subject.point_of(spawn)); });
  };
  for (uint32_t point = 0; point < subject.site.floor.size(); ++point) {
    if (a.walks.reaches(point) && b.walks.reaches(point) && subject.site.main_component[point]) return true;
  }
  return visits(a, b) || visits(b, a);
}

void find_teams_apart(const Subject& subject, Flaws& flaws) {
  const Site& site = subject.site;
  for (const Party& a : subject.parties) {
    for (const Party& b : std::span(&a + 1, subject.parties.data() + subject.parties.size())) {
      if (a.team.spawns.empty() || b.team.spawns.empty() || can_meet(subject, a, b)) continue;
      // From between their spawns, each side in turn comes as near to the other as it can.
      Vec3 from_a = (subject.feet_of(a.team.spawns[0]) + subject.feet_of(b.team.spawns[0])) / 2, from_b;
      uint32_t end_a = kNoPoint, end_b = kNoPoint;
      for (int turn = 0; turn < 3; ++turn) {
        from_b = site.floor.points[end_b = closest_approach(subject, b, from_a)];
        from_a = site.floor.points[end_a = closest_approach(subject, a, from_b)];
      }
      const std::string gap = end_a == end_b ? "they share only floor with no way out"
                                             : text("their floors stop ", metres(distance(from_a, from_b)), " apart");
      flaws.push_back({{FindingId::teams_apart,
                        Severity::error,
                        sentence(text(a.team.name, " and ", b.team.name, " can't meet: ", gap, subject.where(from_a))),
                        from_a,
                        {subject.route(a, end_a), subject.route(b, end_b)}},
                       {a.team.spawns[0], b.team.spawns[0]}});
    }
  }
}

void find_shut_locks(const Subject& subject, Flaws& flaws) {
  const auto is_fetched = [&](size_t key) {
    return std::ranges::any_of(subject.parties,
                               [&](const Party& party) { return party.walks.reaches(subject.point_of(key)); });
  };
  const Party& party = subject.parties.front();
  const auto behind = [&](const Lock& lock) {
    return lock.keys.empty() ? nullptr : lock_before(subject, party, subject.point_of(lock.keys[0]));
  };
  std::vector<size_t> reported;
  for (const Lock& lock : subject.locks) {
    if (std::ranges::any_of(lock.keys, is_fetched) || reported.size() == kMostOfAnId) continue;
    const size_t key = lock.keys.empty() ? lock.marker : lock.keys[0];
    if (std::ranges::find(reported, key) != reported.end()) continue;
    reported.push_back(key);
    const std::string named = subject.called(key) + subject.where(subject.feet_of(key));
    if (lock.keys.empty()) {
      flaws.push_back(out_of_reach(subject, FindingId::key_missing, party, key,
                                   text(named, " has no key: the level needs a key marker of the same name")));
      continue;
    }
    const Lock* first = behind(lock);
    if (!first) {
      flaws.push_back(
          out_of_reach(subject, FindingId::key_missing, party, key,
                       text("players can't reach ", named, how_near(subject, party, subject.feet_of(key)))));
      continue;
    }
    // A key that only waits on another fault is none itself, so the chain of locks must come back to this key.
    const Lock* next = first;
    for (size_t i = 0; next && next->keys != lock.keys && i < kMostOfAnId; ++i) next = behind(*next);
    if (!next || next->keys != lock.keys) continue;
    flaws.push_back(out_of_reach(
        subject, FindingId::key_locked, party, key,
        text(named, " is behind ",
             first->keys == lock.keys ? "its own lock" : subject.called(first->marker) + ", whose key needs this one",
             ", ", metres(distance(subject.feet_of(key), subject.feet_of(first->marker))), " past it")));
  }
}

void find_spawns_off_floor(const Subject& subject, Flaws& flaws) {
  std::vector<size_t> lost = subject.markers_of({MarkerKind::spawn});
  const size_t count = lost.size();
  std::erase_if(lost, [&](size_t spawn) { return subject.point_of(spawn) != kNoPoint; });
  if (lost.empty()) return;
  const auto stranded = std::ranges::find_if(subject.parties, [](const Party& one) { return one.team.spawns.empty(); });
  const bool fatal = stranded != subject.parties.end();
  flaws.push_back(
      {{FindingId::spawn_off_floor, fatal ? Severity::error : Severity::warning,
        sentence(text(lost.size(), " of ", counted(count, "spawn"), lost.size() == 1 ? " has" : " have",
                      " no floor to stand on", subject.where(subject.feet_of(lost[0])),
                      fatal && subject.has_teams() ? ", which leaves none for " + stranded->team.name : "")),
        subject.feet_of(lost[0])},
       lost});
}

void find_sealed_rooms(const Subject& subject, Flaws& flaws) {
  Flaws rooms;
  std::vector<float> areas;
  for (const FloorPlan& room : subject.site.sealed_rooms) {
    const std::vector<uint32_t> all = indices(room.size());
    const Patch patch = patch_of(all, room.points, room.areas);
    if (patch.area < subject.threshold(FindingId::sealed_room)) continue;
    areas.push_back(patch.area);
    rooms.push_back(
        {{FindingId::sealed_room,
          Severity::warning,
          sentence(text("a room of ", square_metres(patch.area), subject.where(patch.centre), " has no way in")),
          patch.centre,
          {area_evidence(room, all)}}});
  }
  for (const uint32_t i : order_of(areas, std::greater{})) flaws.push_back(std::move(rooms[i]));
}

}  // namespace

void find_cut_off(const Subject& subject, Flaws& flaws) {
  find_teams_apart(subject, flaws);
  find_shut_locks(subject, flaws);
  find_unreachable_objectives(subject, flaws);
  find_spawns_off_floor(subject, flaws);
  find_sealed_rooms(subject, flaws);
}

}  // namespace playheat::review
