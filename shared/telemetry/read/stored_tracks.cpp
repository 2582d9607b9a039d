#include "telemetry/read/stored_tracks.h"

#include <limits>
#include <utility>

#include "base/lists.h"
#include "base/statistics.h"
#include "table/cells.h"
#include "table/table.h"
#include "telemetry/read/labels.h"

namespace playheat {
namespace {

constexpr float kMissing = std::numeric_limits<float>::quiet_NaN();

void add_times(const Rows& rows, const RowOrder& order, Track& track) {
  // A float can't hold fractions of a second beside a gap of days.
  constexpr double kLongestGap = 3600, kBetweenSessions = 300;
  // Rounding takes away the error of a timestamp held in a double, so every spelling of a time gives the same track.
  constexpr double kTicksPerSecond = 10'000;
  double start = rows.sightings[order[0]].time, last = start;
  track.start = start;
  track.times.reserve(order.size());
  for (const uint32_t row : order) {
    const double time = rows.sightings[row].time;
    if (time < last || time - last > kLongestGap) {
      start += time - last - (time < last ? kBetweenSessions : kLongestGap);
      track.resumptions.emplace_back(track.size(), time);
    }
    last = time;
    track.times.push_back(static_cast<float>(std::round((time - start) * kTicksPerSecond) / kTicksPerSecond));
  }
}

/// A missing level is the one before it; at the start, the first that is known.
std::vector<float> held_levels(const Rows& rows, const RowOrder& order, const LogColumn& column) {
  const auto value = [&](uint32_t row) { return column.number(rows.value(row, column.place)); };
  const auto known = std::ranges::find_if(order, [&](uint32_t row) { return !std::isnan(value(row)); });
  float level = known == order.end() ? 0 : value(*known);
  std::vector<float> levels;
  levels.reserve(order.size());
  for (const uint32_t row : order) levels.push_back(level = std::isnan(value(row)) ? level : value(row));
  return levels;
}

/// A total that has fallen by half or more has started again. A smaller fall is a penalty.
float rise_of(float before, float total) {
  return total >= before ? total - before : total > 0 && 2 * total <= before ? total : 0;
}

/// How players leave the origin. They walk away from a real spawn there, and leap away from where an engine keeps them.
struct OriginExits {
  size_t walks = 0, leaps = 0;

  void see(const Rows& rows, const RowOrder& order) {
    const auto at = [&](size_t i) { return rows.sightings[order[i]].position; };
    std::vector<double> steps, exits;
    for (size_t i = 1; i < order.size(); ++i) {
      const double step = distance(at(i - 1), at(i));
      const bool from = is_origin(at(i - 1)), to = is_origin(at(i));
      // A player who has left the game is put back there for good.
      const bool stays = to && i + 1 < order.size() && is_origin(at(i + 1)) && is_origin(at(order.size() - 1));
      if (from != to && (from || stays)) exits.push_back(step);
      if (!from && !to && step > 0) steps.push_back(step);
    }
    if (exits.empty() || steps.size() < 5) return;
    const double longest = 1.5 * quantile(std::move(steps), 0.9);
    for (const double exit : exits) ++(exit > longest ? leaps : walks);
  }
};

class TrackMaker {
 public:
  TrackMaker(LoadedRows loaded, Telemetry& telemetry) : loaded_(std::move(loaded)) {
    list_columns();
    survey(telemetry);
    report(telemetry);
    if (loaded_.format.of_study) return;
    labeller_.emplace(loaded_, uses_.unused);
    for (const TrackKey& key : loaded_.keys) {
      if (const Rows rows = rows_of(key); rows.size() > 0) labeller_->see(key, rows);
    }
    telemetry.labels = labeller_->settle();
  }

  void for_each_track(const Telemetry::Visitor& visit) const {
    for (const TrackKey& key : loaded_.keys) {
      const Rows rows = rows_of(key);
      if (rows.size() == 0) continue;
      std::vector<RowOrder> sessions = sessions_of(rows);
      size_t repeats = rows.size();
      for (const RowOrder& session : sessions) repeats -= session.size();
      if (!labeller_) {
        // A study's playthrough has one rating, so its sessions follow each other.
        for (size_t i = 1; i < sessions.size(); ++i) std::ranges::copy(sessions[i], std::back_inserter(sessions[0]));
        skip_to_play(rows, sessions[0]);
        visit(key.playthrough, track_of(rows, sessions[0], repeats));
        continue;
      }
      std::map<uint32_t, size_t> starts_in_file;
      for (RowOrder& session : sessions) {
        const size_t starts = starts_in_file[rows.mark(session[0]).file]++;
        for (RowOrder& order : players_of(rows, std::move(session), is_suspect(key))) {
          if (!skip_to_play(rows, order)) continue;
          Track track = track_of(rows, order, std::exchange(repeats, 0));
          describe(key, rows, order, starts, track);
          visit(key.playthrough, track);
        }
      }
    }
  }

