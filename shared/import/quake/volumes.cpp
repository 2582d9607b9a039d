// Liquids, ladders, teleporters, jump pads and what hurts.
#include "import/quake/rules.h"

namespace playheat::quake {
namespace {

/// One box for each run of volumes that touch.
std::vector<Box> joined_boxes(const Entity& entity, bool only_climbable, Budget& budget) {
  std::vector<Box> boxes;
  for (const Volume& volume : entity.volumes) {
    if (only_climbable && !volume.climbable) continue;
    budget.spend(boxes.size());
    Box next = volume.box;
    std::erase_if(boxes, [&](const Box& box) {
      const bool touches = box.overlaps(volume.box.grown(1));
      if (touches) next.add(box);
      return touches;
    });
    boxes.push_back(next);
  }
  return boxes;
}

/// Quake tests a trigger's bounds, and later games its brushes.
std::vector<Box> trigger_boxes(const Entity& entity, Game game, Budget& budget) {
  if (entity.volumes.empty()) return {};
  return game == Game::quake || game == Game::quake2 ? std::vector{entity.box()} : joined_boxes(entity, false, budget);
}

/// The entity that does a trigger's work: itself, or in Quake 3 perhaps one that it fires.
const Entity* acting(const Entity& trigger, const Match& match, std::string_view own_type,
                     std::string_view fired_type) {
  if (trigger.type == own_type) return &trigger;
  if (trigger.type != "trigger_multiple") return nullptr;
  const auto targets = match.targets_of(trigger);
  const auto found = std::ranges::find(targets, fired_type, &Entity::type);
  return found == targets.end() ? nullptr : *found;
}

void add_liquids(const Entity& entity, const Match& match, Parts& parts) {
  // Half-Life fills an entity by its skin: -3 with water, -4 with slime and -5 with lava.
  const double skin = match.game == Game::half_life ? entity.number("skin") : 0;
  const bool by_texture = entity.is_world() || match.game == Game::quake2 || match.game == Game::quake3;
  for (const Volume& volume : entity.volumes) {
    const Contents contents = by_texture ? volume.contents : Contents::empty;
    if (contents == Contents::lava || skin == -4 || skin == -5) {
      parts.add_volume(entity, "kill_zone", "lava or slime", volume);
    } else if (contents == Contents::water || skin == -3) {
      // What is too thin to swim in is a waterfall, or the shimmer of a teleporter.
      if (std::min(volume.box.size().x, volume.box.size().y) > 24) parts.add_volume(entity, "water", "water", volume);
    }
  }
}

void add_ladders(const Entity& entity, Parts& parts, Budget& budget) {
  const bool whole = is_among(entity.type, "func_ladder trigger_ladder") || entity.number("skin") == -16;
  for (const Box& box : joined_boxes(entity, !whole, budget)) {
    const Vec3d middle = widened(box.centre());
    parts.add_marker(entity,
                     {"ladder", {middle.x, middle.y, box.low.z}, Vec3d{middle.x, middle.y, box.high.z}, {}, "ladder"});
  }
}

void add_hurt(const Entity& entity, const Match& match, Parts& parts) {
  const Entity* hurt = acting(entity, match, "trigger_hurt", "target_kill");
  if (!hurt || entity.volumes.empty()) return;
  // These flags turn it off at the start, or for players.
  const uint32_t off = match.game == Game::half_life ? 2 | 8 : match.game == Game::quake ? 0 : 1;
  if (hurt == &entity && (entity.has_flag(off) || entity.number("dmg", match.game == Game::half_life ? 0 : 5) <= 0))
    return;
  if (match.game == Game::quake) return parts.add_volume(entity, "kill_zone", {}, {.box = entity.box()});
  for (const Volume& volume : entity.volumes) parts.add_volume(entity, "kill_zone", {}, volume);
}

void add_teleporter(const Entity& entity, const Match& match, Parts& parts, Budget& budget) {
  const bool pad = entity.type == "misc_teleporter";
  const Entity* teleporter = pad ? &entity : acting(entity, match, "trigger_teleport", "target_teleporter");
  if (!teleporter || match.targets_of(*teleporter).empty()) return;
  // Some are for spectators or monsters, or are never switched on.
  if (match.game == Game::quake3 && teleporter == &entity && entity.has_flag(1)) return;
  if (match.game == Game::half_life && entity.has_flag(2)) return;
  if (match.game == Game::quake && match.is_never_triggered(entity)) return;
  // Quake 3 picks one of the exits at random, and the others take the first.
  for (const Entity* exit :
       match.targets_of(*teleporter).first(match.game == Game::quake3 ? match.targets_of(*teleporter).size() : 1)) {
    if (pad) parts.add_marker(entity, {"teleporter", entity.origin, exit->origin});
    const Box box = exit->box();
    const Vec3d to =
        box.empty() ? exit->origin + Vec3d{0, 0, match.game == Game::quake ? 27.0 : 0} : widened(box.centre());
    for (const Box& way_in : trigger_boxes(entity, match.game, budget))
      parts.add_marker(entity, {"teleporter", widened(way_in.centre()), to});
  }
}

/// A volume that sets the velocity of whoever is in it.
struct Push {
  const Entity* entity;
  Box box;
  Vec3d velocity;
};

/// Follows a player through every push on the way, to the top of the flight after the last.
std::optional<Vec3d> apex_from(Vec3d start, std::span<const Push> pushes, const Match& match, Budget& budget) {
  constexpr double kTick = 0.02, kGravity = 800, kFastest = 2000, kClearance = 16, kLeastRise = 44;
  constexpr int kMostTicks = 1000;
  Vec3d at = start, velocity, apex = start;
  for (int tick = 0; tick < kMostTicks; ++tick) {
    budget.spend(pushes.size());
    const auto push = std::ranges::find_if(
        pushes.rbegin(), pushes.rend(), [&](const Push& p) { return p.box.grown(kClearance).contains(narrowed(at)); });
    const bool pushed = push != pushes.rend();
    if (pushed) {
      // Half-Life's pushes lift by force, unless they are spent at once.
      const bool force = match.game == Game::half_life && !push->entity->has_flag(1);
      velocity = {push->velocity.x, push->velocity.y, force ? velocity.z + push->velocity.z * kTick : push->velocity.z};
    }
    velocity.z -= kGravity * kTick;
    for (int axis = 0; axis < 3; ++axis) velocity[axis] = std::clamp(velocity[axis], -kFastest, kFastest);
    if (pushed || at.z > apex.z) apex = at;
    if (!pushed && velocity.z <= 0) break;
    const Vec3d step = velocity * kTick;
    if (const auto contact = match.trace(at, at + step + normalised(step) * kClearance)) {
      velocity = velocity - contact->normal * dot(velocity, contact->normal);
      if (!match.trace(at, at + velocity * kTick)) at += velocity * kTick;
    } else {
      at += step;
    }
  }
  return apex.z > start.z + kLeastRise ? std::optional(apex) : std::nullopt;
}

void add_jump_pads(const Match& match, Parts& parts, Budget& budget) {
  std::vector<Push> pushes;
  for (const Entity* entity : match.entities) {
    const Entity* push = acting(*entity, match, "trigger_push", "target_push");
    if (!push || (match.game == Game::half_life && entity->has_flag(2))) continue;
    const double speed = match.game == Game::half_life
                             ? push->number("speed", 100)
                             : push->number("speed", 1000) * (match.game == Game::quake3 ? 1 : 10);
    const auto targets = match.targets_of(*push);
    for (const Box& box : trigger_boxes(*entity, match.game, budget)) {
      if (match.game == Game::quake3 && !targets.empty()) {
        parts.add_marker(*entity, {"jump_pad", widened(box.centre()), targets.front()->origin});
      } else {
        pushes.push_back({entity, box, push->direction() * speed});
      }
    }
  }
  for (const Push& push : pushes) {
    Vec3d start = widened(push.box.centre());
    start.z = std::min(start.z, push.box.low.z + 24.0);
    if (const auto apex = apex_from(start, pushes, match, budget))
      parts.add_marker(*push.entity, {"jump_pad", start, apex});
  }
}

}  // namespace

void add_volumes(const Match& match, Parts& parts, Budget& budget) {
  for (const Entity* entity : match.entities) {
    add_liquids(*entity, match, parts);
    add_ladders(*entity, parts, budget);
    add_hurt(*entity, match, parts);
    add_teleporter(*entity, match, parts, budget);
  }
  add_jump_pads(match, parts, budget);
}

}  // namespace playheat::quake
