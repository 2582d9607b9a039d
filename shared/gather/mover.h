// A body that moves freely among the same obstacles, and by the same rules, as the floor was found with.
#pragma once

#include "floor/collision/nearby_faces.h"

namespace playheat {

/// What the tester is asking for.
struct Controls {
  Vec3 way;  ///< In the level's frame, and at most 1 long. Only a swimmer follows its y.
  bool jump = false;
  bool use = false;  ///< Takes the link or trapdoor at hand.
  PLAYHEAT_FIELDS(way, jump, use)
};

class Mover {
 public:
  explicit Mover(const Obstacles& obstacles) : nearby_(obstacles), body_(obstacles.body) {}

  /// Stands still at a place that is known to be free.
  void place(Vec3 at);
  /// For a short time, such as a sixtieth of a second.
  void advance(const Controls& controls, float seconds);

  Vec3 feet, velocity;
  bool grounded = true;
  bool blocked = false;  ///< Something has taken most of its speed.
  bool on_door = false;
  float headroom = 0;  ///< Up to the player's height. Under less, it crouches.

 private:
  struct Stand {
    Vec3 feet;
    const Face* face = nullptr;
  };

  float radius() const;
  void accelerate(const Controls& controls, float seconds);
  void move_across(Vec3 by);
  void move_vertically(float by);
  Footing support(Vec3 at, float below, float above, bool by_rim) const;
  std::optional<Vec3> pushed_clear(Vec3 at, bool on_ground) const;

  NearbyFaces nearby_;
  const Body& body_;
  float aloft_ = 0;                ///< Seconds since it walked off an edge; infinite once it has jumped.
  float doors_below_ = kInfinity;  ///< Doors above this height have been opened underfoot.
};

}  // namespace playheat