 private:
  static bool is_suspect(const TrackKey& key) {
    return is_rounded_id(key.playthrough.substr(0, key.playthrough.find('/')));
  }

  void list_columns() {
    const LogFormat& format = loaded_.format;
    for (const auto* names : {&format.actions, &format.states}) {
      for (const std::string& name : *names) columns_.push_back({name, columns_.size() + 1});
    }
    for (size_t extra = 0; extra < format.extras.size(); ++extra) {
      const auto& met = loaded_.words->of(extra);
      LogColumn& column = columns_.emplace_back(LogColumn{format.extras[extra], columns_.size() + 1, !met});
      // Files are read side by side, so words are met in no fixed order.
      std::vector<float>& renumbered = renumbered_.emplace_back(WordLists::kMostWords, kMissing);
      for (const uint32_t word : met ? order_of(*met) : RowOrder()) {
        renumbered[word] = word_value(static_cast<uint32_t>(column.words.size()));
        column.words.push_back((*met)[word]);
        const auto truth = parse_truth((*met)[word]);
        column.truths.push_back(truth ? static_cast<float>(*truth) : kMissing);
      }
    }
  }

  /// Without those of files that were refused part of the way through.
  Rows rows_of(const TrackKey& key) const {
    Rows rows = loaded_.store->rows(key);
    size_t kept = 0;
    for (size_t row = 0; row < rows.size(); ++row) {
      if (!loaded_.files[rows.mark(row).file].report.refusal.empty()) continue;
      const auto values = std::span(rows.values).subspan(row * rows.width, rows.width);
      for (size_t extra = 0; extra < renumbered_.size(); ++extra) {
        float& value = values.last(renumbered_.size())[extra];
        if (const auto word = word_in(value)) value = renumbered_[extra][*word];
      }
      if (kept++ == row) continue;
      rows.sightings[kept - 1] = rows.sightings[row];
      std::ranges::copy(values, &rows.values[(kept - 1) * rows.width]);
    }
    rows.sightings.resize(kept);
    if (!place_events(rows)) rows.sightings.clear();
    return rows;
  }

  /// From the first tracks. Throws if their times can't be seconds, or a study's players are mixed up.
  void survey(Telemetry& telemetry) {
    constexpr double kEnoughRows = 200'000, kMostRowsASecond = 1200;
    ColumnSurvey columns(columns_);
    OriginExits exits;
    double steps = 0, seconds = 0;
    std::map<std::string_view, std::string> first_of;
    for (size_t k = 0; k < loaded_.keys.size() && steps < kEnoughRows; ++k) {
      const TrackKey& key = loaded_.keys[k];
      const Rows rows = rows_of(key);
      if (rows.size() == 0) continue;
      std::vector<RowOrder> sessions = sessions_of(rows);
      if (sessions.size() > 1) first_of.emplace(kRestarted, key.playthrough);
      for (RowOrder& session : sessions) {
        const std::vector<RowOrder> players = players_of(rows, std::move(session), is_suspect(key));
        if (players.size() > 1) first_of.emplace(kMixed, key.playthrough);
        if (is_suspect(key) && players.size() + sessions.size() > 2) first_of.emplace(kRounded, key.playthrough);
        for (const RowOrder& order : players) {
          columns.see(rows, order);
          exits.see(rows, order);
          steps += static_cast<double>(order.size() - 1);
          seconds += rows.sightings[order.back()].time - rows.sightings[order.front()].time;
        }
      }
    }
    if (steps >= 10 && steps > kMostRowsASecond * seconds) {
      fail(
          Fault::bad_input, "the telemetry's time cannot be in seconds: its rows are ", seconds / steps,
          R"( apart. If it is in days, as spreadsheets keep dates, put "time_unit": "days" in study.json, or log seconds.)");
    }
    if (loaded_.format.of_study && (first_of.contains(kMixed) || first_of.contains(kRounded))) {
      fail(
          Fault::bad_input, "the playthrough ", quoted_cell(first_of[first_of.contains(kRounded) ? kRounded : kMixed]),
          " is in several places at once. ",
          first_of.contains(kRounded)
              ? kRoundedIds
              : R"(Name a column that tells one player's one session from another in study.json: "columns": {"playthrough": "NAME"}.)");
    }
    for (const auto& [what, first] : first_of)
      telemetry.notices.push_back(text(what, " (first, ", quoted_cell(first), ")."));
    origin_is_play_ = 2 * exits.leaps <= exits.walks;
    uses_ = columns.decide(loaded_.format, telemetry);
    action_count_ = telemetry.actions.size();
  }

