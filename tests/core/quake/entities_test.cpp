#include "played.h"

namespace playheat::testing {
namespace {

const std::string kQuake3 = "// Game: Quake 3\n";

std::string point(const std::string& type, Keys keys = {}) {
  keys.try_emplace("origin", "200 128 24");
  return entity(type, keys);
}

std::string stopped_by(const std::string& type, const Keys& keys = {}, const std::string& game = "",
                       const std::string& more = "") {
  return Played(game + hall_map() + entity(type, keys, brush(barrier())) + more).stops();
}

TEST(Entities, BrushEntitiesStopWhatTheirGamesSay) {
  for (const char* type : {"func_wall", "func_group", "func_detail", "func_detail_wall", "func_of_a_mod"})
    EXPECT_EQ(stopped_by(type), "both") << type;
  for (const char* type :
       {"func_door", "func_door_secret", "func_illusionary", "func_detail_illusionary", "func_breakable"})
    EXPECT_EQ(stopped_by(type), "sight") << type;
  for (const char* type : {"trigger_once", "func_buyzone", "func_monsterclip"})
    EXPECT_EQ(stopped_by(type), "nothing") << type;
  EXPECT_EQ(stopped_by("func_wall", {{"spawnflags", "2048"}}), "nothing");
  EXPECT_EQ(stopped_by("func_wall", {{"alpha", "0.5"}}), "players");
  EXPECT_EQ(stopped_by("func_wall", {{"rendermode", "2"}, {"renderamt", "100"}}, kHalfLife), "players");
  EXPECT_EQ(stopped_by("func_wall", {{"rendermode", "4"}, {"renderamt", "255"}}, kHalfLife), "both");
  EXPECT_EQ(stopped_by("func_breakable", {{"spawnflags", "1"}}, kHalfLife), "both");
}

TEST(Entities, ADoorIsStoodOnAndAnIllusionIsNot) {
  const std::string step = brush({{768, 0, 0}, {1024, 256, 32}});
  EXPECT_TRUE(Played(hall_map() + entity("func_door", {}, step)).reaches({900, 128, 32}));
  EXPECT_FALSE(Played(hall_map() + entity("func_illusionary", {}, step)).reaches({900, 128, 32}));
}

TEST(Entities, ADoorThatNothingOpensIsAWall) {
  EXPECT_EQ(stopped_by("func_door", {{"targetname", "a"}}), "both");
  EXPECT_EQ(stopped_by("func_door", {{"targetname", "a"}}, "", point("trigger_relay", {{"target", "a"}})), "sight");
  EXPECT_EQ(stopped_by("func_door", {{"targetname", "a"}}, kHalfLife, point("multi_manager", {{"a#1", "0"}})), "sight");
  EXPECT_EQ(stopped_by("func_door", {{"targetname", "a"}, {"spawnflags", "1"}, {"angle", "-1"}, {"lip", "64"}}),
            "nothing");
}

TEST(Entities, PlatsDoorsAndTrainsCarryPlayers) {
  const std::string hall = hall_map(brush(ledge()));
  EXPECT_FALSE(Played(hall).reaches(kOnLedge));
  const std::string raised = brush({{512, 0, 176}, {768, 256, 192}}), lowered = brush({{512, 0, -8}, {768, 256, 8}});
  const std::string path = point("path_corner", {{"targetname", "a"}, {"target", "b"}, {"origin", "512 0 -8"}}) +
                           point("path_corner", {{"targetname", "b"}, {"target", "a"}, {"origin", "512 0 176"}});
  for (const std::string& lift :
       {entity("func_plat", {{"height", "184"}}, raised),
        entity("func_door", {{"angle", "-1"}, {"lip", "-168"}}, lowered),
        entity("func_train", {{"target", "a"}}, brush({{0, 0, 900}, {256, 256, 916}})) + path}) {
    const Played played(hall + lift);
    EXPECT_TRUE(played.reaches(kOnLedge)) << lift;
    const Marker ride = played.markers(MarkerKind::lift).at(0);
    EXPECT_EQ(ride.at, (Vec3d{640, 128, 8}));
    EXPECT_EQ(ride.to, (Vec3d{640, 128, 192}));
  }
  for (const char* way : {"-1", "-2"}) {
    const std::string thick_door = entity("func_door", {{"angle", way}}, brush({{448, 0, 0}, {512, 256, 384}}));
    EXPECT_THAT(Played(hall + thick_door).markers(MarkerKind::lift), IsEmpty());
  }
}

TEST(Entities, TeleportersLaddersAndPushesLeadToTheLedge) {
  const std::string hall = hall_map(brush(ledge())), pad = brush({{576, 96, 0}, {640, 160, 16}, "trigger"});
  const std::string exit = point("info_teleport_destination", {{"targetname", "a"}, {"origin", "900 128 200"}});
  const std::string apex = point("target_position", {{"targetname", "a"}, {"origin", "760 128 280"}});
  const std::array maps{
      hall + entity("trigger_teleport", {{"target", "a"}}, pad) + exit,
      kQuake3 + hall + entity("trigger_multiple", {{"target", "b"}}, pad) + exit +
          point("target_teleporter", {{"targetname", "b"}, {"target", "a"}}),
      kQuake3 + hall + entity("trigger_push", {{"target", "a"}}, pad) + apex,
      hall + entity("trigger_push", {{"angles", "-70 0 0"}, {"speed", "68"}}, pad),
      kHalfLife + hall + entity("func_ladder", {}, brush({{760, 96, 0}, {768, 128, 192}, "aaatrigger"}))};
  for (const std::string& map : maps) EXPECT_TRUE(Played(map).reaches(kOnLedge)) << map.substr(map.find("info_player"));
  EXPECT_FALSE(Played(kQuake3 + hall + entity("trigger_teleport", {{"target", "a"}, {"spawnflags", "1"}}, pad) + exit)
                   .reaches(kOnLedge));
}

TEST(Entities, WhatHurtsIsNoFloorUnlessItIsOffOrHeals) {
  const auto has_floor = [](const std::string& game, const Keys& keys) {
    return Played(game + hall_map() + entity("trigger_hurt", keys, brush({{768, 0, 0}, {1024, 256, 32}, "trigger"})))
        .reaches(kFarEnd);
  };
  EXPECT_FALSE(has_floor("", {}));
  EXPECT_FALSE(has_floor(kHalfLife, {{"dmg", "10"}}));
  EXPECT_TRUE(has_floor(kHalfLife, {{"dmg", "-10"}}));
  EXPECT_TRUE(has_floor(kHalfLife, {{"dmg", "10"}, {"spawnflags", "2"}}));
  EXPECT_TRUE(has_floor(kQuake3, {{"spawnflags", "1"}}));
}

TEST(Entities, DeathmatchLeavesOutTheStartAndWhatItRemoves) {
  const std::string things = point("info_player_start") + point("weapon_nailgun", {{"spawnflags", "2048"}}) +
                             point("item_health", {{"spawnflags", "1794"}}) + point("monster_ogre") + point("light");
  const Played deathmatch(hall_map() + things);
  EXPECT_EQ(deathmatch.markers(MarkerKind::spawn).size(), 1);
  EXPECT_THAT(deathmatch.each(MarkerKind::item, &Marker::name), ElementsAre("item_health_mega"));
  const std::string hall = hall_map();
  const Played alone(hall.substr(0, hall.size() - kSpawn.size()) + things);
  EXPECT_EQ(alone.markers(MarkerKind::spawn).at(0).at.x, 200);
  EXPECT_THAT(alone.each(MarkerKind::item, &Marker::name), ElementsAre("weapon_nailgun"));
}

TEST(Entities, FlagsAndSpawnsHaveTheirTeams) {
  const Played flags(kQuake3 + hall_map() + point("team_CTF_redflag") + point("team_CTF_blueflag") +
                     point("team_CTF_redspawn") + point("team_CTF_blueplayer") + point("item_botroam") +
                     point("item_quad", {{"notteam", "1"}}) + point("item_regen", {{"gametype", "ffa ctf"}}) +
                     point("weapon_bfg", {{"targetname", "kit"}}) + point("target_give", {{"target", "kit"}}));
  EXPECT_THAT(flags.each(MarkerKind::objective, &Marker::team), ElementsAre("red", "blue"));
  EXPECT_THAT(flags.each(MarkerKind::spawn, &Marker::team), ElementsAre("", "red", "blue"));
  EXPECT_THAT(flags.each(MarkerKind::item, &Marker::name), ElementsAre("item_regen"));

  const Played bomb(hall_map() + point("info_player_start") +
                    entity("func_bomb_target", {}, brush({{800, 0, 0}, {1000, 256, 64}, "aaatrigger"})));
  EXPECT_THAT(bomb.each(MarkerKind::spawn, &Marker::team), ElementsAre("t", "ct"));
  EXPECT_EQ(bomb.markers(MarkerKind::objective).at(0).at, (Vec3d{900, 128, 32}));
}

TEST(Entities, ABombSiteIsMarkedBesideTheCrateInItsMiddle) {
  const std::string site = entity("func_bomb_target", {}, brush({{500, 0, 0}, {1000, 256, 64}, "aaatrigger"}));
  const Played bomb(hall_map(brush({{650, 32, 0}, {850, 224, 128}})) + site);
  EXPECT_EQ(bomb.site.floor.points.at(bomb.site.marker_points.back()).y,
            bomb.site.floor.points.at(bomb.site.marker_points.front()).y);
}

}  // namespace
}  // namespace playheat::testing
