#include "review/review_site.h"

#include <map>

#include "base/lists.h"
#include "base/parallel.h"
#include "base/text.h"
#include "floor/travel_time.h"
#include "review/fairness.h"
#include "review/findings.h"
#include "review/pacing.h"

namespace playheat {
namespace review {

Flaws find_flaws(const Subject& subject) {
  Flaws found, by_routes;
  side_by_side({[&] { find_along_routes(subject, by_routes); },
                [&] {
                  for (const auto find : {find_cut_off, find_exposed_spawns, find_unfairness, find_single_entrances})
                    find(subject, found);
                }});
  // Where routes are cut, much floor is unused for that reason alone.
  if (std::ranges::any_of(found, [](const Flaw& flaw) { return flaw.finding.severity == Severity::error; }))
    std::erase_if(by_routes, [](const Flaw& flaw) { return flaw.finding.id == FindingId::unused_area; });
  std::ranges::move(by_routes, std::back_inserter(found));
  for (Flaw& flaw : found) apply_rules(subject.rules, subject.site.level, subject.site.player, flaw.finding);
  std::ranges::stable_sort(found, std::greater{}, [](const Flaw& flaw) { return flaw.finding.severity; });
  std::erase_if(found, [](const Flaw& flaw) { return flaw.finding.severity == Severity::off; });
  return found;
}

namespace {

/// Many of one id would bury the others, so the last that is listed counts the rest.
std::vector<Finding> listed(Flaws flaws) {
  constexpr size_t kMostWarnings = 2;
  std::map<FindingId, size_t> totals, counts;
  for (const Flaw& flaw : flaws) totals[flaw.finding.id] += flaw.finding.dismissed ? 0 : 1;
  std::vector<Finding> findings;
  for (Flaw& flaw : flaws) {
    Finding& finding = flaw.finding;
    const size_t most = finding.severity == Severity::error ? kMostOfAnId : kMostWarnings;
    const size_t count = finding.dismissed ? 0 : ++counts[finding.id], rest = totals[finding.id] - count;
    if (count == most && rest > 0)
      finding.message += text(" There ", rest == 1 ? "is " : "are ", rest, " more like it.");
    if (count <= most) findings.push_back(std::move(finding));
  }
  return findings;
}

}  // namespace

std::vector<Timing> timings_of(const Subject& subject) {
  constexpr size_t kMostGoals = 64;
  std::vector<size_t> goals = subject.markers_of({MarkerKind::objective, MarkerKind::key, MarkerKind::exit});
  goals.resize(std::min(goals.size(), kMostGoals));
  std::vector<Timing> timings;
  for (const Party& party : subject.parties) {
    if (party.team.spawns.empty()) continue;
    std::map<std::string, int> namesakes;
    for (const size_t goal : goals) {
      const Marker& marker = subject.markers[goal];
      std::string name = marker.name.empty() ? std::string(name_of(marker.kind)) : marker.name;
      if (++namesakes[name] > 1) name += text(' ', namesakes[name]);
      const uint32_t point = subject.point_of(goal);
      timings.push_back({party.team.name, name,
                         party.walks.reaches(point) ? std::optional(party.walks.seconds[point]) : std::nullopt,
                         subject.feet_of(goal), subject.route(party, point)});
    }
  }
  return timings;
}

}  // namespace review

Review review_site(const Site& site, const Rules& rules) {
  const review::Subject subject(site, rules);
  Review result{.findings = review::listed(review::find_flaws(subject)),
                .timings = review::timings_of(subject),
                .pacing = review::pacing_of(subject),
                .rules = rules};
  const review::Lead lead = review::Fairness(subject).greatest();
  if (lead.is_unfair()) result.favours = subject.parties[lead.ahead].team.name;
  return result;
}

size_t count_findings(const Review& review, Severity severity) {
  return std::ranges::count_if(
      review.findings, [&](const Finding& finding) { return finding.severity == severity && !finding.dismissed; });
}

std::string finding_ids(const Review& review) {
  std::vector<std::string> ids;
  for (const Finding& finding : review.findings) {
    if (!finding.dismissed && std::ranges::find(ids, name_of(finding.id)) == ids.end())
      ids.emplace_back(name_of(finding.id));
  }
  return joined(ids, " ");
}

Site walked_site(const Mesh& visible, const FloorPlan& floor, const Player& player) {
  std::vector<Link> links(floor.walks.size());
  for (size_t i = 0; i < links.size(); ++i) {
    const uint32_t from = floor.walks[i], to = floor.walks[i ^ 1U];
    links[i] = {from,
                {to, std::max(distance(floor.points[from], floor.points[to]), 0.01F * floor.spacing) / player.speed,
                 Move::walk}};
  }
  return {.player = player,
          .sight = RayCaster(visible.triangles()),
          .floor = floor,
          .graph = Graph(floor.size(), links),
          .index = FloorIndex(floor)};
}

Measurement measure_between(const Site& site, Vec3 from, Vec3 to) {
  const std::vector<Vec3> eyes{raised(from, site.player.eye_height), raised(to, site.player.eye_height)};
  Measurement result{.metres = distance(from, to), .in_sight = from == to || !site.sight.blocked(eyes[0], eyes[1])};
  if (result.in_sight) result.evidence.push_back({EvidenceKind::sight, eyes});
  const Reach reach{site.player.height, site.player.height, site.player.height};
  const uint32_t start = site.index.nearest(from, reach), end = site.index.nearest(to, reach);
  if (start == kNoPoint || end == kNoPoint) return result;
  const std::vector<float> out = travel_seconds(site.graph, std::array{start});
  const float back = travel_seconds(site.graph, std::array{end})[start];
  if (out[end] < kInfinity) result.seconds = out[end];
  if (back < kInfinity) result.seconds_back = back;
  result.evidence.push_back(review::route_evidence(site.floor, review::way_to(end, *reversed_graph(site), out)));
  return result;
}

}  // namespace playheat
