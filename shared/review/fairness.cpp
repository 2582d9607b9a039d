#include "review/fairness.h"

#include "base/text.h"
#include "level/items.h"
#include "level/names.h"

namespace playheat::review {
namespace {

/// On a large level, a lead must also be this share of the walk.
constexpr float kLeastShare = 0.1F;
/// Of the threshold: attackers should not be first at all, but times are only as exact as the floor's cells.
constexpr float kAttackersShare = 0.25F;

/// On a level with a red team, the red of armour_red says whose it is, and not how strong.
std::string without_teams(const Subject& subject, std::string_view name) {
  std::vector<std::string> words = words_of(name);
  for (const Party& party : subject.parties) std::erase(words, lower_case(party.team.name));
  return joined(words, "_");
}

}  // namespace

Fairness::Fairness(const Subject& subject) : subject_(subject), owners_(subject.markers.size(), SIZE_MAX) {
  std::vector<size_t> objectives, items, lesser_items;
  for (size_t i = 0; i < subject.markers.size() && subject.has_teams(); ++i) {
    const Marker& marker = subject.markers[i];
    if (!std::ranges::all_of(subject.parties, [&](const Party& one) { return one.walks.reaches(subject.point_of(i)); }))
      continue;
    if (marker.kind == MarkerKind::objective) objectives.push_back(i);
    if (marker.kind == MarkerKind::item && is_strong_item(without_teams(subject, marker.name))) items.push_back(i);
    const ItemClass kind = marker.kind == MarkerKind::item ? item_class(marker.name) : ItemClass::other;
    if (kind == ItemClass::weapon || kind == ItemClass::armour) lesser_items.push_back(i);
    for (size_t party = 0; party < subject.parties.size(); ++party) {
      if (subject.owns(subject.parties[party], i)) owners_[i] = party;
    }
  }
  if (subject.mode == Mode::attack) {
    for (const size_t objective : objectives) groups.push_back({objective});
  } else {
    // Where nothing is named as strong, any weapon or armour is the best there is.
    groups = {objectives, items.empty() ? lesser_items : items};
  }
}

Lead Fairness::lead(size_t a, size_t b, std::span<const size_t> prizes, const Seconds& seconds) const {
  // A team has no need to get to its own flag.
  const auto mean_time = [&](size_t party) {
    float sum = 0, count = 0;
    for (const size_t prize : prizes) {
      if (owners_[prize] == party) continue;
      sum += seconds(party, prize);
      ++count;
    }
    return sum / count;
  };
  const float threshold = std::max(subject_.threshold(FindingId::unfair), 1e-3F), slower = mean_time(b);
  const float allowed =
      subject_.mode == Mode::attack ? kAttackersShare * threshold : std::max(threshold, kLeastShare * slower);
  return {a, b, slower - mean_time(a), allowed};
}

Lead Fairness::greatest_in(size_t group, const Seconds& seconds) const {
  const std::vector<Party>& parties = subject_.parties;
  Lead most;
  for (size_t a = 0; a < parties.size(); ++a) {
    for (size_t b = 0; b < parties.size(); ++b) {
      if (a == b || (subject_.mode == Mode::attack && (parties[a].team.defends || !parties[b].team.defends))) continue;
      const Lead own = lead(a, b, groups[group], seconds);
      if (own.excess() > most.excess()) most = own;
    }
  }
  most.group = group;
  return most;
}

Lead Fairness::greatest() const {
  const auto seconds = [&](size_t party, size_t marker) {
    return subject_.parties[party].walks.seconds[subject_.point_of(marker)];
  };
  Lead most;
  for (size_t group = 0; group < groups.size() && (!most.is_unfair() || subject_.mode == Mode::attack); ++group) {
    if (const Lead own = greatest_in(group, seconds); own.excess() > most.excess()) most = own;
  }
  return most;
}

void find_unfairness(const Subject& subject, Flaws& flaws) {
  const Fairness fairness(subject);
  const Lead lead = fairness.greatest();
  if (!lead.is_unfair()) return;
  const std::vector<size_t>& prizes = fairness.groups[lead.group];
  const Party &ahead = subject.parties[lead.ahead], &behind = subject.parties[lead.behind];
  const auto gain = [&](size_t prize) {
    return behind.walks.seconds[subject.point_of(prize)] - ahead.walks.seconds[subject.point_of(prize)];
  };
  const auto target_of = [&](const Party& party) {
    return std::ranges::max(prizes, {},
                            [&](size_t prize) { return std::pair(!subject.owns(party, prize), gain(prize)); });
  };
  const size_t prize = target_of(ahead), others = target_of(behind);
  const Vec3 at = subject.feet_of(prize);
  const bool items = subject.markers[prize].kind == MarkerKind::item, several = prizes.size() > 1 && prize == others;
  const std::string what = prize != others ? "the other team's flag"
                           : several       ? text("the ", prizes.size(), items ? " strong items" : " objectives")
                                           : subject.called(prize) + subject.where(at);
  const bool plural = lower_case(ahead.team.name).ends_with('s');
  flaws.push_back({{FindingId::unfair,
                    Severity::warning,
                    sentence(text(ahead.team.name, plural ? " reach " : " reaches ", what, ' ', fixed(lead.seconds, 1),
                                  " s before ", behind.team.name, several ? ", on average" : "",
                                  subject.mode == Mode::attack ? ", who should be there first" : "")),
                    at,
                    {subject.route(ahead, subject.point_of(prize)), subject.route(behind, subject.point_of(others))}}});
}

}  // namespace playheat::review
