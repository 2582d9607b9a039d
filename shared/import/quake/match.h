// The entities that the game would spawn, and what refers to what.
#pragma once

#include <optional>
#include <set>

#include "import/quake/world.h"

namespace playheat::quake {

class Match {
 public:
  Match(const World& world, Budget& budget);

  const Game game;
  std::vector<const Entity*> entities;
  bool multiplayer = false;
  bool counter_strike = false;

  /// Those that `entity` targets.
  std::span<const Entity* const> targets_of(const Entity& entity) const;
  /// Whether it waits for a trigger that nothing will pull.
  bool is_never_triggered(const Entity& entity) const;

  struct Contact {
    Vec3d at, normal;
  };
  /// Whether the world's faces above or below `point` are seen from behind.
  bool is_buried(Vec3d point) const;
  /// Where a line first runs into the front of one of the world's faces, or with `backs` into either side.
  std::optional<Contact> trace(Vec3d from, Vec3d to, bool backs = false) const;

 private:
  std::map<std::string, std::vector<const Entity*>> named_;
  std::set<std::string> mentioned_;
  // Few maps need these.
  mutable std::vector<Triangle> triangles_;
  mutable std::optional<RayCaster> caster_;
  Budget& budget_;
};

}  // namespace playheat::quake
