#include "review/subject.h"

#include <cctype>

#include "base/text.h"
#include "table/cells.h"

namespace playheat::review {

Subject::Subject(const Site& of, const Rules& under)
    : site(of),
      rules(under),
      markers(of.level.markers),
      height(of.player.height),
      mode(mode_of(of.level)),
      reversed(reversed_graph(of)),
      locks(find_locks(of)),
      areas(of) {
  constexpr size_t kMostTeams = 8;
  std::vector<Team> teams = teams_of(markers, mode);
  if (teams.size() < 2 || teams.size() > kMostTeams || mode == Mode::campaign)
    teams = {{teams.size() == 1 ? teams[0].name : "all", markers_of({MarkerKind::spawn})}};
  for (Team& team : teams) {
    std::erase_if(team.spawns, [&](size_t spawn) { return point_of(spawn) == kNoPoint; });
    std::vector<uint32_t> starts;
    starts.reserve(team.spawns.size());
    for (const size_t spawn : team.spawns) starts.push_back(point_of(spawn));
    if (starts.empty() && teams.size() == 1) starts = {main_point(site)};
    parties.push_back({std::move(team), Walks(site, locks, starts)});
  }
}

std::vector<size_t> Subject::markers_of(std::initializer_list<MarkerKind> kinds) const {
  std::vector<size_t> found;
  for (size_t i = 0; i < markers.size(); ++i) {
    if (std::ranges::find(kinds, markers[i].kind) != kinds.end()) found.push_back(i);
  }
  return found;
}

Vec3 Subject::feet_of(size_t marker) const {
  // A marker may be anywhere, but a finding's place has to be one that can be stored.
  const auto in_level = [&](Vec3d place) {
    const Vec3 p = site.level.frame.to_level(place);
    return length(p) < 1e9F ? p : Vec3{};
  };
  const Vec3 own = in_level(markers[marker].at);
  if (is_box(markers[marker].kind)) {
    const Vec3 other = in_level(markers[marker].to);
    return {(own.x + other.x) / 2, std::min(own.y, other.y), (own.z + other.z) / 2};
  }
  if (point_of(marker) == kNoPoint) return own;
  const Vec3 floor = site.floor.points[point_of(marker)], beside{own.x, floor.y, own.z};
  return distance(beside, floor) < site.floor.spacing && sees(beside, floor) ? beside : floor;
}

bool Subject::owns(const Party& party, size_t marker) const {
  return mode == Mode::flag && folded(markers[marker].team) == folded(party.team.name);
}

Evidence Subject::route(const Party& party, uint32_t to) const {
  return route_evidence(site.floor, party.walks.route_to(to, back), party.team.name);
}

std::string Subject::called(size_t marker) const {
  const auto& [kind, at, to, name, team] = markers[marker];
  const std::string_view noun = name_of(kind);
  if (kind == MarkerKind::spawn) return team.empty() ? "a spawn" : text("a spawn of ", team);
  if (name.empty() || lower_case(name) == noun) return text("the ", noun);
  // Editors' names often begin with what the thing is, as in item_sniper_rifle.
  std::string words =
      name.substr(name.size() > noun.size() + 1 && name.starts_with(text(noun, '_')) ? noun.size() + 1 : 0);
  std::ranges::replace(words, '_', ' ');
  const bool says_kind = kind == MarkerKind::key || kind == MarkerKind::lock;
  if (words.size() <= 2) return text(noun, ' ', words);
  if (words.find_first_not_of("abcdefghijklmnopqrstuvwxyz ") != std::string::npos ||
      words.find(noun) != std::string::npos)
    return text(noun, " \"", name, '"');
  return says_kind ? text("the ", words, ' ', noun) : "the " + words;
}

std::string Subject::where(Vec3 feet) const {
  const std::string name = areas.name_at(feet);
  return name.empty() ? "" : " in " + name;
}

std::string sentence(std::string words) {
  words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return words + '.';
}

std::string metres(float length) { return text(fixed(length, length < 10 ? 1 : 0), " m"); }
std::string square_metres(float area) { return text(grouped(std::llround(std::max(area, 1.0F))), " m²"); }

}  // namespace playheat::review
