// The .level file: a level as it was understood, so that a study needs neither its source nor the settings for it.
#pragma once

#include "base/archive.h"
#include "level/level.h"

namespace playheat {

/// Without its parts and notices, which tell of the file that it came from.
Bytes encode_level(Level level);
Level decode_level(std::span<const uint8_t> bytes);

/// Throws damaged unless its parts fit together and its numbers can be worked with.
void check_stored(const Level& level);
/// Finite, and within 10,000 km.
bool is_placeable(Vec3 place);

}  // namespace playheat