  void report(Telemetry& telemetry) {
    std::map<std::string, uint64_t> totals;
    uint64_t without_health = 0;
    for (LogFile& file : loaded_.files) {
      std::vector<LeftOut>& left_out = file.report.left_out;
      for (const LeftOut& rows :
           {LeftOut{file.spectators, "of spectators"},
            {origin_is_play_ ? 0 : file.at_origin, "at the origin, where players wait to spawn"}}) {
        if (rows.rows == 0 || !file.report.refusal.empty()) continue;
        left_out.push_back(rows);
        totals[rows.why] += rows.rows;
      }
      if (file.health_shows_death() && file.report.refusal.empty()) without_health += file.without_health;
      if (!telemetry.seconds_per_unit) telemetry.seconds_per_unit = file.seconds_per_unit;
      if (!loaded_.format.of_study) telemetry.files.push_back(file.report);
    }
    for (const auto& [why, rows] : totals)
      telemetry.notices.push_back(text("Left out ", counted(rows, "row"), ' ', why, '.'));
    if (without_health > 0)
      telemetry.notices.push_back(text("Took ", counted(without_health, "row"), " with no health left as dead."));
  }

  bool is_play(const Rows& rows, uint32_t row) const {
    return rows.mark(row).state != RowState::spectator && (origin_is_play_ || !is_origin(rows.sightings[row].position));
  }

  /// False, and leaves them, if none of the rows is play.
  bool skip_to_play(const Rows& rows, RowOrder& order) const {
    const auto first = std::ranges::find_if(order, [&](uint32_t row) { return is_play(rows, row); });
    if (first == order.end()) return false;
    order.erase(order.begin(), first);
    return true;
  }

  Vec3d in_level(Vec3d logged) const { return axes_(logged * loaded_.format.scale); }

  void add_actions(const Rows& rows, const RowOrder& order, Track& track) const {
    track.actions.resize(order.size() * action_count_);
    std::vector<uint8_t> filled(action_count_);
    for (const ActionSource& source : uses_.actions) {
      const std::vector<float> totals =
          source.running_total ? held_levels(rows, order, columns_[source.place - 1]) : std::vector<float>();
      const bool first = std::exchange(filled[source.action], 1) == 0;
      for (size_t i = 0; i < order.size(); ++i) {
        float count = rows.value(order[i], source.place);
        if (const auto word = word_in(count)) count = source.of_word[*word];
        if (source.running_total) count = i == 0 ? 0 : rise_of(totals[i - 1], totals[i]);
        float& action = track.actions[i * action_count_ + source.action];
        if (!std::isnan(count)) action = first ? count : std::max(action, count);
      }
    }
  }

  Track track_of(const Rows& rows, const RowOrder& order, size_t repeats) const {
    const size_t size = order.size(), states = uses_.states.size();
    Track track{.positions = std::vector<Vec3d>(size),
                .alive = std::vector<uint8_t>(size),
                .states = std::vector<float>(size * states),
                .duplicates = static_cast<uint32_t>(repeats)};
    add_times(rows, order, track);
    add_actions(rows, order, track);
    track.clock = loaded_.files[rows.mark(order[0]).file].clock;
    for (size_t i = 0; i < size; ++i) {
      const auto [file, state] = rows.mark(order[i]);
      // Between spells of play, a row stands for a corpse at the last place played.
      const bool plays = is_play(rows, order[i]);
      track.positions[i] = plays || i == 0 ? in_level(rows.sightings[order[i]].position) : track.positions[i - 1];
      track.alive[i] = plays && (state == RowState::alive ||
                                 (state == RowState::without_health && !loaded_.files[file].health_shows_death()));
      if (uses_.deaths && i > 0 && track.alive[i] && track.actions[i * action_count_ + *uses_.deaths] > 0)
        track.respawns.push_back(static_cast<uint32_t>(i));
    }
    for (size_t s = 0; s < states; ++s) {
      const std::vector<float> levels = held_levels(rows, order, *uses_.states[s]);
      for (size_t i = 0; i < size; ++i) track.states[i * states + s] = levels[i];
    }
    return track;
  }

