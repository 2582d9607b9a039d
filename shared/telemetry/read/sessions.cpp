#include "telemetry/read/sessions.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <tuple>
#include <utility>

#include "base/lists.h"
#include "base/statistics.h"

namespace playheat {
namespace {

double distance_between(const Rows& rows, uint32_t a, uint32_t b) {
  return distance(rows.sightings[a].position, rows.sightings[b].position);
}

/// Other values break ties, so that the order of the input doesn't matter.
RowOrder distinct_in_order(const Rows& rows) {
  const auto place = [&](uint32_t row) {
    const Sighting& seen = rows.sightings[row];
    return std::tie(seen.time, seen.position.x, seen.position.y, seen.position.z);
  };
  const auto compare_values = [&](uint32_t a, uint32_t b) {
    const int state = static_cast<int>(rows.mark(a).state) - static_cast<int>(rows.mark(b).state);
    const auto rest = [&](uint32_t row) { return &rows.values[row * rows.width] + 1; };
    return state != 0 ? state : std::memcmp(rest(a), rest(b), (rows.width - 1) * sizeof(float));
  };
  const auto before = [&](uint32_t a, uint32_t b) {
    if (place(a) != place(b)) return place(a) < place(b);
    return std::tuple(compare_values(a, b), rows.mark(a).file, a) < std::tuple(0, rows.mark(b).file, b);
  };
  RowOrder order = indices(rows.size());
  if (!std::ranges::is_sorted(order, before)) std::ranges::sort(order, before);
  const auto same = [&](uint32_t a, uint32_t b) { return place(a) == place(b) && compare_values(a, b) == 0; };
  order.erase(std::unique(order.begin(), order.end(), same), order.end());
  return order;
}

/// Stretches of a file in which the clock goes forward, but for rows that came a little late.
struct Runs {
  std::vector<uint32_t> first_of;  ///< For each row, the first row of its run.
  size_t count = 0;
  double length = 0;  ///< Of all the steps within runs.

