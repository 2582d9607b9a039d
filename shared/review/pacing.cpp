#include "review/pacing.h"

#include <utility>

#include "base/text.h"

namespace playheat::review {
namespace {

constexpr float kMostSteps = 120, kShortestStep = 0.4F;
/// In player heights: how near an item must be to be picked up on the way, and an enemy to be a threat.
constexpr float kItemReach = 1.5F, kEnemyReach = 20;

/// For each step of the way, what happens there.
std::vector<std::vector<std::string>> events_along(const Subject& subject, std::span<const Walks::Step> way) {
  const auto feet = [&](size_t step) { return subject.site.floor.points[way[step].point]; };
  std::vector<std::vector<std::string>> events(way.size());
  std::string inside;
  for (size_t step = 0; step < way.size(); ++step) {
    const std::string entered = subject.areas.name_at(feet(step));
    if (!entered.empty() && std::exchange(inside, entered) != entered) events[step].push_back(entered);
  }
  const auto add = [&](size_t marker, auto&& happens_at) {
    const Marker& own = subject.markers[marker];
    const std::string_view kind = name_of(own.kind);
    const bool says_kind = own.kind == MarkerKind::item || lower_case(own.name).find(kind) != std::string::npos;
    size_t step = 0;
    while (step < way.size() && !happens_at(step)) ++step;
    if (step < way.size())
      events[step].push_back(own.name.empty() ? text(kind) : says_kind ? own.name : text(own.name, ' ', kind));
  };
  for (const Lock& lock : subject.locks) {
    add(lock.marker, [&](size_t step) {
      return step > 0 && std::ranges::binary_search(lock.crossings, std::pair(way[step - 1].point, way[step].point));
    });
  }
  using enum MarkerKind;
  for (const size_t marker : subject.markers_of({key, objective, item, exit})) {
    const Vec3 place = subject.feet_of(marker);
    add(marker, [&](size_t step) {
      return subject.markers[marker].kind == item
                 ? distance(feet(step), place) < kItemReach * subject.height && subject.sees(feet(step), place)
                 : way[step].point == subject.point_of(marker);
    });
  }
  return events;
}

}  // namespace

std::vector<PaceStep> pacing_of(const Subject& subject) {
  if (subject.mode != Mode::campaign) return {};
  const Walks& walks = subject.parties[0].walks;
  std::pair end(kInfinity, kNoPoint);
  for (size_t i = 0; i < subject.markers.size(); ++i) {
    if (is_exit(subject.markers[i]) && walks.reaches(subject.point_of(i)))
      end = std::min(end, {walks.seconds[subject.point_of(i)], subject.point_of(i)});
  }
  const std::vector<Walks::Step> way = walks.steps_to(end.second, subject.back);
  const auto events = events_along(subject, way);
  std::vector<Vec3> enemies;
  for (const size_t enemy : subject.markers_of({MarkerKind::enemy})) enemies.push_back(subject.feet_of(enemy));
  std::vector<PaceStep> steps;
  for (size_t i = 0; i < way.size(); ++i) {
    const bool is_due =
        i == 0 || way[i].seconds - steps.back().seconds >= std::max(kShortestStep, end.first / kMostSteps);
    if (!is_due && events[i].empty()) continue;
    const Vec3 at = subject.site.floor.points[way[i].point];
    const auto threats = std::ranges::count_if(enemies, [&](Vec3 enemy) {
      return distance(at, enemy) < kEnemyReach * subject.height && subject.sees(at, enemy);
    });
    steps.push_back({at, way[i].seconds, static_cast<uint32_t>(threats), joined(events[i])});
  }
  return steps;
}

}  // namespace playheat::review
