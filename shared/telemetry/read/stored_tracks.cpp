#include "telemetry/read/stored_tracks.h"

#include <cstring>
#include <numeric>
#include <tuple>

#include "table/cells.h"
#include "table/table.h"
#include "telemetry/read/column_habits.h"

namespace playheat {
namespace {

/// Where each action and state is among a row's values.
struct ValueLayout {
  size_t width;
  std::vector<size_t> actions, states;
  std::vector<uint8_t> running_total;  ///< For each action.
  std::optional<size_t> deaths;        ///< Among the actions.
};

/// The rows by time, without repeats. Other values break ties, so that the order of the input doesn't matter.
std::vector<uint32_t> distinct_in_order(const Rows& rows, size_t width) {
  const auto place = [&](uint32_t row) {
    const Sighting& seen = rows.sightings[row];
    return std::tie(seen.time, seen.position.x, seen.position.y, seen.position.z);
  };
  const auto before = [&](uint32_t a, uint32_t b) {
    if (place(a) != place(b)) return place(a) < place(b);
    return std::memcmp(&rows.values[a * width], &rows.values[b * width], width * sizeof(float)) < 0;
  };
  std::vector<uint32_t> order(rows.sightings.size());
  std::iota(order.begin(), order.end(), 0);
  if (!std::ranges::is_sorted(order, before)) std::ranges::sort(order, before);
  order.erase(std::unique(order.begin(), order.end(), std::not_fn(before)), order.end());
  return order;
}

void add_times(const Rows& rows, std::span<const uint32_t> order, Track& track) {
  // A float can't hold fractions of a second beside a gap of days.
  constexpr double kLongestGap = 3600;
  // Rounding takes away the error of a timestamp held in a double, so every spelling of a time gives the same track.
  constexpr double kTicksPerSecond = 10'000;
  double start = rows.sightings[order[0]].time, last = start;
  track.start = start;
  for (const uint32_t row : order) {
    const double time = rows.sightings[row].time;
    if (time - last > kLongestGap) {
      start += time - last - kLongestGap;
      track.resumptions.emplace_back(track.size(), time);
    }
    last = time;
    track.times.push_back(static_cast<float>(std::round((time - start) * kTicksPerSecond) / kTicksPerSecond));
  }
}

/// A missing level is the one before it; at the start, the first that is known.
std::vector<float> held_levels(const Rows& rows, std::span<const uint32_t> order, size_t width, size_t column) {
  const auto value = [&](uint32_t row) { return rows.values[row * width + column]; };
  const auto known = std::ranges::find_if(order, [&](uint32_t row) { return !std::isnan(value(row)); });
  float level = known == order.end() ? 0 : value(*known);
  std::vector<float> levels;
  levels.reserve(order.size());
  for (const uint32_t row : order) levels.push_back(level = std::isnan(value(row)) ? level : value(row));
  return levels;
}

Track track_of(const Rows& rows, const ValueLayout& layout, double scale, const Axes& axes) {
  const std::vector<uint32_t> order = distinct_in_order(rows, layout.width);
  const size_t size = order.size(), actions = layout.actions.size(), states = layout.states.size();
  Track track{.actions = std::vector<float>(size * actions), .states = std::vector<float>(size * states)};
  track.duplicates = static_cast<uint32_t>(rows.sightings.size() - size);
  add_times(rows, order, track);
  for (size_t i = 0; i < size; ++i) {
    const float* values = &rows.values[order[i] * layout.width];
    track.positions.push_back(axes(rows.sightings[order[i]].position * scale));
    track.alive.push_back(values[0] != 0);
    for (size_t a = 0; a < actions; ++a) {
      const float count = values[layout.actions[a]];
      track.actions[i * actions + a] = std::isnan(count) ? 0 : count;
    }
  }
  for (size_t a = 0; a < actions; ++a) {
    if (!layout.running_total[a]) continue;
    const std::vector<float> totals = held_levels(rows, order, layout.width, layout.actions[a]);
    for (size_t i = 0; i < size; ++i)
      track.actions[i * actions + a] = i == 0 ? 0 : std::max(0.0F, totals[i] - totals[i - 1]);
  }
  for (size_t s = 0; s < states; ++s) {
    const std::vector<float> levels = held_levels(rows, order, layout.width, layout.states[s]);
    for (size_t i = 0; i < size; ++i) track.states[i * states + s] = levels[i];
  }
  for (uint32_t i = 1; layout.deaths && i < size; ++i) {
    if (track.alive[i] && track.actions[i * actions + *layout.deaths] > 0) track.respawns.push_back(i);
  }
  return track;
}

/// From the first tracks. Throws if their times can't be seconds.
std::vector<ColumnHabits> habits_of(const RowStore& store, std::span<const TrackKey> keys, size_t width) {
  constexpr double kEnoughRows = 200'000, kMostRowsASecond = 1200;
  std::vector<ColumnHabits> habits(width);
  double steps = 0, seconds = 0;
  for (size_t k = 0; k < keys.size() && steps < kEnoughRows; ++k) {
    const Rows rows = store.rows(keys[k]);
    const std::vector<uint32_t> order = distinct_in_order(rows, width);
    for (ColumnHabits& column : habits) column.start_track();
    for (const uint32_t row : order) {
      for (size_t column = 1; column < width; ++column) habits[column].see(rows.values[row * width + column]);
    }
    steps += static_cast<double>(order.size() - 1);
    seconds += rows.sightings[order.back()].time - rows.sightings[order.front()].time;
  }
  if (steps >= 10 && steps > kMostRowsASecond * seconds) {
    fail(
        Fault::bad_input, "the telemetry's time cannot be in seconds: its rows are ", seconds / steps,
        R"( apart. If it is in days, as spreadsheets keep dates, put "time_unit": "days" in study.json, or log seconds.)");
  }
  return habits;
}

ValueLayout settle_columns(const RowStore& store, std::span<const TrackKey> keys, const LogFormat& format,
                           Telemetry& telemetry) {
  ValueLayout layout{.width = 1 + format.actions.size() + format.states.size()};
  const std::vector<ColumnHabits> habits = habits_of(store, keys, layout.width);
  for (size_t column = 1; column < layout.width; ++column) {
    const bool declared_action = column <= format.actions.size();
    const std::string& name =
        declared_action ? format.actions[column - 1] : format.states[column - 1 - format.actions.size()];
    const bool total = habits[column].is_running_total();
    if (format.guessed ? total || habits[column].counts_events() : declared_action) {
      const std::string key = column_key(name);
      if (key == "deaths" || key == "death" || key == "died") layout.deaths = layout.actions.size();
      layout.actions.push_back(column);
      layout.running_total.push_back(total);
      telemetry.actions.push_back(name);
      if (total)
        telemetry.notices.push_back(text(quoted_cell(name), " never falls, so it was read as a running total."));
    } else if (!format.guessed || habits[column].is_numeric()) {
      layout.states.push_back(column);
      telemetry.states.push_back(name);
    }
  }
  if (format.guessed && !telemetry.actions.empty()) {
    telemetry.notices.push_back(text("Taken as counts of events: ", joined(telemetry.actions), '.'));
  }
  if (format.guessed && !telemetry.states.empty()) {
    telemetry.notices.push_back(text("Taken as levels, which get no layer: ", joined(telemetry.states), '.'));
  }
  return layout;
}

}  // namespace

uint64_t LoadedRows::drop(const std::function<bool(const TrackKey&)>& unwanted) {
  uint64_t rows = 0;
  std::erase_if(keys, [&](const TrackKey& key) {
    if (!unwanted(key)) return false;
    rows += store->row_count(key);
    return true;
  });
  return rows;
}

Telemetry stored_tracks(LoadedRows loaded) {
  const IncompleteRows& incomplete = loaded.incomplete;
  if (loaded.keys.empty()) {
    fail(Fault::bad_input, "the telemetry has no ",
         incomplete.count > 0 ? text("complete rows (", incomplete.first, ").") : "rows.");
  }
  Telemetry telemetry{
      .axes = loaded.format.axes, .notices = loaded.notices, .seconds_per_unit = loaded.format.seconds_per_unit};
  if (incomplete.count > 0) {
    telemetry.notices.push_back(text("Left out ", counted(incomplete.count, "row"),
                                     " of telemetry with no playthrough, time or position (first, ", incomplete.first,
                                     ")."));
  }
  const ValueLayout layout = settle_columns(*loaded.store, loaded.keys, loaded.format, telemetry);
  telemetry.for_each_track = [loaded = std::move(loaded), layout](const Telemetry::Visitor& visit) {
    const Axes axes = loaded.format.axes.value_or(Axes{});
    for (const TrackKey& key : loaded.keys) {
      Track track = track_of(loaded.store->rows(key), layout, loaded.format.scale, axes);
      if (!loaded.format.of_study) track.player = key.playthrough;
      visit(key.playthrough, track);
    }
  };
  return telemetry;
}

}  // namespace playheat
