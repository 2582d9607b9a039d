#include "playtest/privacy.h"

#include <algorithm>
#include <tuple>

#include "base/lists.h"
#include "base/random.h"
#include "base/text.h"
#include "table/cells.h"

namespace playheat {
namespace {

bool is_one_of(const std::string& name, std::string_view list) {
  return list.find(text(' ', name, ' ')) != std::string_view::npos;
}

bool is_harmless(const std::string& column, const std::string& value, std::span<const std::string> players) {
  if (is_one_of(column, " player file ")) return false;
  const std::string word = folded(value);
  const auto is_named = [&](const std::string& player) {
    return player.size() > 2 ? word.find(player) != std::string::npos : word == player && !parse_number(word);
  };
  if (std::ranges::any_of(players, is_named)) return false;
  return (value.size() <= 2 && parse_number(value)) || parse_truth(value) ||
         is_one_of(column,
                   " team side faction won outcome result round skill rank class role difficulty mode build version"
                   " variant platform input weapon ");
}

std::string alias_of(const std::string& value, const std::string& name, std::span<const FilterColumn> columns) {
  const auto column = std::ranges::find(columns, name, &FilterColumn::name);
  if (value.empty()) return value;
  // A report that was received has no columns, and may have come with names.
  const bool is_alias = value[0] == '#' && value.find_first_not_of("0123456789", 1) == std::string::npos;
  if (column == columns.end()) return is_alias || is_harmless(name, value, {}) ? value : "#";
  const auto at = static_cast<size_t>(std::ranges::find(column->values, value) - column->values.begin());
  return at < column->aliases.size() ? column->aliases[at] : "#";
}

/// In time order, the points of a frequent event would trace the tracks.
void forget_order(ShownEvents& events) {
  const auto place = [](Vec3 at) { return std::tuple(at.x, at.y, at.z); };
  events.times.clear();
  std::ranges::sort(events.positions, {}, place);
  std::vector<std::pair<Vec3, Vec3>> lines(events.lines.size() / 2);
  for (size_t i = 0; i < lines.size(); ++i) lines[i] = {events.lines[2 * i], events.lines[2 * i + 1]};
  std::ranges::stable_sort(lines, {}, [&](const auto& line) { return place(line.first); });
  for (size_t i = 0; i < lines.size(); ++i) std::tie(events.lines[2 * i], events.lines[2 * i + 1]) = lines[i];
}

}  // namespace

void add_aliases(std::span<FilterColumn> columns, uint64_t seed) {
  std::vector<std::string> players;
  const auto named = std::ranges::find(columns, "player", &FilterColumn::name);
  if (named != columns.end()) std::ranges::transform(named->values, std::back_inserter(players), folded);
  Random random(seed);
  for (FilterColumn& column : columns) {
    std::vector<uint32_t> numbers = indices(column.values.size());
    // Numbers in alphabetical order would tell anyone who knows the names which is which.
    if (column.name != "match") random.shuffle(numbers);
    column.aliases = column.values;
    for (size_t i = 0; i < numbers.size(); ++i) {
      if (!is_harmless(column.name, column.values[i], players)) column.aliases[i] = text('#', numbers[i] + 1);
    }
  }
}

std::string filter_in_words(const PlayFilter& filter) {
  std::vector<std::string> parts;
  parts.reserve(filter.where.size() + 1);
  for (const Condition& each : filter.where) parts.push_back(text(each.column, ' ', joined(each.values, " or ")));
  if (filter.from && filter.to) parts.push_back(text(*filter.from, " to ", *filter.to, " s"));
  if (filter.from && !filter.to) parts.push_back(text("from ", *filter.from, " s"));
  if (!filter.from && filter.to) parts.push_back(text("first ", *filter.to, " s"));
  return parts.empty() ? "all play" : joined(parts);
}

PlayFilter with_aliases(PlayFilter filter, std::span<const FilterColumn> columns) {
  for (Condition& condition : filter.where) {
    for (std::string& value : condition.values) value = alias_of(value, condition.column, columns);
  }
  return filter;
}

PlaytestReport as_sent(PlaytestReport report) {
  PlaytestQuery& query = report.query;
  if (!query.send_tracks) {
    query.tracks = false;
    for (PlayGroup& group : report.groups) {
      group.tracks.clear();
      forget_order(group.events);
    }
  }
  if (!query.send_names) {
    query.filter = with_aliases(query.filter, report.columns);
    if (query.versus) query.versus = with_aliases(*query.versus, report.columns);
    for (PlayGroup& group : report.groups) {
      group.title =
          filter_in_words(&group == report.groups.data() ? query.filter : query.versus.value_or(PlayFilter{}));
      for (ShownTrack& track : group.tracks) {
        track.player = alias_of(track.player, "player", report.columns);
        track.team = alias_of(track.team, "team", report.columns);
        track.match = alias_of(track.match, "match", report.columns);
      }
    }
  }
  // Without the logs there is nothing to filter.
  report.columns.clear();
  report.logs = {};
  return report;
}

}  // namespace playheat