  /// What only a playtest's tracks have. The clock has started `starts` times before in the track's file.
  void describe(const TrackKey& key, const Rows& rows, const RowOrder& order, size_t starts, Track& track) const {
    for (uint32_t i = 0; i < order.size(); ++i) {
      const uint32_t file = rows.mark(order[i]).file;
      if (track.files.empty() || track.files.back() != file) track.files.push_back(file);
      for (uint32_t party = 0; party < uses_.parties.size(); ++party) {
        const auto [x, y, z] = uses_.parties[party];
        const Vec3d at{rows.value(order[i], x), rows.value(order[i], y), rows.value(order[i], z)};
        if (!std::isnan(at.x + at.y + at.z) && at != Vec3d{}) track.others.push_back({i, party, in_level(at)});
      }
    }
    track.files = distinct(std::move(track.files));
    labeller_->label(key, rows, order, track);
    if (track.match.empty()) track.match = loaded_.files[track.files[0]].report.name;
    if (starts > 0) track.match += text(" (", starts + 1, ')');
  }

  static constexpr std::string_view
      kRounded = "Some ids seem to have been rounded by a spreadsheet, so players may share them",
      kRestarted = "Where the clock starts again, a new session was taken to begin",
      kMixed = "Rows that put one player in several places at once were sorted into tracks by their positions";

  LoadedRows loaded_;
  Axes axes_ = loaded_.format.axes.value_or(Axes{});
  std::vector<LogColumn> columns_;
  std::vector<std::vector<float>> renumbered_;  ///< For each extra, the value of each word as it was met.
  ColumnUses uses_;
  size_t action_count_ = 0;
  bool origin_is_play_ = true;
  std::optional<Labeller> labeller_;  ///< For a playtest.
};

}  // namespace

uint64_t LoadedRows::drop(const std::function<bool(const TrackKey&)>& unwanted, std::string_view why) {
  uint64_t count = 0;
  std::map<uint32_t, uint64_t> of_file;
  std::erase_if(keys, [&](const TrackKey& key) {
    if (!unwanted(key)) return false;
    count += store->row_count(key);
    const Rows rows = why.empty() ? Rows() : store->rows(key);
    for (size_t row = 0; row < rows.size(); ++row) ++of_file[rows.mark(row).file];
    return true;
  });
  for (const auto& [file, rows] : of_file) files[file].report.left_out.push_back({rows, std::string(why)});
  return count;
}

Telemetry stored_tracks(LoadedRows loaded, bool may_be_none) {
  uint64_t incomplete = 0;
  std::string first;
  for (LogFile& file : loaded.files) {
    if (file.incomplete == 0 || !file.report.refusal.empty()) continue;
    if (incomplete == 0) first = text(file.report.name, ": ", file.first_incomplete);
    incomplete += file.incomplete;
    file.report.left_out.push_back(
        {file.incomplete, text("with no playthrough, time or position (first, ", file.first_incomplete, ')')});
  }
  if (loaded.keys.empty() && !may_be_none)
    fail(Fault::bad_input, "the telemetry has no ", incomplete > 0 ? text("complete rows (", first, ").") : "rows.");
  Telemetry telemetry{
      .axes = loaded.format.axes, .notices = loaded.notices, .seconds_per_unit = loaded.format.seconds_per_unit};
  if (incomplete > 0) {
    telemetry.notices.push_back(text("Left out ", counted(incomplete, "row"),
                                     " of telemetry with no playthrough, time or position (first, ", first, ")."));
  }
  const auto maker = std::make_shared<const TrackMaker>(std::move(loaded), telemetry);
  telemetry.for_each_track = [maker](const Telemetry::Visitor& visit) { maker->for_each_track(visit); };
  return telemetry;
}

}  // namespace playheat
