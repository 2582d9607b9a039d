#include "level/items.h"

#include <algorithm>

#include "base/text.h"

namespace playheat {
namespace {

/// Games run words together, as in rocketlauncher.
bool contains(std::string_view name, std::initializer_list<std::string_view> any) {
  const std::string words = lower_case(name);
  return std::ranges::any_of(any, [&](std::string_view word) { return words.find(word) != std::string::npos; });
}

}  // namespace

std::string item_name(std::string_view name) {
  const size_t last = name.find_last_not_of("0123456789)");
  if (last != std::string_view::npos && last + 1 < name.size() &&
      std::string_view("._ (-").find(name[last]) != std::string_view::npos) {
    name = name.substr(0, name.find_last_not_of("._ (-", last) + 1);
  }
  return lower_case(name);
}

ItemClass item_class(std::string_view name) {
  if (contains(name, {"shard", "small"})) return ItemClass::other;
  if (contains(name, {"ammo", "shells", "rockets", "cells", "spikes", "bullets", "magazine"})) return ItemClass::ammo;
  if (contains(name, {"weapon", "gun", "rifle", "launcher", "sniper", "pistol", "sword"})) return ItemClass::weapon;
  if (contains(name, {"power", "quad", "mega", "artifact", "invis", "invul", "haste", "regen", "boost"}))
    return ItemClass::power_up;
  if (contains(name, {"armor", "armour", "shield"})) return ItemClass::armour;
  if (contains(name, {"health", "medkit", "medikit", "heal"})) return ItemClass::health;
  return ItemClass::other;
}

bool is_strong_item(std::string_view name) {
  switch (item_class(name)) {
    case ItemClass::weapon:
      return contains(name, {"rocket", "lightning", "rail", "sniper", "bfg", "rpg", "power"});
    case ItemClass::armour:
      return contains(name, {"inv", "body", "red", "heavy", "large", "over", "belt"});
    case ItemClass::power_up:
      return !contains(name, {"enviro"});
    default:
      return false;
  }
}

}  // namespace playheat
