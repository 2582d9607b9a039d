#include "floor/search/walking.h"

#include <tuple>

namespace playheat {
namespace {

/// The least height between two faces' planes anywhere from `from` to `to`: 0 where a ramp meets the floor.
float rise_between(const Face& a, const Face& b, Vec3 from, Vec3 to) {
  const float start = a.height_at(from) - b.height_at(from), end = a.height_at(to) - b.height_at(to);
  return start * end <= 0 ? 0 : std::min(std::abs(start), std::abs(end));
}

/// Follows the floor underfoot. It may have steps, and cracks narrower than the body.
bool floor_continues(const NearbyFaces& nearby, Vec3 from, Vec3 to) {
  const Body& body = nearby.body;
  const float run = ground_distance(from, to);
  const int strides = std::clamp(static_cast<int>(std::ceil(2 * run / body.radius)), 1, 24);
  const float stride = run / static_cast<float>(strides);
  const Face* underfoot = nearby.footing(from, body.skin).face;
  Vec3 last = from;
  for (int i = 1; i <= strides && underfoot != nullptr; ++i) {
    Vec3 next = i == strides ? to : from + (to - from) * (static_cast<float>(i) / static_cast<float>(strides));
    next.y = last.y;
    const float since = ground_distance(last, next);
    const Footing footing = nearby.footing(next, body.step + since * body.max_gradient);
    if (footing.face == nullptr) {
      if (since > std::max(1.5F * body.radius, 0.5F * stride)) return false;
      continue;
    }
    if (rise_between(*underfoot, *footing.face, last, next) > body.step) return false;
    underfoot = footing.face;
    last = {next.x, footing.height, next.z};
  }
  return underfoot != nullptr && std::abs(last.y - to.y) <= body.step;
}

/// A blocked straight line is bent round the obstacle, like an elastic band, up to `bends` times over.
bool way_is_clear(NearbyFaces& nearby, Vec3 from, Vec3 to, int bends) {
  const Body& body = nearby.body;
  if (nearby.sweeps_freely(from, to, 0.85F * body.radius, body.knee, body.top)) {
    return nearby.sweeps_freely(from, to, 1e-3F, body.step, body.knee);
  }
  if (bends == 0) return false;
  const Vec3 middle = (from + to) * 0.5F;
  nearby.slice(middle, body.radius);
  const auto bend = nearby.freed(middle, swept_box(middle, middle, body.radius, 0, 0));
  return bend && way_is_clear(nearby, from, *bend, bends - 1) && way_is_clear(nearby, *bend, to, bends - 1);
}

}  // namespace

Box walking_box(const Body& body, const Spot& a, const Spot& b) {
  // The floor between them may have a bump or a dip, and the way may bend.
  const float climb = 2 * body.step + ground_distance(a.feet, b.feet) * body.max_gradient / 2;
  return swept_box(a.feet, b.feet, 2.5F * body.radius, -climb, climb + body.top);
}

bool can_walk(NearbyFaces& nearby, const Spot& a, const Spot& b) {
  const Body& body = nearby.body;
  if (too_steep(body, a, b)) return false;
  Vec3 low = a.feet, high = b.feet;
  if (std::tie(high.y, high.x, high.z) < std::tie(low.y, low.x, low.z)) std::swap(low, high);
  const bool level_and_near = high.y - low.y <= body.step && ground_distance(low, high) <= 2 * body.player.radius;
  if (!level_and_near && !floor_continues(nearby, low, high)) return false;
  // Wide cells have no wall near them, and a hill between two would only look like one.
  if (a.cell.coarseness > 0 && b.cell.coarseness > 0) return true;
  // A sweep steeper than the stairs would dip into the floor behind it.
  low.y = std::max(low.y, high.y - ground_distance(low, high));
  return way_is_clear(nearby, low, high, 2);
}

float walking_seconds(const Body& body, const Spot& a, const Spot& b) {
  const float slowness = 1 + (a.slow ? 0.5F : 0) + (b.slow ? 0.5F : 0);
  return slowness * distance(a.feet, b.feet) / body.player.speed;
}

}  // namespace playheat
