#include "base/text.h"
#include "review/findings.h"

namespace playheat::review {

std::vector<std::pair<size_t, size_t>> exposed_pairs(const Subject& subject) {
  constexpr size_t kMostOfASide = 200;
  const float range = subject.threshold(FindingId::spawn_exposed);
  std::vector<std::pair<size_t, size_t>> pairs;
  const auto add = [&](std::span<const size_t> own, std::span<const size_t> others) {
    for (const size_t a : own.first(std::min(own.size(), kMostOfASide))) {
      const Vec3 feet = subject.feet_of(a);
      for (const size_t b : others.first(std::min(others.size(), kMostOfASide))) {
        if ((own.data() == others.data() && b <= a) || subject.point_of(b) == kNoPoint) continue;
        const float gap = distance(feet, subject.feet_of(b));
        if (gap > 0 && gap <= range && subject.sees(feet, subject.feet_of(b))) pairs.emplace_back(a, b);
      }
    }
  };
  const std::span<const Party> parties = subject.parties;
  if (subject.mode == Mode::campaign) {
    add(parties[0].team.spawns, subject.markers_of({MarkerKind::enemy}));
  } else if (subject.mode == Mode::deathmatch && teams_of(subject.markers, subject.mode).empty()) {
    add(parties[0].team.spawns, parties[0].team.spawns);
  }
  for (size_t a = 0; a < parties.size(); ++a) {
    for (size_t b = a + 1; b < parties.size(); ++b) add(parties[a].team.spawns, parties[b].team.spawns);
  }
  std::ranges::stable_sort(
      pairs, {}, [&](const auto& pair) { return distance(subject.feet_of(pair.first), subject.feet_of(pair.second)); });
  return pairs;
}

void find_exposed_spawns(const Subject& subject, Flaws& flaws) {
  constexpr size_t kMostDrawn = 12;
  const auto pairs = exposed_pairs(subject);
  if (pairs.empty()) return;
  Evidence lines{.kind = EvidenceKind::sight};
  for (const auto& [a, b] : std::span(pairs).first(std::min(pairs.size(), kMostDrawn)))
    lines.points.insert(lines.points.end(), {subject.eye_at(subject.feet_of(a)), subject.eye_at(subject.feet_of(b))});
  const auto [a, b] = pairs.front();
  const Vec3 at = subject.feet_of(a), other = subject.feet_of(b);
  const bool free_for_all = !subject.has_teams() && subject.mode != Mode::campaign;
  flaws.push_back({{FindingId::spawn_exposed,
                    Severity::warning,
                    sentence(text(subject.called(a), subject.where(at), " is in sight of ",
                                  free_for_all ? "another" : subject.called(b), subject.where(other), ", ",
                                  metres(distance(at, other)), " away",
                                  pairs.size() > 1 ? text(": the nearest of ", pairs.size(), " such pairs") : "")),
                    at,
                    {lines}}});
}

}  // namespace playheat::review
