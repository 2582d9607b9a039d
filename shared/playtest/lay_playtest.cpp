#include <map>

#include "base/lists.h"
#include "level/mode.h"
#include "level/names.h"
#include "playtest/hesitation.h"
#include "playtest/playtest.h"
#include "playtest/privacy.h"
#include "table/cells.h"

namespace playheat {
namespace {

enum Found : uint8_t { kStuck, kTurningBack, kQuitting };
const std::array<EventKind, 3> kFoundKinds{
    {{"waiting", "Stuck or waiting",
      "A player on the move stops for eight seconds or more, within their own height and with no action."},
     {"turning_back", "Turning back", "A player comes four heights or more, and goes back the same way."},
     {"leaving", "Quitting", "A player's log ends away from any exit, and not with the round."}}};

/// What is needed of a track once all have been read.
struct Origin {
  std::string playthrough, match;
  double start, end;
  bool ends_dead;
};

/// "round-9" before "round-10".
bool in_natural_order(const std::string& a, const std::string& b) {
  const auto key = [](std::string_view name) {
    const size_t digits = name.find_last_not_of("0123456789") + 1;
    return std::tuple(name.substr(0, digits), name.size(), name);
  };
  return key(a) < key(b);
}

class Laying {
 public:
  Laying(const Site& site, const Telemetry& telemetry) : site_(site), telemetry_(telemetry) {
    for (const std::string& action : telemetry.actions) playtest_.kinds.push_back({action, action});
    playtest_.kinds.insert(playtest_.kinds.end(), kFoundKinds.begin(), kFoundKinds.end());
    for (const Label& label : telemetry.labels) playtest_.columns.push_back({label.name});
    for (const char* name : {"player", "match", "file"}) {
      if (std::ranges::count(telemetry.labels, name, &Label::name) == 0) playtest_.columns.push_back({name});
    }
    numbers_.resize(playtest_.columns.size());
  }

  void add(const std::string& playthrough, const Track& track) {
    if (track.size() == 0) return;
    LaidTrack laid{lay_trail(site_, track)};
    playtest_.tally += tally_of(track, laid.trail);
    add_stretches(playthrough, track, laid);
    add_events(track, laid);
    const bool dies_last = std::ranges::any_of(laid.events, [&](const PlayEvent& event) {
      return event.row + 1 == track.size() && column_key(playtest_.kinds[event.kind].name) == "deaths";
    });
    origins_.push_back(
        {playthrough, track.match, track.start, track.start + track.times.back(), !track.alive.back() || dies_last});
    laid.trail.actions = laid.trail.states = std::vector<float>();
    laid.trail.action_points = std::vector<uint32_t>();
    playtest_.tracks.push_back(std::move(laid));
  }

  Playtest finish() {
    add_rounds();
    sort_values();
    return std::move(playtest_);
  }

 private:
  uint32_t number_of(size_t column, const std::string& value) {
    return value.empty() ? kNoPoint : numbers_[column].try_emplace(value, numbers_[column].size()).first->second;
  }

  void add_stretches(const std::string& playthrough, const Track& track, LaidTrack& laid) {
    std::vector<uint32_t> cuts{0, static_cast<uint32_t>(track.size())};
    for (const auto& changes : track.labels)
      std::ranges::transform(changes, std::back_inserter(cuts), &LabelChange::row);
    cuts = distinct(std::move(cuts));
    const auto value_at = [&](size_t column, uint32_t row) -> std::string {
      if (column < track.labels.size()) {
        const auto next = std::ranges::upper_bound(track.labels[column], row, {}, &LabelChange::row);
        return telemetry_.labels[column].values[std::prev(next)->value];
      }
      const std::string& name = playtest_.columns[column].name;
      if (name == "file") return track.files.empty() ? "" : telemetry_.files[track.files[0]].name;
      return name == "match" ? track.match : track.player.empty() ? playthrough : track.player;
    };
    for (size_t i = 1; i < cuts.size(); ++i) {
      LabelledRows& stretch = laid.stretches.emplace_back(LabelledRows{cuts[i - 1], cuts[i], indices(numbers_.size())});
      for (uint32_t& value : stretch.values) value = number_of(value, value_at(value, stretch.first));
    }
  }

  void add_found(LaidTrack& laid, Found kind, uint32_t row) const {
    if (laid.trail.points[row] == kNoPoint) return;
    laid.events.push_back({row, static_cast<uint32_t>(telemetry_.actions.size() + kind), laid.trail.points[row], 1,
                           laid.trail.positions[row]});
  }

  /// A row may say where both a killer and a victim were.
  const OtherParty* party_at(const Track& track, uint32_t row, uint32_t action) const {
    const auto found = std::ranges::equal_range(track.others, row, {}, &OtherParty::row);
    if (found.empty()) return nullptr;
    const bool suffered = mentions(telemetry_.actions[action], " deaths death died taken hurt ");
    const auto fits = std::ranges::find_if(found, [&](const OtherParty& other) {
      return suffered != mentions(telemetry_.parties[other.party], " victim target ");
    });
    return fits != found.end() ? &*fits : found.size() == 1 && telemetry_.parties.size() == 1 ? &found[0] : nullptr;
  }

