// Events that no log records, found from how players move.
#pragma once

#include "telemetry/trail.h"

namespace playheat {

/// The rows at which a player who had been on the move began to stay within their own height for eight seconds, with
/// no action. Positions can't tell that from waiting.
std::vector<uint32_t> stuck_rows(const Trail& trail, const Player& player);

/// The rows at which a player who had come four heights turned, and went back the same way.
std::vector<uint32_t> turning_rows(const Trail& trail, const Player& player);

}  // namespace playheat
