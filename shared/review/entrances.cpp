#include <queue>

#include "base/text.h"
#include "review/findings.h"

namespace playheat::review {
namespace {

/// In player heights: the widest way in that counts as one, and how far from the objective it may be.
constexpr float kWidestEntrance = 3.5F, kFurthestEntrance = 14;
/// Of the whole floor. More is a side of the level, and not the objective's place.
constexpr float kLargestShare = 0.35F;

/// The floor from which `goal` can be reached without going near `neck`, if all of it is further from the spawns than
/// the neck is. The search heads for the spawns, so that it soon ends where there is another way.
std::vector<uint32_t> floor_behind(const Subject& subject, std::span<const float> seconds, uint32_t goal, uint32_t neck,
                                   float radius) {
  const FloorPlan& floor = subject.site.floor;
  const Vec3 middle = floor.points[neck];
  const float outside = seconds[neck] - 2.5F * radius / subject.site.player.speed;
  std::vector<bool> seen(floor.size());
  std::vector<uint32_t> behind;
  std::priority_queue<std::pair<float, uint32_t>> waiting;
  waiting.emplace(0, goal);
  seen[goal] = true;
  while (!waiting.empty()) {
    const uint32_t point = waiting.top().second;
    waiting.pop();
    if (seconds[point] <= std::max(outside, 0.0F)) return {};
    behind.push_back(point);
    for (const Edge& edge : subject.back.from(point)) {
      const Vec3 feet = floor.points[edge.to];
      if (seen[edge.to] || seconds[edge.to] == kInfinity) continue;
      seen[edge.to] = true;
      const bool in_neck = ground_distance(feet, middle) < radius && std::abs(feet.y - middle.y) < subject.height &&
                           (edge.to == neck || subject.sees(feet, middle));
      if (!in_neck) waiting.emplace(-seconds[edge.to], edge.to);
    }
  }
  return behind;
}

void examine(const Subject& subject, size_t objective, std::span<const float> seconds, Flaws& flaws) {
  const FloorPlan& floor = subject.site.floor;
  const uint32_t goal = subject.point_of(objective);
  const std::vector<uint32_t> way = way_to(goal, subject.back, seconds);
  const float whole = subject.floor_area();
  float walked = 0;
  for (size_t i = way.size() - 1; i-- > 0 && walked < kFurthestEntrance * subject.height;) {
    const Vec3 neck = floor.points[way[i]];
    walked += distance(neck, floor.points[way[i + 1]]);
    // Well short of the objective, or any corner of a room would count.
    const float radius = std::min(kWidestEntrance * subject.height, 0.6F * distance(neck, floor.points[goal]));
    if (i % 2 == 1 || radius < floor.spacing) continue;
    std::vector<uint32_t> behind = floor_behind(subject, seconds, goal, way[i], radius);
    const float area = behind.empty() ? 0 : subject.patch(behind).area;
    if (area < subject.height * subject.height || area > kLargestShare * whole) continue;
    const Vec3 at = subject.feet_of(objective);
    flaws.push_back({{FindingId::single_entrance,
                      Severity::warning,
                      sentence(text(subject.called(objective), subject.where(at), " has only one way in, ",
                                    metres(walked), " from it")),
                      at,
                      {route_evidence(floor, way), area_evidence(floor, behind)}},
                     {objective},
                     std::move(behind)});
    return;
  }
}

}  // namespace

void find_single_entrances(const Subject& subject, Flaws& flaws) {
  if (subject.mode == Mode::campaign) return;
  std::vector<size_t> objectives = subject.markers_of({MarkerKind::objective});
  objectives.resize(std::min(objectives.size(), kMostOfAnId));
  for (const size_t objective : objectives) {
    const uint32_t goal = subject.point_of(objective);
    if (goal == kNoPoint || subject.site.trapped[goal]) continue;
    // Those who hold it may well start beside it.
    std::vector<float> seconds(subject.site.floor.size(), kInfinity);
    for (const Party& party : subject.parties) {
      if (party.team.defends || party.team.spawns.empty() || subject.owns(party, objective)) continue;
      std::ranges::transform(seconds, party.walks.seconds, seconds.begin(), std::ranges::min);
    }
    if (seconds[goal] < kInfinity) examine(subject, objective, seconds, flaws);
  }
}

}  // namespace playheat::review