  explicit Runs(const Rows& rows) : first_of(rows.size()) {
    constexpr double kLatest = 5;
    std::map<uint32_t, uint32_t> last_in_file;
    for (uint32_t row = 0; row < rows.size(); ++row) {
      const auto [entry, fresh] = last_in_file.try_emplace(rows.mark(row).file, row);
      const uint32_t last = std::exchange(entry->second, row);
      const double reached = rows.sightings[last].time, span = reached - rows.sightings[first_of[last]].time;
      const bool starts = fresh || reached - rows.sightings[row].time > std::clamp(span / 2, 0.0, kLatest);
      first_of[row] = starts ? row : first_of[last];
      count += starts;
      if (!starts) length += distance_between(rows, last, row);
    }
  }
};

/// Merging parts of one track shortens its steps. Merging different tracks makes it leap from one to another.
bool are_different_tracks(const Rows& rows, const RowOrder& merged, const Runs& runs) {
  double leaps = 0, at_once = 0, length = 0;
  for (size_t i = 1; i < merged.size(); ++i) {
    if (runs.first_of[merged[i]] == runs.first_of[merged[i - 1]]) continue;
    ++leaps;
    at_once += rows.sightings[merged[i]].time == rows.sightings[merged[i - 1]].time;
    length += distance_between(rows, merged[i - 1], merged[i]);
  }
  const double step = runs.length / static_cast<double>(rows.size() - runs.count);
  return leaps > 2 * static_cast<double>(runs.count) && length > (at_once >= 0.4 * leaps ? 1 : 2) * step * leaps;
}

/// From one row of a player to their next.
struct Step {
  double seconds, longest;
};

/// If most rows are far nearer to a later one than to those beside them in time, the step to that later one.
std::optional<Step> step_of_mixed_players(const Rows& rows, const RowOrder& order) {
  constexpr size_t kSampled = 200, kAhead = 64;
  const auto time = [&](size_t i) { return rows.sightings[order[i]].time; };
  std::vector<double> waits, lengths;
  size_t sampled = 0;
  for (size_t i = 0; time(i) < time(order.size() - 1);
       i = std::min(i + 1 + order.size() / kSampled, order.size() - 1)) {
    const auto apart = [&](size_t other) { return distance_between(rows, order[i], order[other]); };
    const auto [first, end] =
        std::ranges::equal_range(order, time(i), {}, [&](uint32_t row) { return rows.sightings[row].time; });
    const auto later = static_cast<size_t>(end - order.begin()), at_once = static_cast<size_t>(end - first);
    double beside = at_once == 1 ? apart(later) : 0;
    for (size_t back = 1; back <= std::min(at_once, kAhead); ++back) beside = std::max(beside, apart(later - back));
    size_t nearest = later;
    for (size_t next = later; next < std::min(later + kAhead, order.size()); ++next) {
      if (apart(next) < apart(nearest)) nearest = next;
    }
    ++sampled;
    if (beside <= 2 * apart(nearest)) continue;
    waits.push_back(time(nearest) - time(i));
    lengths.push_back(apart(nearest));
  }
  if (sampled < 20 || 5 * waits.size() <= 3 * sampled) return std::nullopt;
  return Step{quantile(waits, 0.25), 3 * quantile(lengths, 0.95)};
}

/// Takes half a step of rows at a time, and adds each to the nearest player who is due another.
std::vector<RowOrder> follow_players(const Rows& rows, const RowOrder& order, Step usual) {
  const double step = usual.seconds;
  constexpr size_t kMostAtOnce = 256;
  const auto time = [&](uint32_t row) { return rows.sightings[row].time; };
  std::vector<RowOrder> players;
  std::vector<size_t> present;
  for (size_t first = 0, end = 0; first < order.size(); first = end) {
    const double now = time(order[first]);
    for (++end; end < order.size() && end - first < kMostAtOnce && time(order[end]) < now + step / 2;) ++end;
    std::erase_if(present, [&](size_t player) { return time(players[player].back()) < now - 3.5 * step; });
    if (present.size() > kMostAtOnce) present.erase(present.begin(), present.end() - kMostAtOnce);
    std::vector<std::tuple<double, size_t, size_t>> pairs;
    for (size_t i = first; i < end; ++i) {
      for (const size_t player : present) {
        const uint32_t last = players[player].back();
        const double steps = (time(order[i]) - time(last)) / step;
        const double apart = distance_between(rows, last, order[i]);
        if (steps >= 0.5 && apart <= usual.longest)
          pairs.emplace_back(apart * (1 + 8 * std::abs(steps - 1)), i, player);
      }
    }
    std::ranges::sort(pairs);
    std::vector<uint8_t> taken(end - first);
    for (const auto& [apart, i, player] : pairs) {
      if (taken[i - first] || time(players[player].back()) >= now) continue;
      players[player].push_back(order[i]);
      taken[i - first] = 1;
    }
    for (size_t i = first; i < end; ++i) {
      if (taken[i - first]) continue;
      // An event's own row is at the time and place of another.
      const bool repeats = i > first && distance_between(rows, order[i - 1], order[i]) == 0;
      const auto own = std::ranges::find(present, repeats ? order[i - 1] : UINT32_MAX,
                                         [&](size_t player) { return players[player].back(); });
      if (own != present.end()) {
        players[*own].push_back(order[i]);
        continue;
      }
      present.push_back(players.size());
      players.push_back({order[i]});
    }
  }
  return players;
}

}  // namespace

std::vector<RowOrder> sessions_of(const Rows& rows) {
  constexpr size_t kShortestRun = 5;
  std::vector<RowOrder> sessions;
  const RowOrder& merged = sessions.emplace_back(distinct_in_order(rows));
  if (std::ranges::is_sorted(merged) && merged.size() == rows.size()) return sessions;
  const Runs runs(rows);
  if (runs.count * kShortestRun > rows.size() || !are_different_tracks(rows, merged, runs)) return sessions;
  std::map<std::pair<uint32_t, uint32_t>, RowOrder> by_run;
  for (const uint32_t row : merged) by_run[{rows.mark(row).file, runs.first_of[row]}].push_back(row);
  sessions.clear();
  for (auto& [run, order] : by_run) sessions.push_back(std::move(order));
  return sessions;
}

std::vector<RowOrder> players_of(const Rows& rows, RowOrder session, bool suspect) {
  size_t at_once = 0;
  for (size_t i = 1; i < session.size(); ++i)
    at_once += rows.sightings[session[i]].time == rows.sightings[session[i - 1]].time;
  const auto step = suspect || 4 * at_once > session.size() ? step_of_mixed_players(rows, session) : std::nullopt;
  if (step) return follow_players(rows, session, *step);
  std::vector<RowOrder> one;
  one.push_back(std::move(session));
  return one;
}

bool place_events(Rows& rows) {
  const auto is_nowhere = [](const Sighting& seen) { return seen.position.x == kNowhere; };
  if (std::ranges::none_of(rows.sightings, is_nowhere)) return rows.size() > 0;
  std::vector<Sighting> placed;
  std::ranges::remove_copy_if(rows.sightings, std::back_inserter(placed), is_nowhere);
  if (placed.empty()) return false;
  std::ranges::stable_sort(placed, {}, &Sighting::time);
  constexpr double kLongestWait = 5, kInstant = 1e-6;
  for (size_t row = 0; row < rows.size(); ++row) {
    Sighting& event = rows.sightings[row];
    if (!is_nowhere(event)) continue;
    // The file's order comes first, as the clock may start again.
    const double wait = row == 0 ? -1 : event.time - rows.sightings[row - 1].time;
    const auto after = std::ranges::upper_bound(placed, event.time, {}, &Sighting::time);
    event = wait > -1e-3 && wait < kLongestWait ? rows.sightings[row - 1] : after[after == placed.begin() ? 0 : -1];
    event.time += kInstant;  // Or two events would be taken for a repeat.
  }
  return true;
}

}  // namespace playheat
