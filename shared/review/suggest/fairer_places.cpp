#include "base/text.h"
#include "floor/travel_time.h"
#include "review/fairness.h"
#include "review/suggest/edit.h"

namespace playheat::review {
namespace {

/// The share of the allowed lead to aim for, which leaves room for a marker to settle on another point of the floor.
constexpr float kAim = 0.3F;

/// Evenness first, and then the shortest move.
float cost_of(float excess, float metres) { return 1000 * std::max(excess - kAim, 0.0F) + metres; }

/// One at a time, starting with the one that the leading team gains most by. None goes near a place in `avoided`.
Edit moved_prizes(const Subject& subject, const Fairness& fairness, const Edit& avoided) {
  const FloorPlan& floor = subject.site.floor;
  std::vector<uint32_t> points = subject.site.marker_points;
  const Fairness::Seconds seconds = [&](size_t party, size_t marker) {
    return subject.parties[party].walks.seconds[points[marker]];
  };
  Edit edit;
  for (size_t group = 0; group < fairness.groups.size(); ++group) {
    std::vector<size_t> left = fairness.groups[group];
    while (!left.empty()) {
      const Lead lead = fairness.greatest_in(group, seconds);
      if (lead.excess() < 3 * kAim) break;
      const size_t prize = std::ranges::max(left, {}, [&](size_t one) {
        return subject.owns(subject.parties[lead.behind], one) ? kInfinity
                                                               : seconds(lead.behind, one) - seconds(lead.ahead, one);
      });
      std::erase(left, prize);
      const uint32_t old = points[prize],
                     place = best_place(subject, edit, [&](uint32_t point) {
                       const bool is_new = std::ranges::all_of(avoided.moved, [&](const auto& other) {
                         return distance(other.second, floor.points[point]) > 3 * subject.height;
                       });
                       if (!is_new || std::ranges::any_of(subject.parties,
                                                          [&](const Party& one) { return !one.walks.reaches(point); }))
                         return kInfinity;
                       points[prize] = point;
                       return cost_of(fairness.greatest_in(group, seconds).excess(),
                                      distance(floor.points[old], floor.points[point]));
                     });
      points[prize] = place == kNoPoint ? old : place;
      if (place != kNoPoint) edit.moved[prize] = floor.points[place];
    }
  }
  edit.summary = moves_summary(subject, edit);
  return edit;
}

/// `to_prizes` has the time from every point to each.
Edit moved_team(const Subject& subject, const Fairness& fairness, size_t party,
                const std::map<size_t, std::vector<float>>& to_prizes) {
  const Team& team = subject.parties[party].team;
  const FloorPlan& floor = subject.site.floor;
  std::vector<Vec3> enemies;
  for (const Party& other : subject.parties) {
    for (const size_t spawn : other.team.spawns) {
      if (&other.team != &team) enemies.push_back(subject.feet_of(spawn));
    }
  }
  Edit edit;
  const Vec3 old_home = subject.feet_of(team.spawns[0]);
  Vec3 home = old_home;
  for (const size_t spawn : team.spawns) {
    const uint32_t place = best_place(subject, edit, [&](uint32_t point) {
      const Fairness::Seconds seconds = [&](size_t own, size_t prize) {
        return own == party ? to_prizes.at(prize)[point] : subject.parties[own].walks.seconds[subject.point_of(prize)];
      };
      float excess = 0;
      for (size_t group = 0; group < fairness.groups.size(); ++group)
        excess = std::max(excess, fairness.greatest_in(group, seconds).excess());
      const auto is_exposed_to = [&](Vec3 enemy) {
        return subject.sees(enemy, floor.points[point]) ||
               distance(enemy, floor.points[point]) < distance(enemy, old_home) / 2;
      };
      const bool suits =
          excess < 1 && subject.parties[party].walks.reaches(point) && std::ranges::none_of(enemies, is_exposed_to);
      return suits ? cost_of(excess, distance(home, floor.points[point])) : kInfinity;
    });
    if (place == kNoPoint) return {};
    if (edit.moved.empty()) home = floor.points[place];
    edit.moved[spawn] = floor.points[place];
  }
  edit.summary = text("move the spawns of ", team.name, ' ', metres(distance(home, old_home)));
  return edit;
}

}  // namespace

Edits fairer_places(const Subject& subject) {
  constexpr size_t kMostPrizes = 32, kMostSpawns = 32;
  const Fairness fairness(subject);
  Edits edits{moved_prizes(subject, fairness, {})};
  std::map<size_t, std::vector<float>> to_prizes;
  for (const std::vector<size_t>& group : fairness.groups) {
    for (const size_t prize : group) {
      if (to_prizes.size() == kMostPrizes) return edits;
      to_prizes[prize] = travel_seconds(subject.back, std::array{subject.point_of(prize)});
    }
  }
  const Lead lead = fairness.greatest();
  for (const size_t party : {lead.ahead, lead.behind}) {
    if (subject.parties[party].team.spawns.size() <= kMostSpawns)
      edits.push_back(moved_team(subject, fairness, party, to_prizes));
  }
  edits.push_back(moved_prizes(subject, fairness, edits[0]));
  return edits;
}

}  // namespace playheat::review
