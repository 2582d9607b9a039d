// Files store an enum as its number. A new value goes at the end, and is then added here; none may ever move.
#include <gmock/gmock.h>

#include "base/archive.h"
#include "enjoyment/model.h"
#include "evaluation/evaluation.h"
#include "preference/features/controllable.h"

namespace playheat {
namespace {

template <class E>
std::string stored_names() {
  std::string names;
  for (uint8_t number = 0; number < enum_names(E{}).size(); ++number)
    names += text(number > 0 ? " " : "", name_of(from_bytes<E>(Bytes{number})));
  return names;
}

TEST(StoredNumbers, KeepTheirMeaning) {
  EXPECT_EQ(
      stored_names<MarkerKind>(),
      "spawn objective item teleporter jump_pad ladder lift hazard water door exit key enemy lock area block opening");
  EXPECT_EQ(stored_names<Mode>(), "deathmatch control flag attack campaign");
  EXPECT_EQ(stored_names<Up>(), "y z");
  EXPECT_EQ(stored_names<LayerGroup>(), "prediction flow sight measured painting");
  EXPECT_EQ(stored_names<Scale>(), "sequential diverging neutral");
  EXPECT_EQ(stored_names<RegionKind>(), "best worst dead_end trap unreachable");
  EXPECT_EQ(stored_names<FindingId>(),
            "objective_unreachable teams_apart key_locked key_missing trap spawn_off_floor spawn_exposed unfair "
            "no_cover single_entrance long_sightline unused_area sealed_room");
  EXPECT_EQ(stored_names<Severity>(), "off warning error");
  EXPECT_EQ(stored_names<EvidenceKind>(), "route sight area");
  EXPECT_EQ(stored_names<Method>(), "additive pre wsl");
  EXPECT_EQ(stored_names<Encoding>(), "proximity spheres distance log-distance");
  EXPECT_EQ(stored_names<preference::SequenceKind>(), "platform enemies items");
  EXPECT_EQ(stored_names<preference::Tile>(),
            "empty ground block platform backdrop brick coin_box powerup_box hidden_box coin pipe plant_pipe cannon "
            "walker shelled spiky flyer hazard start finish");
}

TEST(StoredNumbers, OfMarkersAndHabitsAreThoseOfTheirEnums) {
  using enum MarkerKind;
  EXPECT_THAT(to_bytes(std::array{spawn, objective, item, teleporter, jump_pad, ladder, lift, hazard, water, door}),
              ::testing::ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
  EXPECT_THAT(to_bytes(std::array{GoalKind::objective, GoalKind::item, GoalKind::anywhere}),
              ::testing::ElementsAre(0, 1, 2));
  EXPECT_THAT(to_bytes(std::array{ItemClass::other, ItemClass::weapon, ItemClass::armour, ItemClass::health,
                                  ItemClass::ammo, ItemClass::power_up}),
              ::testing::ElementsAre(0, 1, 2, 3, 4, 5));
}

}  // namespace
}  // namespace playheat
