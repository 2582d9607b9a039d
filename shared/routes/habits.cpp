#include "routes/habits.h"

#include <algorithm>

#include "base/text.h"

namespace playheat {

bool is_valid(const Habits& habits) {
  const auto within = [](const std::vector<float>& values, size_t most, float low, float high) {
    return values.size() <= most &&
           std::ranges::all_of(values, [&](float value) { return value >= low && value <= high; });
  };
  return within(habits.shares, kGoalKinds, 1e-6F, 1e6F) && within(habits.nearness, kGoalKinds, 0, 8) &&
         within(habits.lingering, kGoalKinds, 0, 60) && within(habits.appeal, kItemClasses, 1e-6F, 1e6F) &&
         habits.name_factors.size() == habits.item_names.size() && within(habits.name_factors, SIZE_MAX, 1e-6F, 1e6F) &&
         within({habits.high_ground}, 1, 1e-6F, 1e6F) && within({habits.life_seconds}, 1, 1, 10'000);
}

void add_missing_kinds(Habits& habits) {
  const Habits usual;
  for (const auto list : {&Habits::shares, &Habits::nearness, &Habits::lingering, &Habits::appeal}) {
    for (size_t kind = (habits.*list).size(); kind < (usual.*list).size(); ++kind)
      (habits.*list).push_back((usual.*list)[kind]);
  }
}

std::string item_name(std::string_view name) {
  const size_t last = name.find_last_not_of("0123456789)");
  if (last != std::string_view::npos && last + 1 < name.size() &&
      std::string_view("._ (-").find(name[last]) != std::string_view::npos) {
    name = name.substr(0, name.find_last_not_of("._ (-", last) + 1);
  }
  return lower_case(name);
}

ItemClass item_class(std::string_view name) {
  const std::string words = lower_case(name);
  const auto mentions = [&](std::initializer_list<std::string_view> any) {
    return std::ranges::any_of(any, [&](std::string_view word) { return words.find(word) != std::string::npos; });
  };
  if (mentions({"shard", "small"})) return ItemClass::other;
  if (mentions({"ammo", "shells", "rockets", "cells", "spikes", "bullets", "magazine"})) return ItemClass::ammo;
  if (mentions({"weapon", "gun", "rifle", "launcher", "sniper", "pistol", "sword"})) return ItemClass::weapon;
  if (mentions({"power", "quad", "mega", "artifact", "invis", "invul", "haste", "regen", "boost"}))
    return ItemClass::power_up;
  if (mentions({"armor", "armour", "shield"})) return ItemClass::armour;
  if (mentions({"health", "medkit", "medikit", "heal"})) return ItemClass::health;
  return ItemClass::other;
}

}  // namespace playheat
