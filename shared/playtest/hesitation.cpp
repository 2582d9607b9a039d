#include "playtest/hesitation.h"

#include <algorithm>

namespace playheat {

std::vector<uint32_t> stuck_rows(const Trail& trail, const Player& player) {
  constexpr float kSeconds = 8;
  const size_t actions = trail.actions.size() / std::max<size_t>(1, trail.size());
  const auto acts = [&](size_t row) {
    return std::ranges::any_of(std::span(trail.actions).subspan(row * actions, actions),
                               [](float count) { return count != 0; });
  };
  std::vector<uint32_t> rows;
  // Standing at the spawn is waiting for the round, or being away from the keyboard.
  bool has_set_out = false;
  for (uint32_t first = 0, end = 1; first < trail.size(); first = end++) {
    const auto stays = [&](size_t row) {
      return trail.moved[row] && distance(trail.positions[row], trail.positions[first]) <= player.height;
    };
    bool busy = false;
    for (; end < trail.size() && stays(end); ++end) busy = busy || acts(end);
    if (has_set_out && !busy && trail.times[end - 1] - trail.times[first] >= kSeconds) rows.push_back(first);
    has_set_out = end < trail.size() && trail.moved[end];
  }
  return rows;
}

std::vector<uint32_t> turning_rows(const Trail& trail, const Player& player) {
  constexpr size_t kSteps = 8;
  const float step = player.height / 2;
  struct Waypoint {
    Vec3 at;
    uint32_t row;
  };
  // A step apart, whatever the player's speed and the logger's rate.
  std::vector<Waypoint> way;
  std::vector<uint32_t> rows;
  const auto turns_at = [&](size_t middle) {
    for (size_t i = kSteps; i > 0; --i) {
      if (distance(way[middle - i].at, way[middle + i].at) > 2.5F * step) return false;
    }
    return distance(way[middle - kSteps].at, way[middle].at) > 0.7F * kSteps * step;
  };
  for (uint32_t row = 0; row < trail.size(); ++row) {
    const Vec3 to = trail.positions[row];
    if (!trail.moved[row]) way.assign(1, {to, row});
    // A fall out of the level is long, and is no turn.
    if (distance(way.back().at, to) > 200 * step) way.assign(1, {to, row});
    while (distance(way.back().at, to) >= step) {
      const Vec3 at = way.back().at + normalised(to - way.back().at) * step;
      if (at == way.back().at) break;
      way.push_back({at, distance(at, to) < distance(at, trail.positions[row - 1]) ? row : row - 1});
      if (way.size() <= 2 * kSteps || !turns_at(way.size() - 1 - kSteps)) continue;
      rows.push_back(way[way.size() - 1 - kSteps].row);
      way.erase(way.begin(), way.end() - kSteps);
    }
  }
  return rows;
}

}  // namespace playheat
