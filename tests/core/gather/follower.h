// Walks the floor's own edges with the tester's controls, as a check of each against the other.
#pragma once

#include "gather/walker.h"
#include "support/floors.h"

namespace playheat::testing {

/// Whether one of a few plain ways of steering gets from `from` to the end of `edge`.
inline bool follows(Walker& walker, const Site& site, uint32_t from, const Edge& edge) {
  const Vec3 start = site.floor.points[from], goal = site.floor.points[edge.to];
  const Player& player = site.player;
  const float run = ground_distance(start, goal);
  std::vector<Vec3> keys;
  for (const uint32_t key : marked_points(site, MarkerKind::key)) keys.push_back(site.floor.points[key]);
  keys.push_back(start);
  const auto launch_seconds = [](const Edge& one) { return one.move == Move::launch ? one.seconds : kInfinity; };
  const Vec3 usual = site.floor.points[std::ranges::min(site.graph.from(from), {}, launch_seconds).to];
  struct Style {
    float jump_after;  ///< Metres, unless it runs off an edge first.
    float steering;    ///< After a pad.
    float veer = 0;
    float wait = 0;  ///< Seconds before moving.
  };
  constexpr float kNever = kInfinity;
  const bool link = edge.move >= Move::ladder;
  for (const Style style : {Style{kNever, 0},
                            {0, 0.1F},
                            {run, 0.17F},
                            {0.4F, 0.07F},
                            {0.8F, 0.14F},
                            {1.3F, 0.05F},
                            {kNever, 0.2F, 0.8F},
                            {kNever, 0.3F, -0.8F},
                            {0, 1, 0, 0.25F}}) {
    walker.start(0, keys);
    Stride now = walker.advance({.use = link}, 0.02F);
    bool jumped = false;
    for (float time = 0; time < 1 + 2 * edge.seconds; time += 1.0F / 30) {
      const float left = ground_distance(now.feet, goal);
      if (left < player.radius && std::abs(now.feet.y - goal.y) <= player.step_height) return true;
      if (now.event == WalkEvent::fell || now.event == WalkEvent::harmed) break;
      Vec3 way = Vec3{goal.x - now.feet.x, 0, goal.z - now.feet.z} / std::max(left, 0.4F);
      if (time < 0.15F) way = way + Vec3{way.z, 0, -way.x} * style.veer;
      if (edge.move == Move::launch) way = Vec3{goal.x - usual.x, 0, goal.z - usual.z} * style.steering;
      const bool is_time =
          run - left >= style.jump_after || (style.jump_after < kNever && now.feet.y < start.y - 0.03F);
      const bool jump = edge.move == Move::swim ? goal.y > now.feet.y : !jumped && is_time;
      jumped = jumped || jump;
      const bool opens = now.at_hand == MarkerKind::door && goal.y < now.feet.y - player.step_height && left < 0.5F;
      now = walker.advance({time < style.wait ? Vec3{} : way, jump, opens}, 1.0F / 30);
    }
  }
  return false;
}

/// For each floor point, whether the walker gets there from a spawn.
inline std::vector<bool> reached_on_foot(const Site& site) {
  Walker walker(site);
  std::vector<uint32_t> open = marked_points(site, MarkerKind::spawn);
  if (open.empty()) open = {main_point(site)};
  std::vector<bool> reached(site.floor.size());
  for (const uint32_t point : open) reached[point] = true;
  for (size_t i = 0; i < open.size(); ++i) {
    for (const Edge& edge : site.graph.from(open[i])) {
      if (reached[edge.to] || !follows(walker, site, open[i], edge)) continue;
      reached[edge.to] = true;
      open.push_back(edge.to);
    }
  }
  return reached;
}

}  // namespace playheat::testing
