#include "telemetry/read/row_parser.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "table/cells.h"
#include "table/table.h"
#include "telemetry/read/clock_time.h"
#include "telemetry/read/event_words.h"

namespace playheat {
namespace {

constexpr size_t kRowsPerBatch = 16'384;
constexpr float kMissingValue = std::numeric_limits<float>::quiet_NaN();
/// Engines write the largest float for "nowhere".
constexpr double kLargestValue = 1e12;

bool has_no_value(std::string_view words) {
  if (is_missing(words)) return true;
  const std::string lower = lower_case(words.substr(words.find_first_of("+-") == 0 ? 1 : 0));
  return lower == "inf" || lower == "infinity" || lower.starts_with("nan(") || lower == "nan";
}

std::optional<double> if_below(double value, double limit) {
  return std::abs(value) < limit ? std::optional(value) : std::nullopt;
}

/// Seventeen digits, as Python and JavaScript print them, are slow to convert and say no more than the first fifteen.
std::string_view without_idle_digits(std::string_view words) {
  if (words.size() <= 15) return words;
  const size_t mark = words.find_last_not_of("0123456789");
  return mark < 7 && words[mark] == '.' ? words.substr(0, 15) : words;
}

/// What a player's team or state says of them.
RowState state_in(std::string_view words) {
  if (words.size() < 4 || std::string_view("sSoOdD").find(words[0]) == std::string_view::npos) return RowState::alive;
  const std::string word = lower_case(words);
  if (word == "spec" || word.starts_with("spectat") || word.starts_with("observ")) return RowState::spectator;
  return word == "dead" ? RowState::dead : RowState::alive;
}

}  // namespace

RowParser::RowParser(const LogFormat& format, LogSource source, RowStore& store, WordLists& words, LogFile& file)
    : format_(format),
      source_(std::move(source)),
      store_(store),
      words_(words),
      file_(file),
      extras_(format.extras.size()) {
  file_.report.columns = source_.header;
  find_columns();
  const std::string time = column_key(names_[time_]);
  const bool ticks = time_ != format.names.find(names_, "time");
  file_.seconds_per_unit = format.seconds_per_unit;
  if (!file_.seconds_per_unit && (time.ends_with("_ms") || time == "timems")) file_.seconds_per_unit = 1e-3;
  if (!file_.seconds_per_unit) file_.clock = ticks ? Clock::ticks : Clock::whole_numbers;
}

void RowParser::find_columns() {
  names_ = source_.header;
  cells_.assign(names_.size(), {});
  for (const auto& [name, value] : source_.constants) {
    if (find_column(names_, name)) continue;
    names_.push_back(name);
    cells_.push_back({value});
  }
  const ColumnNames& names = format_.names;
  const auto find = [&](std::string_view name) { return names.find(names_, name); };
  const auto time = time_column(format_, names_);
  for (const std::string name : {"time", "x", "y", "z"}) {
    if (name == "time" ? !time : !find(name)) file_.report.missing.push_back(name);
  }
  playthrough_ = playthrough_columns(names, names_);
  if (format_.of_study && playthrough_.empty()) names.require(names_, "playthrough");
  time_ = time ? *time : names.require(names_, "time");
  position_ = {names.require(names_, "x"), names.require(names_, "y"), names.require(names_, "z")};
  if (!format_.of_study) {
    map_ = find("map");
    ids_.resize(kIdColumns.size());
    std::ranges::transform(kIdColumns, ids_.begin(), find);
    if (std::ranges::count(ids_, std::optional<size_t>()) == std::ssize(ids_)) ids_.clear();
  }
  alive_ = find("alive");
  dead_ = alive_ ? std::nullopt : find("dead");
  health_ = alive_ || dead_ ? std::nullopt : find("health");
  spectator_ = find("spectator");
  roles_.clear();
  for (const char* name : {"team", "team_name", "side", "role", "state", "status", "player_state"}) {
    if (const auto column = find(name)) roles_.push_back(*column);
  }
  event_ = find("event");
  if (event_ && std::ranges::count(format_.extras, column_key(names.ours_for(names_, *event_))) == 0) event_.reset();
  values_.clear();
  for (const std::string& name : format_.actions) values_.push_back(event_ ? find(name) : names.require(names_, name));
  for (const std::string& name : format_.states) values_.emplace_back(names.require(names_, name));
  for (size_t i = 0; i < extras_.size(); ++i) extras_[i].column = find(format_.extras[i]);
}

std::vector<ReadAs> RowParser::reads() const {
  std::vector<ReadAs> reads(cells_.size(), ReadAs::nothing);
  const auto mark = [&](ReadAs read, const auto& columns) {
    for (const std::optional<size_t> column : columns) {
      if (column) reads[*column] = read;
    }
  };
  for (const Extra& extra : extras_) mark(ReadAs::extra, std::array{extra.column});
  mark(ReadAs::extra, roles_);
  mark(ReadAs::extra, std::array{dead_, health_, spectator_});
  mark(ReadAs::number, std::array{time_, position_[0], position_[1], position_[2]});
  mark(ReadAs::number, std::array{alive_});
  mark(ReadAs::number, values_);
  mark(ReadAs::words, playthrough_);
  mark(ReadAs::words, ids_);
  mark(ReadAs::words, std::array{map_});
  return reads;
}

std::string RowParser::about(size_t column) const {
  const Cell& cell = cells_[column];
  return text(source_.row_noun, ' ', row_, ": ",
              cell_is(names_[column], cell.number ? shortest(*cell.number) : cell.words));
}

void RowParser::reject(size_t column, std::string_view why) const { fail(Fault::bad_input, about(column), ", ", why); }

void RowParser::leave_out(size_t column) {
  if (file_.incomplete++ == 0) file_.first_incomplete = about(column);
}

std::optional<double> RowParser::number_at(size_t column) {
  const Cell& cell = cells_[column];
  if (cell.number) return cell.number;
  if (cell.words.size() == 1 && cell.words[0] >= '0' && cell.words[0] <= '9') return cell.words[0] - '0';
  const auto number = parse_number(without_idle_digits(cell.words));
  if (!number || cell.words.size() < 3) return number;
  marks_.see(cell.words);
  if (cell.words.size() < 5 || cell.words[cell.words.size() - 4] >= '0') return number;
  if (doubtful_point_.empty() && could_be_thousands(cell.words, '.')) doubtful_point_ = about(column);
  if (doubtful_comma_.empty() && could_be_thousands(cell.words, ',')) doubtful_comma_ = about(column);
  return number;
}

std::optional<double> RowParser::time_at(size_t column) {
  if (const auto number = number_at(column)) {
    const bool is_count = *number == std::floor(*number) && *number < 1e9;
    if (file_.clock == Clock::whole_numbers && !is_count) file_.clock = Clock::seconds;
    return if_below(file_.seconds_per_unit ? *number * *file_.seconds_per_unit : seconds_by_size(*number),
                    kLargestValue);
  }
  const std::string_view words = cells_[column].words;
  if (const auto time = parse_clock_time(words)) {
    file_.clock = Clock::seconds;
    return time;
  }
  if (!has_no_value(words)) reject(column, "but must be seconds, or a timestamp such as 2024-05-31 14:30:05.2.");
  return std::nullopt;
}

float RowParser::value_at(std::optional<size_t> column, bool strict) {
  if (!column) return kMissingValue;
  if (const auto number = number_at(*column))
    return static_cast<float>(if_below(*number, kLargestValue).value_or(kMissingValue));
  const std::string_view words = cells_[*column].words;
  if (const auto truth = parse_truth(words)) return *truth ? 1 : 0;
  if (strict && !has_no_value(words)) reject(*column, "but must be a number, true or false.");
  return kMissingValue;
}

float RowParser::extra_at(size_t extra) {
  auto& [column, known, free_text] = extras_[extra];
  if (!column) return kMissingValue;
  const Cell& cell = cells_[*column];
  if (!cell.number && cell.words.empty()) return kMissingValue;
  if (const auto word = known.find(cell.words); !cell.number && word != known.end()) return word->second;
  if (const auto number = format_.guessed || cell.number ? number_at(*column) : parse_number(cell.words))
    return static_cast<float>(if_below(*number + 0.0, kLargestValue).value_or(kMissingValue));
  const auto word = free_text ? std::nullopt : words_.number_of(extra, unguarded(cell.words));
  free_text = !word;
  if (free_text) known.clear();
  return word ? known.emplace(cell.words, word_value(*word)).first->second : kMissingValue;
}

RowState RowParser::row_state() {
  RowState state = value_at(spectator_, false) == 1 ? RowState::spectator : RowState::alive;
  for (const size_t column : roles_) state = std::max(state, state_in(cells_[column].words));
  if (state != RowState::alive) return state;
  if (value_at(alive_, true) == 0 || value_at(dead_, false) == 1) return RowState::dead;
  return value_at(health_, false) <= 0 ? RowState::without_health : RowState::alive;
}

/// False if the row's playthrough is not wanted.
bool RowParser::choose_track() {
  const auto name_at = [&](std::optional<size_t> column) {
    return column ? plain_id(unguarded(trimmed(cells_[*column].words))) : "";
  };
  auto& [playthrough, map, ids] = next_key_;
  playthrough = playthrough_.empty() ? source_.name : name_at(playthrough_[0]);
  if (playthrough.empty()) {
    leave_out(playthrough_[0]);
    return false;
  }
  for (size_t i = 1; i < playthrough_.size(); ++i) (playthrough += '/') += name_at(playthrough_[i]);
  if (!format_.of_study) map = name_at(map_);
  ids.clear();
  for (const auto column : ids_) (ids += name_at(column)) += TrackKey::kIdEnd;
  if (next_key_ != key_) {
    std::swap(key_, next_key_);
    skipping_ = format_.skips && format_.skips(key_.playthrough);
  }
  return !skipping_;
}

void RowParser::add_row(uint64_t number) {
  row_ = number;
  ++file_.report.rows;
  if (!choose_track()) return;
  const auto time = time_at(time_);
  if (!time) return leave_out(time_);
  Sighting sighting{*time, {}};
  for (int axis = 0; axis < 3; ++axis) {
    const size_t column = position_[axis];
    const auto coordinate = number_at(column);
    if (!coordinate && !has_no_value(cells_[column].words)) reject(column, "but must be a number.");
    if (!coordinate || !if_below(*coordinate, kLargestValue)) {
      if (!event_ || events_in(cells_[*event_].words).empty()) return leave_out(column);
      sighting.position.x = kNowhere;
      break;
    }
    sighting.position[axis] = *coordinate + 0.0;
  }
  const RowMark mark{source_.number, row_state()};
  file_.spectators += mark.state == RowState::spectator;
  file_.without_health += mark.state == RowState::without_health;
  file_.at_origin += mark.state != RowState::spectator && is_origin(sighting.position);
  batch_.rows.sightings.push_back(sighting);
  batch_.rows.values.push_back(mark.value());
  for (const auto column : values_) batch_.rows.values.push_back(value_at(column, true) + 0.0F);
  for (size_t extra = 0; extra < extras_.size(); ++extra) batch_.rows.values.push_back(extra_at(extra));
  if (batch_.stretches.empty() || batch_.stretches.back().first != key_) batch_.stretches.emplace_back(key_, 0);
  ++batch_.stretches.back().second;
  if (batch_.rows.size() == kRowsPerBatch) store_.add(std::exchange(batch_, {}));
}

/// Files joined end to end repeat their header, perhaps with other columns. True if `row` is one.
bool RowParser::follow_header(std::span<const std::string_view> row) {
  std::vector<std::string> header(row.begin(), row.end());
  const auto has = [&](size_t column) {
    return std::ranges::count(header, column_key(names_[column]), column_key) > 0;
  };
  if (parse_number(names_[time_]) || !std::ranges::all_of(position_, has)) return false;
  while (header.back().empty()) header.pop_back();
  if (header == source_.header) return true;
  source_.header = std::move(header);
  find_columns();
  return true;
}

void RowParser::add_row(const RowReader& row) {
  const std::span<const std::string_view> all = row.cells();
  const bool has_number = position_[0] < all.size() && !all[position_[0]].empty() && all[position_[0]][0] <= '9';
  if (!has_number && within(text("line ", row.line()), [&] { return follow_header(all); })) return;
  const size_t width = source_.header.size();
  const auto words = row.cells_under(width);
  // So do their titles and comments.
  if (words.size() == 1) {
    row_ = row.line();
    ++file_.report.rows;
    cells_[position_[0]] = {};
    return leave_out(position_[0]);
  }
  for (size_t column = 0; column < width; ++column) cells_[column].words = column < words.size() ? words[column] : "";
  add_row(row.line());
}

void RowParser::finish(char separator) {
  const char mark = marks_.doubtful(separator);
  const std::string& doubtful = mark == '.' ? doubtful_point_ : doubtful_comma_;
  if (mark != '\0' && !doubtful.empty()) fail(Fault::bad_input, doubtful, ", ", kDoubtfulMark);
  store_.add(std::exchange(batch_, {}));
}

}  // namespace playheat
