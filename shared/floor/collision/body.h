#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/vec.h"
#include "level/player.h"

namespace playheat {

/// The player as collision tests see them: a crouching cylinder from the knees up, on a thin leg. The leg lets it
/// stand on stairs and ramps that the cylinder's rim would touch.
struct Body {
  /// `widening` makes the floor's cells that many times as wide.
  explicit Body(const Player& of, float widening = 1)
      : player(of),
        // A little slim, so that a gap of exactly the player's width is open.
        radius(0.95F * of.radius),
        step(of.step_height + 0.01F * of.height),
        knee(std::max(step, std::min(step + 0.5F * of.radius, 0.8F * of.crouch_height))),
        top(std::max(0.98F * of.crouch_height, 1.01F * knee)),
        skin(0.03F * of.height),
        max_gradient(std::tan((of.max_slope_degrees + 0.25F) * std::numbers::pi_v<float> / 180)),
        // No wider than the narrowest door, if that is affordable. Round, so that cell corners are exact in floats.
        spacing(widening * std::round(512 * std::clamp(2.1F * of.radius, 0.28F * of.height, 0.45F * of.height)) / 512) {
  }

  bool can_stand_on(Vec3 normal) const {
    return normal.x * normal.x + normal.z * normal.z < max_gradient * max_gradient * normal.y * normal.y;
  }

  Player player;
  float radius;
  float step;
  float knee;
  float top;
  float skin;  ///< Surfaces closer than this count as one.
  float max_gradient;
  float spacing;  ///< Of the floor's cells.
};

}  // namespace playheat
