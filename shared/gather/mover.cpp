#include "gather/mover.h"

namespace playheat {
namespace {

/// How fast the velocity follows the controls, per second.
constexpr float kGroundGrip = 14, kAirGrip = 7;
/// A jump still counts this long after leaving an edge.
constexpr float kLateJumpSeconds = 0.13F;
/// Of the body's radius.
constexpr float kLegShare = 0.25F;

Vec3 flat(Vec3 v) { return {v.x, 0, v.z}; }

}  // namespace

/// Slimmer than any that the floor's moves are tested with, and wide enough to bridge the cracks that they cross.
float Mover::radius() const { return 0.8F * body_.radius; }

void Mover::place(Vec3 at) {
  feet = at;
  velocity = {};
  grounded = true;
  blocked = on_door = false;
  headroom = body_.player.height;
  aloft_ = 0;
  doors_below_ = kInfinity;
}

void Mover::advance(const Controls& controls, float seconds) {
  const float height = body_.player.height;
  if (controls.use && on_door) doors_below_ = feet.y - height / 2;
  if (feet.y < doors_below_ - body_.top || (grounded && !on_door)) doors_below_ = kInfinity;
  headroom = body_.top + nearby_.obstacles.free_distance(raised(feet, body_.top), {0, 1, 0}, height - body_.top);
  const Vec3 start = feet, before = velocity;
  accelerate(controls, seconds);
  // The mean of the two velocities gives a jump its exact height.
  const Vec3 way = Vec3{velocity.x, (before.y + velocity.y) / 2, velocity.z} * seconds;
  const float reach = length(way) + 2 * body_.radius;
  nearby_.gather(swept_box(feet, feet, reach, -reach - body_.top, reach + 2 * body_.top));
  // No stride is long enough for the leg to pass through a wall.
  const int strides = static_cast<int>(std::min(length(way) / (0.8F * kLegShare * radius()), 200.0F)) + 1;
  for (int i = 0; i < strides; ++i) {
    move_across(flat(way) / static_cast<float>(strides));
    if (!grounded) move_vertically(way.y / static_cast<float>(strides));
  }
  blocked = ground_distance(start, feet) < 0.5F * length(flat(way));
  aloft_ = grounded ? 0 : aloft_ + seconds;
}

void Mover::accelerate(const Controls& controls, float seconds) {
  const Player& player = body_.player;
  const auto water = nearby_.obstacles.zones.water_surface(raised(feet, body_.knee));
  const bool swimming = water && *water > feet.y + body_.top && velocity.y <= player.speed / 2;
  const bool slow = swimming || (grounded && (water || headroom < 0.98F * player.height));
  const Vec3 wanted = (swimming ? controls.way : flat(controls.way)) * (player.speed * (slow ? 0.5F : 1));
  const float grip = 1 - std::exp(-seconds * (grounded && !swimming ? kGroundGrip : kAirGrip));
  velocity += flat(wanted - velocity) * grip;

  const auto leap = [&](float height) {
    velocity.y = std::sqrt(2 * player.gravity * height);
    grounded = false;
    aloft_ = kInfinity;
  };
  if (!swimming) {
    if (controls.jump && aloft_ < kLateJumpSeconds && player.jump_height > 0) leap(player.jump_height + body_.skin);
    if (!grounded) velocity.y = std::max(velocity.y - player.gravity * seconds, -10 * player.speed);
  } else if (controls.jump && *water < feet.y + 1.2F * body_.top && length(flat(controls.way)) > 0) {
    leap(*water - feet.y + player.jump_height + body_.skin);
  } else {
    velocity.y += ((controls.jump ? 0.45F * player.speed : 0.8F * wanted.y - 0.1F * player.speed) - velocity.y) * grip;
    grounded = grounded && velocity.y <= 0;
    if (grounded) velocity.y = 0;
  }
}

/// The highest floor under the body's middle or, `by_rim`, anywhere under it.
Footing Mover::support(Vec3 at, float below, float above, bool by_rim) const {
  Footing best;
  const QuickBox box(swept_box(at, at, by_rim ? radius() : 0, -below, above));
  for (const Face* face : nearby_.faces()) {
    if (!face->walkable || !face->box.overlaps(box)) continue;
    Vec3 foot = at;
    if (!face->covers(at)) {
      if (!by_rim) continue;
      foot = Polygon(face->corners).plan_closest(at);
      if (ground_distance(foot, at) > radius()) continue;
    }
    const float height = face->height_at(foot);
    if (!face->blocks && height > doors_below_) continue;
    if (height >= at.y - below && height <= at.y + above && height > best.height) best = {face, height};
  }
  return best;
}

/// The nearest place at the same height where neither the trunk nor the leg is in anything.
std::optional<Vec3> Mover::pushed_clear(Vec3 at, bool on_ground) const {
  const float leg = kLegShare * radius();
  const float ankle = std::max(on_ground ? body_.step : 2 * body_.skin, 1.1F * leg * body_.max_gradient);
  for (int pushes = 0; pushes < 8; ++pushes) {
    const QuickBox box(swept_box(at, at, radius(), std::min(ankle, body_.knee), body_.top));
    Vec3 deepest;
    for (const Face* face : nearby_.faces()) {
      if (!face->blocks || !face->box.overlaps(box)) continue;
      for (const auto& [low, high, width] : {std::array{body_.knee, body_.top, radius()}, {ankle, body_.knee, leg}}) {
        const Polygon slice = Polygon(face->corners).between_heights(at.y + low, at.y + high);
        if (slice.empty()) continue;
        const Vec3 away = at - slice.plan_closest(at);
        const float gap = length(away);
        if (gap < 0.01F * leg) return std::nullopt;
        if (width - gap > length(deepest)) deepest = away * (width / gap - 1);
      }
    }
    if (length(deepest) < 0.02F * leg) return at;
    at += deepest;
  }
  return std::nullopt;
}

void Mover::move_across(Vec3 by) {
  const float above = grounded ? body_.step + length(by) * body_.max_gradient : 2 * body_.skin;
  const float below = grounded ? above : 0;
  const auto floor_at = [&](Vec3 at, bool rim_first) {
    const Footing footing = support(at, below, above, rim_first);
    return footing.face != nullptr || rim_first ? footing : support(at, below, above, true);
  };
  const auto tried = [&](bool rim_first) -> std::optional<Stand> {
    Vec3 at = feet + by;
    const Footing footing = floor_at(at, rim_first);
    if (footing.face != nullptr) at.y = footing.height;
    const auto clear = pushed_clear(at, footing.face != nullptr);
    // What a wall has pushed the body away from can't carry it.
    if (!clear || (at.y > feet.y && support(*clear, body_.skin, body_.skin, true).face == nullptr)) return std::nullopt;
    return Stand{*clear, footing.face};
  };
  const auto progress = [&](const std::optional<Stand>& stand) {
    return stand ? dot(stand->feet - feet, by) / dot(by, by) : -kInfinity;
  };
  std::optional<Stand> stand = tried(false);
  // Stairs so steep that the trunk meets them before the leg does.
  if (dot(by, by) > 0 && progress(stand) < 0.5F) {
    if (const auto higher = tried(true); progress(higher) > progress(stand) + 0.01F) stand = higher;
  }
  if (!stand) {
    if (const auto beside = pushed_clear(feet + by, grounded)) feet = *beside;
    return;
  }
  feet = stand->feet;
  grounded = stand->face != nullptr && velocity.y <= 0;
  on_door = grounded && !stand->face->blocks;
  if (grounded) velocity.y = 0;
}

void Mover::move_vertically(float by) {
  const Footing landing = by < 0 ? support(feet, -by, 0, true) : Footing{};
  const Vec3 at = landing.face != nullptr ? Vec3{feet.x, landing.height, feet.z} : raised(feet, by);
  const bool ceiling = by > 0 && !nearby_.sweeps_freely(at, at, 0.7F * radius(), body_.top - by, body_.top);
  const auto clear = ceiling ? std::nullopt : pushed_clear(at, landing.face != nullptr);
  if (clear) feet = *clear;
  if (clear && landing.face == nullptr) return;
  // A body that is wedged between two steep faces can jump out.
  grounded = by < 0;
  velocity.y = 0;
}

}  // namespace playheat
