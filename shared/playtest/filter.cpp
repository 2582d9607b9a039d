#include <set>

#include "base/error.h"
#include "playtest/playtest.h"
#include "table/cells.h"
#include "table/table.h"

namespace playheat {
namespace {

/// Of both groups together.
constexpr double kMostTrackRows = 40'000, kMostEvents = 3000;

size_t column_named(const Playtest& playtest, std::string_view name) {
  return std::ranges::find(playtest.columns, name, &FilterColumn::name) - playtest.columns.begin();
}

/// To 3 cm, which keeps a link short.
Vec3 rounded(Vec3 at) { return Vec3{std::round(32 * at.x), std::round(32 * at.y), std::round(32 * at.z)} / 32; }

ShownEvents events_of(std::span<const Passage> passages, uint32_t kind, double share) {
  ShownEvents shown;
  double owed = 0;
  for (const Passage& passage : passages) {
    for (const PlayEvent& event : passage.events()) {
      if (event.kind != kind) continue;
      owed += share;
      if (owed < 1) continue;
      owed -= 1;
      shown.positions.push_back(rounded(event.at));
      shown.times.push_back(passage.track->trail.times[event.row]);
      if (event.other != kNoPoint)
        shown.lines.insert(shown.lines.end(), {rounded(event.at), rounded(passage.track->others[event.other])});
    }
  }
  return shown;
}

/// A teleporter's ends may be so close that a player could have run between them.
bool is_teleported(std::span<const std::pair<Vec3, Vec3>> teleporters, Vec3 from, Vec3 to) {
  return std::ranges::any_of(teleporters, [&](const auto& ends) {
    return distance(from, ends.first) + distance(ends.second, to) < distance(from, to);
  });
}

std::vector<ShownTrack> tracks_of(const Site& site, const Playtest& playtest, std::span<const Passage> passages,
                                  double seconds, double most_rows) {
  std::vector<std::pair<Vec3, Vec3>> teleporters;
  for (const Marker& marker : site.level.markers) {
    if (marker.kind == MarkerKind::teleporter)
      teleporters.emplace_back(site.level.frame.to_level(marker.at), site.level.frame.to_level(marker.to));
  }
  // A little short, so that rows a second apart all pass.
  const auto step = static_cast<float>(0.95 * std::clamp(seconds / most_rows, 0.2, 1.0));
  std::vector<ShownTrack> tracks;
  const Passage* last = nullptr;
  for (const Passage& passage : passages) {
    if (last == nullptr || last->track != passage.track) {
      const bool is_new_round = last != nullptr && last->track->round != passage.track->round;
      if (most_rows <= 0 || (is_new_round && most_rows < kMostTrackRows / 8)) break;
      const auto value_in = [&](std::string_view name) {
        const size_t column = column_named(playtest, name);
        const uint32_t value = column < playtest.columns.size() ? passage.stretch->values[column] : kNoPoint;
        return value == kNoPoint ? "" : playtest.columns[column].values[value];
      };
      tracks.push_back({value_in("player"), value_in("team"), value_in("match")});
    }
    const Trail& trail = passage.track->trail;
    const auto is_shown = [&](uint32_t row) { return trail.seconds[row] > 0 && is_near(trail.positions[row]); };
    const auto follows = [&](uint32_t row) {
      return trail.moved[row] && is_shown(row) && is_shown(row - 1) &&
             !is_teleported(teleporters, trail.positions[row - 1], trail.positions[row]);
    };
    ShownTrack& shown = tracks.back();
    const bool goes_on = last != nullptr && last->track == passage.track && last->end == passage.first;
    for (uint32_t row = passage.first; row < passage.end; ++row) {
      if (!is_shown(row)) continue;
      const bool joined = (row > passage.first || goes_on) && follows(row);
      const bool is_last = row + 1 == passage.end || !follows(row + 1);
      if (joined && !is_last && trail.times[row] - shown.times.back() < step) continue;
      shown.times.push_back(std::round(64 * trail.times[row]) / 64);
      shown.positions.push_back(rounded(trail.positions[row]));
      shown.joined.push_back(joined);
      --most_rows;
    }
    last = &passage;
  }
  std::erase_if(tracks, [](const ShownTrack& track) { return track.times.empty(); });
  return tracks;
}

}  // namespace

std::span<const PlayEvent> Passage::events() const {
  const auto from = [&](uint32_t row) { return std::ranges::lower_bound(track->events, row, {}, &PlayEvent::row); };
  return {from(first), from(end)};
}

PlayFilter checked(const Playtest& playtest, PlayFilter filter) {
  if (!(filter.from.value_or(0) >= 0 && filter.from.value_or(0) < filter.to.value_or(kInfinity)))
    fail(Fault::bad_input, "the time window must start at 0 s or later, and end after it starts.");
  for (Condition& condition : filter.where) {
    const size_t column = column_named(playtest, column_key(condition.column));
    if (column == playtest.columns.size()) {
      std::vector<std::string> names;
      std::ranges::transform(playtest.columns, std::back_inserter(names), &FilterColumn::name);
      fail(Fault::bad_input, "the telemetry can't be filtered by ", quoted_cell(condition.column), ". It can by ",
           quoted_list(names), '.');
    }
    const auto& [name, values, aliases] = playtest.columns[column];
    condition.column = name;
    for (std::string& value : condition.values) {
      auto found = std::ranges::find(values, value);
      if (found == values.end()) found = std::ranges::find(values, folded(value), folded);
      if (found == values.end()) {
        fail(Fault::bad_input, "the telemetry has no ", name, ' ', quoted_cell(value), ". It has ",
             values.empty() ? "none" : quoted_list(values), '.');
      }
      value = *found;
    }
  }
  return filter;
}

std::vector<Passage> passing(const Playtest& playtest, const PlayFilter& filter) {
  std::vector<std::pair<size_t, std::vector<bool>>> allowed;
  for (const Condition& condition : filter.where) {
    auto& [column, values] = allowed.emplace_back(column_named(playtest, condition.column), 0);
    for (const std::string& value : playtest.columns[column].values)
      values.push_back(std::ranges::count(condition.values, value) > 0);
  }
  std::vector<Passage> passages;
  for (const LaidTrack& track : playtest.tracks) {
    const auto row_at = [&](float time) {
      return static_cast<uint32_t>(std::ranges::lower_bound(track.trail.times, time) - track.trail.times.begin());
    };
    const uint32_t first = row_at(filter.from.value_or(0)), end = row_at(filter.to.value_or(kInfinity));
    for (const LabelledRows& stretch : track.stretches) {
      const Passage passage{&track, &stretch, std::max(first, stretch.first), std::min(end, stretch.end)};
      const auto allows = [&](const auto& each) {
        return stretch.values[each.first] != kNoPoint && each.second[stretch.values[each.first]];
      };
      if (passage.first < passage.end && std::ranges::all_of(allowed, allows)) passages.push_back(passage);
    }
  }
  const bool by_round = !passages.empty() && passages.front().track->round != passages.back().track->round;
  for (size_t i = 1; i < passages.size(); ++i) {
    const LaidTrack *last = passages[i - 1].track, *track = passages[i].track;
    passages[i].in_first_half =
        passages[i - 1].in_first_half != (by_round ? last->round != track->round : last != track);
  }
  return passages;
}

PlayGroup group_of(const Site& site, const Playtest& playtest, std::span<const Passage> passages,
                   const PlaytestQuery& query) {
  PlayGroup group;
  for (const EventKind& kind : playtest.kinds) group.totals.push_back({kind.name, kind.title});
  std::vector<double> events(playtest.kinds.size());
  std::set<uint32_t> players;
  const size_t player_column = column_named(playtest, "player");
  const LaidTrack* last = nullptr;
  for (const Passage& passage : passages) {
    group.playthroughs += passage.track != last;
    group.matches += last == nullptr || passage.track->round != last->round;
    last = passage.track;
    players.insert(passage.stretch->values[player_column]);
    for (uint32_t row = passage.first; row < passage.end; ++row) {
      if (last->trail.points[row] == kNoPoint) continue;
      ++group.rows;
      group.seconds += last->trail.seconds[row];
    }
    for (const PlayEvent& event : passage.events()) {
      group.totals[event.kind].count += event.count;
      ++events[event.kind];
    }
  }
  group.players = static_cast<uint32_t>(players.size());
  const double room = query.versus ? 0.5 : 1;
  const auto kind =
      static_cast<uint32_t>(std::ranges::find(playtest.kinds, query.events, &EventKind::name) - playtest.kinds.begin());
  if (kind < events.size()) group.events = events_of(passages, kind, std::min(1.0, room * kMostEvents / events[kind]));
  if (query.tracks) group.tracks = tracks_of(site, playtest, passages, group.seconds, room * kMostTrackRows);
  return group;
}

}  // namespace playheat
