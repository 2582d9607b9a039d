#include "level/mode.h"

#include <gmock/gmock.h>

#include "level/markers_csv.h"

namespace playheat {
namespace {

/// Rows of kind, x, name and team.
std::vector<Marker> markers(std::initializer_list<std::string_view> rows) {
  std::string csv = "y,z,to_x,to_y,to_z,kind,x,name,team\n";
  for (const std::string_view row : rows) csv.append("0,0,1,1,1,").append(row).append("\n");
  return parse_markers(csv);
}

Mode mode(std::initializer_list<std::string_view> rows) { return inferred_mode(markers(rows)); }

TEST(Mode, IsInferredFromTheMarkers) {
  EXPECT_EQ(mode({}), Mode::deathmatch);
  EXPECT_EQ(mode({"spawn,0,,red", "spawn,9,,blue", "item,4,quad,", "key,5,Key,"}), Mode::deathmatch);
  EXPECT_EQ(mode({"spawn,0,,", "objective,2,Red Base,", "objective,8,Blue Base,"}), Mode::control);
  EXPECT_EQ(mode({"spawn,0,,red", "spawn,9,,blue", "objective,1,point,red", "objective,8,point,blue"}), Mode::control);
  EXPECT_EQ(mode({"spawn,0,,red", "spawn,9,,blue", "objective,1,,Red", "objective,8,,blue"}), Mode::flag);
  EXPECT_EQ(mode({"spawn,0,,red", "spawn,9,,blue", "objective,1,Flag A,", "objective,8,Flag B,"}), Mode::flag);
  EXPECT_EQ(mode({"spawn,0,,T", "spawn,9,,CT", "objective,7,A,"}), Mode::attack);
  EXPECT_EQ(mode({"spawn,0,,red", "spawn,9,,blue", "objective,7,BombsiteA,", "exit,3,,"}), Mode::attack);
  EXPECT_EQ(mode({"spawn,0,,", "exit,9,,"}), Mode::campaign);
  EXPECT_EQ(mode({"spawn,0,,", "objective,9,,", "enemy,4,,"}), Mode::campaign);
  EXPECT_EQ(mode({"spawn,0,,", "key,9,,", "lock,4,,"}), Mode::campaign);
}

TEST(Teams, DefendByTheirNamesOrElseByStartingNearer) {
  const auto defenders = [](std::initializer_list<std::string_view> rows) {
    const std::vector<Team> teams = teams_of(markers(rows), Mode::attack);
    return std::ranges::find(teams, true, &Team::defends)->name;
  };
  EXPECT_EQ(defenders({"spawn,0,,Counter-Terrorists", "spawn,9,,Terrorists", "objective,8,,"}), "Counter-Terrorists");
  EXPECT_EQ(defenders({"spawn,0,,guards", "spawn,9,,attackers", "objective,8,,"}), "guards");
  EXPECT_EQ(defenders({"spawn,0,,blue", "spawn,9,,red", "objective,8,,"}), "red");
}

TEST(Teams, OfFlagsTakeTheNearestSpawnsWhereThoseHaveNone) {
  const auto teams = teams_of(markers({"spawn,0,,", "spawn,9,,", "objective,1,,red", "objective,8,,blue"}), Mode::flag);
  ASSERT_EQ(teams.size(), 2);
  EXPECT_EQ(teams[1].name, "red");
  EXPECT_THAT(teams[1].spawns, ::testing::ElementsAre(0));
}

}  // namespace
}  // namespace playheat
