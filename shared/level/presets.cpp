#include "level/presets.h"

namespace playheat {
namespace {

constexpr float kInch = 0.0254F;

/// A new CharacterController. It sets no pace or jump, so those stay ours.
constexpr Player kUnity{.height = 2, .radius = 0.5F, .eye_height = 1.8F, .step_height = 0.3F, .gravity = 9.81F};

/// A new Character, which leaves the ground at 4.2 m/s.
constexpr Player kUnreal{.height = 1.76F,
                         .crouch_height = 0.8F,
                         .radius = 0.34F,
                         .eye_height = 1.52F,
                         .step_height = 0.45F,
                         .jump_height = 0.9F,
                         .speed = 6,
                         .gravity = 9.8F};

/// A new capsule with the CharacterBody3D script template, which leaves the ground at 4.5 m/s.
constexpr Player kGodot{
    .height = 2, .radius = 0.5F, .eye_height = 1.8F, .jump_height = 1.03F, .speed = 5, .gravity = 9.8F};

constexpr Player kQuake{.height = 56 * kInch,
                        .crouch_height = 56 * kInch,
                        .radius = 16 * kInch,
                        .eye_height = 46 * kInch,
                        .step_height = 18 * kInch,
                        .jump_height = 44 * kInch,
                        .speed = 320 * kInch,
                        .gravity = 800 * kInch,
                        .max_slope_degrees = 45.6F};

constexpr Player kQuake3 = [] {
  Player player = kQuake;
  player.crouch_height = 40 * kInch;
  player.radius = 15 * kInch;
  player.eye_height = 50 * kInch;
  return player;
}();

/// The hull of Half-Life and Source, with Half-Life's jump and Quake's pace.
constexpr Player kHalfLife{.height = 72 * kInch,
                           .crouch_height = 36 * kInch,
                           .radius = 16 * kInch,
                           .eye_height = 64 * kInch,
                           .step_height = 18 * kInch,
                           .jump_height = 44 * kInch,
                           .speed = 320 * kInch,
                           .gravity = 800 * kInch,
                           .max_slope_degrees = 45.6F};

}  // namespace

std::optional<Player> player_of(std::string_view game) {
  if (game == "quake") return kQuake;
  if (game == "quake3") return kQuake3;
  if (game != "half-life") return std::nullopt;
  // Its maps count on players tucking in their legs, which clears 63 units.
  Player player = kHalfLife;
  player.jump_height = 61 * kInch;
  return player;
}

const std::vector<Preset>& presets() {
  // Unreal and Blender write one axis or the other, depending on the format.
  static const std::vector<Preset> all{
      {"unity", "Unity", {.player = kUnity, .usual_up = Up::y, .usual_metres_per_unit = 1}},
      {"unreal", "Unreal", {.player = kUnreal, .usual_metres_per_unit = 0.01}},
      {"godot", "Godot", {.player = kGodot, .usual_up = Up::y, .usual_metres_per_unit = 1}},
      {"blender", "Blender", {.usual_metres_per_unit = 1}},
      {"trenchbroom", "TrenchBroom", {.player = kQuake, .usual_up = Up::y, .usual_metres_per_unit = 0.0254}},
      {"hammer", "Hammer", {.player = kHalfLife, .usual_up = Up::z, .usual_metres_per_unit = 0.0254}},
  };
  return all;
}

}  // namespace playheat
