// What a playtest link holds. docs/formats.md describes it.
#pragma once

#include "base/archive.h"
#include "level/level.h"

namespace playheat {

struct Invitation {
  std::string playtest;  ///< Its answers name it.
  Level level;           ///< With its player.
  Bytes public_key;      ///< For answers that go to the link's server. Empty if none can.
  std::string stamp;     ///< Of the designer's level. `encode_invitation` sets it.
  PLAYHEAT_FIELDS(playtest, level, public_key, stamp)
};

/// Keeps of the level only what walking it takes.
Bytes encode_invitation(const Invitation& invitation);
Invitation decode_invitation(std::span<const uint8_t> bytes);

}  // namespace playheat