  void add_events(const Track& track, LaidTrack& laid) const {
    const Trail& trail = laid.trail;
    const size_t actions = telemetry_.actions.size();
    for (uint32_t row = 0, last_placed = 0; row < trail.size(); ++row) {
      const uint32_t point = trail.action_points[row];
      for (uint32_t action = 0; point != kNoPoint && action < actions; ++action) {
        const float count = trail.actions[row * actions + action];
        if (count == 0) continue;
        laid.events.push_back({row, action, point, count, trail.positions[trail.moved[row] ? row : last_placed]});
        const OtherParty* other = party_at(track, row, action);
        if (other == nullptr || !is_near(site_.level.frame.to_level(other->position))) continue;
        laid.events.back().other = static_cast<uint32_t>(laid.others.size());
        laid.others.push_back(site_.level.frame.to_level(other->position));
      }
      if (trail.points[row] != kNoPoint) last_placed = row;
    }
    for (const uint32_t row : stuck_rows(trail, site_.player)) add_found(laid, kStuck, row);
    for (const uint32_t row : turning_rows(trail, site_.player)) add_found(laid, kTurningBack, row);
    std::ranges::stable_sort(laid.events, {}, &PlayEvent::row);
  }

  void add_quitting(std::span<const uint32_t> round, double round_end) {
    const auto lasts = [&](uint32_t track) { return origins_[track].end > round_end - 5; };
    const bool ends_together = std::ranges::count_if(round, lasts) > 1;
    const bool is_solo = round.size() == 1 || mode_of(site_.level) == Mode::campaign;
    for (const uint32_t track : round) {
      const bool goes_on =
          track + 1 < origins_.size() && origins_[track + 1].playthrough == origins_[track].playthrough;
      // Among others, the dead may only be out until the next round, and the last one left has won.
      if (goes_on || (lasts(track) && ends_together) || (!is_solo && (lasts(track) || origins_[track].ends_dead)))
        continue;
      LaidTrack& laid = playtest_.tracks[track];
      auto row = static_cast<uint32_t>(laid.trail.size() - 1);
      while (row > 0 && laid.trail.points[row] == kNoPoint) --row;
      const auto is_exit_here = [&](uint32_t exit) {
        return distance(site_.floor.points[exit], laid.trail.positions[row]) < 4 * site_.player.height;
      };
      if (std::ranges::any_of(marked_points(site_, MarkerKind::exit), is_exit_here)) continue;
      add_found(laid, kQuitting, row);
      std::ranges::stable_sort(laid.events, {}, &PlayEvent::row);
    }
  }

  /// A round is the tracks of one match that overlap in time. It starts with the first of them.
  void add_rounds() {
    std::vector<uint32_t> order = indices(origins_.size());
    std::ranges::stable_sort(order, [&](uint32_t a, uint32_t b) {
      const Origin &one = origins_[a], &other = origins_[b];
      return one.match == other.match ? one.start < other.start : in_natural_order(one.match, other.match);
    });
    for (uint32_t first = 0, end = 0, round = 0; first < order.size(); first = end, ++round) {
      const Origin& earliest = origins_[order[first]];
      double last = earliest.end;
      for (; end < order.size(); ++end) {
        const Origin& origin = origins_[order[end]];
        if (origin.match != earliest.match || origin.start > last) break;
        last = std::max(last, origin.end);
        LaidTrack& laid = playtest_.tracks[order[end]];
        laid.round = round;
        for (float& time : laid.trail.times) time += static_cast<float>(origin.start - earliest.start);
      }
      playtest_.longest_round = std::max(playtest_.longest_round, static_cast<float>(last - earliest.start));
      add_quitting(std::span(order).subspan(first, end - first), last);
    }
    std::ranges::stable_sort(playtest_.tracks, {}, &LaidTrack::round);
  }

  void sort_values() {
    for (size_t column = 0; column < numbers_.size(); ++column) {
      std::vector<std::string>& values = playtest_.columns[column].values;
      for (const auto& [value, number] : numbers_[column]) values.push_back(value);
      std::ranges::sort(values, in_natural_order);
      std::vector<uint32_t> places(values.size());
      for (uint32_t place = 0; place < values.size(); ++place) places[numbers_[column][values[place]]] = place;
      for (LaidTrack& track : playtest_.tracks) {
        for (LabelledRows& stretch : track.stretches) {
          if (stretch.values[column] != kNoPoint) stretch.values[column] = places[stretch.values[column]];
        }
      }
    }
    // A number that only someone with the logs knows.
    uint64_t seed = 0;
    for (const LaidTrack& track : playtest_.tracks) seed = 31 * seed + track.trail.points[track.trail.size() / 2];
    add_aliases(playtest_.columns, seed);
  }

  const Site& site_;
  const Telemetry& telemetry_;
  Playtest playtest_;
  std::vector<Origin> origins_;
  std::vector<std::map<std::string, uint32_t>> numbers_;
};

}  // namespace

Playtest lay_playtest(const Site& site, const Telemetry& telemetry) {
  Laying laying(site, telemetry);
  telemetry.for_each_track([&](const std::string& name, const Track& track) { laying.add(name, track); });
  return laying.finish();
}

}  // namespace playheat
