#include "level/names.h"

#include <gmock/gmock.h>

namespace playheat {
namespace {

using Names = std::initializer_list<const char*>;

void expect_nodes(Role role, Names names) {
  for (const char* name : names) EXPECT_EQ(node_meaning(name).role, role) << name;
}

void expect_materials(Role role, Names names) {
  for (const char* name : names) EXPECT_EQ(material_meaning(name).role, role) << name;
}

TEST(Names, SplitAtPunctuationCapitalsAndDigits) {
  EXPECT_THAT(words_of("SM_DoorLeft.001"), ::testing::ElementsAre("sm", "door", "left", "001"));
  EXPECT_THAT(words_of("CTFFlag2b (Clone)"), ::testing::ElementsAre("ctf", "flag", "2", "b", "clone"));
  EXPECT_THAT(words_of("--"), ::testing::IsEmpty());
}

TEST(Names, LookalikesStaySolid) {
  for (const char* name : {"doorframe",
                           "door_frame",
                           "DoorFrame_01",
                           "doorway",
                           "Wall_Door_400x300",
                           "wall-door",
                           "outdoor",
                           "indoor_floor",
                           "skyscraper",
                           "skylight",
                           "sky_bridge",
                           "SkyBlue",
                           "platform",
                           "Platform.003",
                           "waterfall_rock",
                           "water_tower",
                           "lava_rock",
                           "eclipse",
                           "clipboard",
                           "forklift",
                           "fork_lift",
                           "elevator_shaft",
                           "lift_button",
                           "func_wall_2",
                           "func_button_9",
                           "world_0",
                           "Floor-col",
                           "Wall_End",
                           "hazard_stripes",
                           "rock_LOD0",
                           "caulk",
                           "",
                           "42"}) {
    EXPECT_LE(node_meaning(name).role, Role::structure) << name;
    EXPECT_LE(material_meaning(name).role, Role::structure) << name;
  }
}

TEST(Names, KnowTheSurfacesOfCommonEditors) {
  expect_nodes(Role::clip,
               {"player_clip", "PlayerClip.004", "clip_roof", "BlockingVolume12", "InvisibleWall", "Ramp-colonly"});
  expect_nodes(Role::proxy, {"UCX_SM_Rock_01", "StairsCollider", "level_collision"});
  expect_nodes(Role::sky, {"sky", "Skybox", "BP_Sky_Sphere", "SkyDome.001"});
  expect_nodes(Role::unseen, {"trigger_once", "TriggerBox3", "door_trigger", "UCX_Door_01", "Door_Collider",
                              "rock_LOD2", "NavMeshBoundsVolume", "Level-navmesh"});
  expect_nodes(Role::door, {"door", "movers", "func_door_3", "func_door_secret_12", "SM_Door_Left", "kitchen door",
                            "door_kitchen", "Door_Exit"});
  expect_nodes(Role::lift, {"func_plat_1", "Elevator", "lift_north", "LiftPlatform"});
  expect_nodes(Role::ladder, {"ladder", "func_ladder", "ladder_balcony", "roof_ladder_02"});
  expect_nodes(Role::water, {"Water", "WaterPlane", "func_water"});
  expect_nodes(Role::hazard, {"lava_pool", "trigger_hurt", "KillZone", "PainCausingVolume", "hazard_1"});

  expect_materials(Role::clip, {"clip", "textures/common/clip", "TOOLS/TOOLSPLAYERCLIP", "tools_toolsinvisible"});
  expect_materials(Role::sky, {"sky4", "textures/skies/toxic", "tools/toolsskybox", "M_Sky", "skybox_stars.png"});
  expect_materials(Role::unseen, {"trigger", "AAATRIGGER", "tools/toolstrigger", "common/hint", "common/skip",
                                  "common/weapclip", "common/nodraw", "*teleport"});
  expect_materials(Role::structure, {"common/caulk", "tools/toolsnodraw"});
  expect_materials(Role::water, {"*04water1", "water_blue"});
  expect_materials(Role::hazard, {"*lava1", "*slime0", "M_Lava"});
  expect_materials(Role::unknown, {"plat_top1", "spawn_red", "Hazard"});
}

TEST(Names, KnowMarkers) {
  expect_nodes(Role::spawn, {"spawn", "SpawnPoint (3)", "PlayerStart_2", "info_player_deathmatch", "red_spawn.001",
                             "team_CTF_bluespawn"});
  expect_nodes(Role::objective, {"objective_bridge", "CapturePoint_A", "team_CTF_redflag", "BombSite_B"});
  expect_nodes(Role::item, {"item_health", "weapon_rocketlauncher", "ammo_clip", "HealthPickup", "weapon_spawn"});
  expect_nodes(Role::jump_pad, {"JumpPad", "jump_pad_well", "trigger_push"});
  expect_nodes(Role::spawn, {"Start", "LevelStart"});
  expect_nodes(Role::exit, {"Exit", "objective_exit", "Level_End", "ExitTrigger"});
  expect_nodes(Role::key, {"Key", "item_key", "Key_Red", "BlueKeycard"});
  expect_nodes(Role::lock, {"Door_Locked", "LockedDoor.002", "Gate_Locked", "Red_Key_Door"});
  expect_nodes(Role::enemy, {"Enemy_Grunt.001", "enemy_spawn", "SpawnPoint_Zombie", "monster_ogre"});
  expect_nodes(Role::unknown, {"Key_Light", "Keyboard", "Start_Line"});
  expect_nodes(Role::target, {"target", "teleporter_1_exit", "jump_pad_target", "info_teleport_destination"});
  expect_nodes(Role::unknown, {"spawn_light", "info_player_intermission", "spawner"});
}

TEST(Names, GiveTeams) {
  EXPECT_EQ(team_in("Spawn_Red_01"), "red");
  EXPECT_EQ(team_in("team_CTF_bluespawn"), "blue");
  EXPECT_EQ(team_in("PlayerStart_Team2"), "2");
  EXPECT_EQ(team_in("info_player_counterterrorist"), "counterterrorist");
  EXPECT_EQ(team_in("spawn_redoubt"), "");
  EXPECT_EQ(team_in("team_spawn"), "");
}

}  // namespace
}  // namespace playheat
