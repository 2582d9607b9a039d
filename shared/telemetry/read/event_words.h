// Some logs name each event in one column, in place of a column for each.
#pragma once

#include <string>
#include <vector>

namespace playheat {

/// The name of the action for this word: "kills" for Kill or player_frag, "deaths" for died, and otherwise its own.
std::string action_named(std::string_view word);

/// The actions in a cell such as "kill;pickup". Words for an ordinary row, such as "move" or "tick", give none.
std::vector<std::string> events_in(std::string_view cell);

}  // namespace playheat
