#include "level/mesh_markers.h"

namespace playheat {
namespace {

constexpr Vec3 kUpward{0, 1, 0}, kDownward{0, -1, 0};
constexpr float kLongestTravel = 100;
/// A platform that would move less than this is a step.
constexpr float kShortestTravel = 1;

/// The lowest floor above a resting platform that one could step out on to.
std::optional<float> next_landing(const Box& lift, const RayCaster& solids) {
  constexpr float kHeadroom = 1.5F, kStride = 0.8F;
  const Vec3 deck{lift.centre().x, lift.high.y, lift.centre().z};
  const float clear = solids.cast(raised(deck, 0.1F), kUpward, kLongestTravel).distance;
  for (float rise = kShortestTravel; rise + kHeadroom <= clear; rise += kHeadroom / 2) {
    const Vec3 eye = raised(deck, rise + kHeadroom);
    for (const Vec3 way : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
      const Vec3 outside = eye + way * (std::abs(dot(lift.size(), way)) / 2 + kStride);
      const Hit floor = solids.cast(outside, kDownward, kHeadroom);
      const Vec3 step_out = raised(outside, 0.3F - floor.distance);
      if (floor && !solids.blocked({eye.x, step_out.y, eye.z}, step_out) &&
          !solids.cast(step_out, kUpward, kHeadroom - 0.3F)) {
        return outside.y - floor.distance;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Ends ladder_ends(const Piece& ladder) {
  const float band = ladder.box.size().y / 8;
  Box foot, head;
  for (const Triangle& triangle : ladder.triangles) {
    for (const Vec3 corner : triangle) {
      if (corner.y <= ladder.box.low.y + band) foot.add(corner);
      if (corner.y >= ladder.box.high.y - band) head.add(corner);
    }
  }
  return {{foot.centre().x, foot.low.y, foot.centre().z}, {head.centre().x, head.high.y, head.centre().z}};
}

std::optional<Ends> lift_ends(const Box& lift, const RayCaster& solids) {
  const auto at_height = [&](float y) { return Vec3{lift.centre().x, y, lift.centre().z}; };
  const Vec3 top = at_height(lift.high.y);
  const Hit floor = solids.cast(raised(top, 0.01F), kDownward, kLongestTravel);
  // Quake stores a plat raised, and sinks it by its own height. A thin one sinks to the floor.
  if (lift.size().y >= kShortestTravel) return Ends{at_height(lift.low.y), top};
  if (floor && floor.distance >= kShortestTravel + lift.size().y) return Ends{raised(top, 0.01F - floor.distance), top};
  const std::optional<float> landing = next_landing(lift, solids);
  return landing ? std::optional(Ends{top, at_height(*landing)}) : std::nullopt;
}

}  // namespace playheat
