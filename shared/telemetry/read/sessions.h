// Rows under one name are not always one player's one session: a clock may start again, and players may share a name.
#pragma once

#include "telemetry/read/row_store.h"

namespace playheat {

/// Indices of rows, by time and without repeats.
using RowOrder = std::vector<uint32_t>;

/// One, unless the clock goes back and the rows from before and after can't be one player's. Rows that are merely out
/// of order, or spread over files, stay together, and their order makes no difference.
std::vector<RowOrder> sessions_of(const Rows& rows);

/// The same rows by player, where they are in several places at once. Rows that share a time give that away; if their
/// name is `suspect`, others are looked at too. Players who pass each other closely may be swapped.
std::vector<RowOrder> players_of(const Rows& rows, RowOrder session, bool suspect);

/// Gives each row that is kNowhere the time and place of the row before it. False if no row has a place.
bool place_events(Rows& rows);

}  // namespace playheat
