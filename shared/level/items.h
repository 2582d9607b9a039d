// What an item is, by the usual words in its name.
#pragma once

#include <cstdint>
#include <string>

namespace playheat {

/// Models store their habits in this order, so a new class goes at the end.
enum class ItemClass : uint8_t { other, weapon, armour, health, ammo, power_up };
inline constexpr size_t kItemClasses = 6;

ItemClass item_class(std::string_view name);

/// One of the few that decide a match: a power-up, mega health, the best armour or one of the best weapons.
bool is_strong_item(std::string_view name);

/// In lower case, and without the number that editors give to copies, as in "Medkit.003".
std::string item_name(std::string_view name);

}  // namespace playheat
