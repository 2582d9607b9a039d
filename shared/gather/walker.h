// A tester in a level: a body, with the level's links, keys and hazards, and a record of where it has been.
#pragma once

#include <deque>

#include "floor/locks.h"
#include "gather/mover.h"

namespace playheat {

enum class WalkEvent : uint8_t { fell, harmed, teleported, took_key, locked_out, reached_exit };
constexpr auto enum_names(WalkEvent /*tag*/) {
  return std::array{"fell", "harmed", "teleported", "took_key", "locked_out", "reached_exit"};
}

/// How things stand after some walking.
struct Stride {
  Vec3 feet, eye;
  bool was_put = false;  ///< Somewhere that it didn't walk to.
  std::optional<WalkEvent> event;
  std::optional<MarkerKind> at_hand;  ///< What `use` would take: a link, or a door underfoot.
  std::vector<Vec3> track;            ///< What has been added to it.
  std::vector<uint32_t> gone;         ///< The markers of keys that are taken and locks that are open.
  PLAYHEAT_FIELDS(feet, eye, was_put, event, at_hand, track, gone)
};

class Walker {
 public:
  /// `site` must outlive it.
  explicit Walker(const Site& site);

  /// At the end of a `track` that was walked earlier, with the keys along it. With none, at one of the spawns.
  void start(uint32_t spawn, std::span<const Vec3> track = {});
  /// At a spawn again, keeping its keys.
  void respawn(uint32_t spawn);
  Stride advance(const Controls& controls, float seconds);
  /// The best way to face, for someone who has just been put here.
  Vec3 roomiest_way() const;

 private:
  /// One way through a link marker.
  struct Passage {
    MarkerKind kind;
    Vec3 entrance;               ///< On the floor.
    Vec3 marker, apex;           ///< The marker's two ends, starting with this one.
    std::vector<Vec3> arrivals;  ///< The usual one first. Only a pad has several.
  };
  /// A part of a ride, at a steady speed across the ground. A thrown one rises or falls as gravity has it.
  struct Leg {
    Vec3 from, to;
    float seconds;
    bool thrown = false;
  };

  void add_passages(size_t marker);
  void put(Vec3 feet);
  void tick(const Controls& controls, float seconds);
  void take_keys(Vec3 feet);
  bool is_open(const Lock& lock) const;
  const Passage* passage_at_hand() const;
  bool sets_off(const Passage& passage, const Controls& controls) const;
  void take(const Passage& passage);
  void ride(const Controls& controls, float seconds);
  Leg thrown(Vec3 from, Vec3 to) const;

  const Site& site_;
  Obstacles obstacles_;
  Mover mover_;
  std::vector<Passage> passages_;
  std::vector<Lock> locks_;
  std::vector<bool> taken_;  ///< For each marker.
  float lowest_ = kInfinity;

  std::deque<Leg> ride_;
  const Passage* riding_ = nullptr;
  Vec3 aim_;                     ///< Where a thrown tester is steering for.
  float ridden_ = 0;             ///< Seconds into the first leg.
  std::optional<Vec3> arrived_;  ///< No link sets off by itself until the walker has left this place.
  Vec3 safe_;                    ///< The last floor from which there is a way on.
  float eye_ = 0;                ///< It follows the feet smoothly over steps.
  double until_sample_ = 0;
  Stride stride_;
};

}  // namespace playheat
