// What one tester sends back from one level. docs/formats.md describes it.
#pragma once

#include "base/archive.h"
#include "base/vec.h"

namespace playheat {

inline constexpr double kTrackSeconds = 0.25;

/// A moment that the tester marked, or a note that they pinned to a painting.
struct Mark {
  float time = 0;  ///< Seconds, on the track's clock.
  Vec3 at;
  int32_t feeling = 0;  ///< 1 liked, -1 disliked; 0 for a note alone.
  std::string note;
  PLAYHEAT_FIELDS(time, at, feeling, note)
};

/// Places are in the level's frame.
struct Answer {
  std::string id;        ///< Stays the same when the answer is changed and sent again.
  double sent = 0;       ///< Milliseconds since 1970, which tell the later of two.
  std::string tester;    ///< Random, and the same on every level. Lower-case letters, digits and hyphens.
  std::string playtest;  ///< Empty for a painting that came alone.
  std::string level;     ///< Its name.
  std::string stamp;
  std::vector<Vec3> track;  ///< The feet, every kTrackSeconds from 0.
  std::vector<Mark> marks;
  std::optional<uint32_t> rating;  ///< 1 to 5.
  std::vector<Vec3> good, bad;     ///< Painted floor points.
  PLAYHEAT_FIELDS(id, sent, tester, playtest, level, stamp, track, marks, rating, good, bad)
};

/// Rounds the track and the painted points to 1/64 m.
Bytes encode_answer(Answer answer);
Answer decode_answer(std::span<const uint8_t> bytes);

}  // namespace playheat
