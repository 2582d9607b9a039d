#include "played.h"

namespace playheat::testing {
namespace {

std::string quake3_hall(const std::string& brushes) { return hall_map(brushes, "base/wall", Dialect::flagged); }

TEST(MapFile, EveryDialectGivesTheSameHallInInches) {
  for (const Dialect dialect : {Dialect::standard, Dialect::valve, Dialect::flagged, Dialect::primitives}) {
    const Played hall(hall_map("", "wall", dialect));
    double area = 0;
    for (const float part : hall.site.floor.areas) area += part;
    EXPECT_NEAR(area, 1024 * 256 * 0.0254 * 0.0254, 15);
    EXPECT_EQ(hall.markers(MarkerKind::spawn).at(0).at, (Vec3d{64, 128, 24}));
    EXPECT_THAT(hall.site.level.notices, IsEmpty());
  }
}

TEST(MapFile, TakesWhatEditorsAndPeopleWrite) {
  const std::string odd =
      "{(496 0 0)(496 1 0)(496 0 1) \"my wall\" 0 0 0 1 1 //TX1\r\n"
      "(512 0 0)(512 0 1)(512 1 0) {fence(2) 0 0 0 -1.#IND 1\r\n( 0 0 0 ) ( 0 0 0 ) ( 0 0 0 ) a 0 0 0 1 1\n" +
      brush(barrier()).substr(2);
  const std::string keys = entity("light", {{"wad", "C:\\wads\\"}, {"message", "a \\\"b\\\" { // c\xff"}});
  EXPECT_FALSE(Played("/* a\n{ */ ; b\n" + hall_map(odd) + keys).reaches(kFarEnd));
}

TEST(MapFile, TheGameIsKnownByWhatIsInIt) {
  const auto game = [](const std::string& map) { return read_scene("a.map", map, {}).game; };
  EXPECT_EQ(game(hall_map("", "wall", Dialect::valve)), "quake");
  EXPECT_EQ(game(hall_map("", "wall", Dialect::valve) + entity("light_environment")), "half-life");
  EXPECT_EQ(game(hall_map() + entity("light_environment") + entity("item_shells") + entity("item_armor1")), "quake");
  EXPECT_EQ(game(kHalfLife + hall_map()), "half-life");
  EXPECT_EQ(game(quake3_hall("")), "quake3");
}

TEST(MapFile, QuakeTexturesDecideByTheirCompilersRules) {
  const std::map<std::string, std::string> stops{{"door02_1", "both"},  {"CLIP", "players"},     {"skip", "players"},
                                                 {"{grate", "players"}, {"sky4", "players"},     {"hint", "nothing"},
                                                 {"origin", "nothing"}, {"*04water", "nothing"}, {"water_wall", "both"},
                                                 {"*lava1", "players"}};
  for (const auto& [texture, stopped] : stops)
    EXPECT_EQ(Played(hall_map(brush(barrier(texture)))).stops(), stopped) << texture;
  EXPECT_EQ(Played(hall_map(brush(barrier("skip"), Dialect::standard, "hint"))).stops(), "nothing");
  EXPECT_EQ(Played(hall_map(brush(barrier(), Dialect::standard, "clip"))).stops(), "both");
  EXPECT_EQ(Played(kHalfLife + hall_map(brush(barrier("SKIP")))).stops(), "nothing");
  EXPECT_EQ(Played(kHalfLife + hall_map(brush(barrier("NULL")))).stops(), "players");
}

TEST(MapFile, Quake3ShadersAreKnownOrGuessed) {
  const std::map<std::string, std::string> stops{
      {"common/caulk", "both"},      {"common/clip", "players"},   {"common/weapclip", "players"},
      {"common/botclip", "nothing"}, {"common/nodraw", "nothing"}, {"common/areaportal", "nothing"},
      {"skies/blue", "players"},     {"base/glass01", "players"},  {"sfx/flame1", "nothing"},
      {"liquids/clear", "nothing"},  {"base/lavarock", "both"},    {"base/skylight", "both"}};
  for (const auto& [shader, stopped] : stops)
    EXPECT_EQ(Played(quake3_hall(brush(barrier(shader)))).stops(), stopped) << shader;
}

TEST(MapFile, Quake2SidesCarryTheirOwnFlags) {
  std::string window = brush(barrier("e1u1/pane"), Dialect::flagged);
  for (size_t at = 0; (at = window.find("0.5 0 0 0")) != std::string::npos;) window.replace(at, 9, "0.5 2 16 0");
  EXPECT_EQ(Played(hall_map(window, "e1u1/wall", Dialect::flagged)).stops(), "players");
}

TEST(MapFile, PlayersSwimUpThroughStackedBrushes) {
  const std::string pool =
      brush({{256, 0, 0}, {768, 256, 90}, "*water"}) + brush({{256, 0, 90}, {768, 256, 180}, "*water"});
  EXPECT_TRUE(Played(hall_map(brush(ledge()) + pool)).reaches(kOnLedge));
}

TEST(MapFile, APatchFollowsItsCurve) {
  std::string patch = "{\npatchDef2\n{\nbase/ramp\n( 3 3 0 0 0 )\n(\n";
  for (const auto [x, z] : {std::array{128, 0}, std::array{448, 0}, std::array{768, 192}}) {
    patch += text("( ( ", x, " 0 ", z, " 0 0 ) ( ", x, " 128 ", z, " 0 0 ) ( ", x, " 256 ", z, " 0 0 ) )\n");
  }
  const Played ramp(quake3_hall(brush(ledge("base/wall")) + patch + ")\n}\n}\n"));
  EXPECT_TRUE(ramp.reaches(kOnLedge));
  EXPECT_TRUE(ramp.reaches({448, 128, 48}));
}

TEST(MapFile, BuriedFacesAreLeftOut) {
  const auto triangles = [](const std::string& brushes) {
    return read_scene("a.map", entity("worldspawn", {}, brushes), {}).indices.size() / 3;
  };
  const std::string cube = brush({{0, 0, 0}, {64, 64, 64}});
  EXPECT_EQ(triangles(cube + brush({{8, 8, 8}, {16, 16, 16}})), 12);
  EXPECT_EQ(triangles(cube + brush({{64, 0, 0}, {128, 64, 64}})), 20);
  EXPECT_EQ(triangles(cube + cube), 24);
}

TEST(MapFile, LayersNameTheirPartsAndOmittedOnesAreLeftOut) {
  const auto layered = [](const std::string& omit) {
    return Played(hall_map() +
                  entity("func_group", {{"_tb_type", "_tb_layer"},
                                        {"_tb_name", "Red water"},
                                        {"_tb_id", "1"},
                                        {"_tb_layer_omit_from_export", omit}}) +
                  entity("func_group",
                         {{"_tb_type", "_tb_group"}, {"_tb_name", "Door"}, {"_tb_id", "2"}, {"_tb_layer", "1"}},
                         brush(barrier())) +
                  entity("info_player_deathmatch", {{"origin", "200 100 24"}, {"_tb_group", "2"}}));
  };
  const Played kept = layered("0"), omitted = layered("1");
  EXPECT_EQ(kept.stops(), "both");
  EXPECT_THAT(kept.scene.parts.at(1).names, ElementsAre("wall", "Door", "Red water"));
  EXPECT_THAT(kept.each(MarkerKind::spawn, &Marker::team), ElementsAre("", ""));
  EXPECT_EQ(omitted.stops(), "nothing");
  EXPECT_EQ(omitted.markers(MarkerKind::spawn).size(), 1);
  EXPECT_THAT(omitted.site.level.notices, Contains(HasSubstr("2 objects")));
}

TEST(MapFile, FaultsNameTheirLineOrGame) {
  const std::string map = hall_map();
  EXPECT_THAT(refusal("{\n\"a\" \"b\"\n{\n( 0 0 x )", "a.map"), HasSubstr("line 4: expected three numbers"));
  EXPECT_THAT(refusal(map.substr(0, map.size() - 2), "a.map"), HasSubstr("cut off: it ends at line 55"));
  EXPECT_THAT(refusal("Version 2\n{\n}", "a.map"), HasSubstr("Doom 3"));
  EXPECT_THAT(refusal(kSpawn, "a.map"), HasSubstr("no solid brushes"));
  EXPECT_THAT(refusal(map + entity("func_group", {{"_tb_id", "1"}, {"_tb_group", "1"}}), "a.map"),
              HasSubstr("nested groups"));
  const Played open(hall_map("{\n( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) a 0 0 0 1 1\n}\n"));
  EXPECT_THAT(open.site.level.notices, Contains(HasSubstr("line 51")));
}

}  // namespace
}  // namespace playheat::testing
