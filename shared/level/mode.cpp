#include "level/mode.h"

#include <map>
#include <set>

#include "level/names.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr std::string_view kAttackers = " attackers attacker attack attacking offense offence t terrorist terrorists ";
constexpr std::string_view kDefenders =
    " defenders defender defend defending defence defense ct counter counterterrorist counterterrorists ";

bool defends_by_name(const Team& team) { return mentions(team.name, kDefenders); }
bool attacks_by_name(const Team& team) { return !defends_by_name(team) && mentions(team.name, kAttackers); }

/// The closest objective, of those with a team if `owned`; null if there is none.
const Marker* nearest_objective(std::span<const Marker> markers, Vec3d place, bool owned) {
  const Marker* nearest = nullptr;
  for (const Marker& marker : markers) {
    if (marker.kind != MarkerKind::objective || (owned && trimmed(marker.team).empty())) continue;
    if (!nearest || length(marker.at - place) < length(nearest->at - place)) nearest = &marker;
  }
  return nearest;
}

/// Where the names don't say, the defenders are those who start nearest the objectives.
void choose_defenders(std::span<const Marker> markers, std::span<Team> teams) {
  const bool named = std::ranges::any_of(teams, defends_by_name);
  if (named || std::ranges::any_of(teams, attacks_by_name)) {
    for (Team& team : teams) team.defends = named ? defends_by_name(team) : !attacks_by_name(team);
  } else if (teams.size() > 1 && nearest_objective(markers, {}, false)) {
    std::ranges::min_element(teams, {}, [&](const Team& team) {
      double sum = 0;
      for (const size_t spawn : team.spawns)
        sum += length(nearest_objective(markers, markers[spawn].at, false)->at - markers[spawn].at);
      return sum / static_cast<double>(team.spawns.size());
    })->defends = true;
  }
}

}  // namespace

bool is_exit(const Marker& marker) {
  return marker.kind == MarkerKind::exit ||
         (marker.kind == MarkerKind::objective && mentions(marker.name, " exit finish "));
}

Mode inferred_mode(std::span<const Marker> markers) {
  const auto count = [&](MarkerKind kind, std::string_view words = {}) {
    return static_cast<size_t>(std::ranges::count_if(
        markers, [&](const Marker& one) { return one.kind == kind && (words.empty() || mentions(one.name, words)); }));
  };
  const std::vector<Team> teams = teams_of(markers, Mode::deathmatch);
  const size_t exits = std::ranges::count_if(markers, is_exit);
  if (teams.size() < 2 && exits + count(MarkerKind::enemy) + count(MarkerKind::key) * count(MarkerKind::lock) > 0)
    return Mode::campaign;
  const size_t objectives = count(MarkerKind::objective);
  if (objectives == 0) return Mode::deathmatch;

  std::set<std::string> owners;
  for (const Marker& marker : markers) {
    if (marker.kind == MarkerKind::objective && !trimmed(marker.team).empty()) owners.insert(folded(marker.team));
  }
  const size_t flags = count(MarkerKind::objective, " flag ctf redflag blueflag ");
  const bool points = count(MarkerKind::objective, " point capturepoint controlpoint dompoint cp dom hill zone ") > 0;
  if (owners.size() >= 2 && (flags >= 2 || (!points && objectives == owners.size()))) return Mode::flag;
  if (teams.size() == 2 &&
      (std::ranges::any_of(teams, defends_by_name) || std::ranges::any_of(teams, attacks_by_name) ||
       count(MarkerKind::objective, " bomb bombsite bombtarget hostage ") > 0))
    return Mode::attack;
  return teams.size() == 2 && flags == 2 && objectives == 2 ? Mode::flag : Mode::control;
}

std::vector<Team> teams_of(std::span<const Marker> markers, Mode mode) {
  std::map<std::string, Team> by_name;
  const auto gather = [&](auto&& team_of) {
    for (size_t i = 0; i < markers.size(); ++i) {
      const std::string_view name = markers[i].kind == MarkerKind::spawn ? trimmed(team_of(markers[i])) : "";
      if (name.empty()) continue;
      Team& team = by_name[folded(name)];
      // The same spelling whatever the order of the markers.
      if (name > team.name) team.name = name;
      team.spawns.push_back(i);
    }
  };
  gather([](const Marker& spawn) -> std::string_view { return spawn.team; });
  if (mode == Mode::flag && by_name.empty() && nearest_objective(markers, {}, true))
    gather([&](const Marker& spawn) -> std::string_view { return nearest_objective(markers, spawn.at, true)->team; });
  std::vector<Team> teams;
  teams.reserve(by_name.size());
  for (auto& [key, team] : by_name) teams.push_back(std::move(team));
  if (mode == Mode::attack) choose_defenders(markers, teams);
  return teams;
}

}  // namespace playheat
