#include "telemetry/read/row_parser.h"

#include <utility>

#include "table/cells.h"
#include "table/table.h"
#include "telemetry/read/clock_time.h"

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

}  // namespace

RowParser::RowParser(const LogFormat& format, LogSource source, RowStore& store)
    : format_(format), source_(std::move(source)), store_(store), names_(source_.header), cells_(names_.size()) {
  for (const auto& [name, value] : source_.constants) {
    if (find_column(names_, name)) continue;
    names_.push_back(name);
    cells_.push_back({value});
  }
  const ColumnNames& names = format.names;
  playthrough_ = format.of_study ? names.require(names_, "playthrough") : names.find(names_, "playthrough");
  if (!format.of_study) map_ = names.find(names_, "map");
  time_ = names.require(names_, "time");
  position_ = {names.require(names_, "x"), names.require(names_, "y"), names.require(names_, "z")};
  alive_ = names.find(names_, "alive");
  for (const auto* list : {&format.actions, &format.states}) {
    for (const std::string& name : *list) {
      values_.push_back(format.guessed ? names.find(names_, name) : names.require(names_, name));
    }
  }
}

std::vector<ReadAs> RowParser::reads() const {
  std::vector<ReadAs> reads(cells_.size(), ReadAs::nothing);
  const auto mark = [&](ReadAs read, const std::vector<std::optional<size_t>>& columns) {
    for (const auto column : columns) {
      if (column) reads[*column] = read;
    }
  };
  mark(ReadAs::number, {time_, position_[0], position_[1], position_[2], alive_});
  mark(ReadAs::number, values_);
  mark(ReadAs::words, {playthrough_, map_});
  return reads;
}

std::string RowParser::about(size_t column) const {
  const Cell& cell = cells_[column];
  return text(source_.row_noun, ' ', row_, ": ",
              cell_is(names_[column], cell.number ? shortest(*cell.number) : cell.words));
}

void RowParser::reject(size_t column, std::string_view why) const { fail(Fault::bad_input, about(column), ", ", why); }

void RowParser::leave_out(size_t column) {
  if (incomplete_.count++ == 0) incomplete_.first = about(column);
}

std::optional<double> RowParser::number_at(size_t column) {
  const Cell& cell = cells_[column];
  if (cell.number) return cell.number;
  const auto number = parse_number(cell.words);
  if (!number || cell.words.size() < 3) return number;
  marks_.see(cell.words);
  if (doubtful_point_.empty() && could_be_thousands(cell.words, '.')) doubtful_point_ = about(column);
  if (doubtful_comma_.empty() && could_be_thousands(cell.words, ',')) doubtful_comma_ = about(column);
  return number;
}

std::optional<double> RowParser::time_at(size_t column) {
  if (const auto number = number_at(column)) {
    return if_below(format_.seconds_per_unit ? *number * *format_.seconds_per_unit : seconds_by_size(*number),
                    kLargestValue);
  }
  const std::string_view words = cells_[column].words;
  if (const auto time = parse_clock_time(words)) return time;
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

/// False if the row's playthrough is not wanted.
bool RowParser::choose_track() {
  const auto name_at = [&](size_t column) { return plain_id(unguarded(trimmed(cells_[column].words))); };
  const std::string_view playthrough = playthrough_ ? name_at(*playthrough_) : source_.name;
  const std::string_view map = map_ ? name_at(*map_) : "";
  if (playthrough.empty()) {
    leave_out(*playthrough_);
    return false;
  }
  if (playthrough != key_.playthrough || map != key_.map) {
    key_.playthrough = playthrough;
    key_.map = map;
    skipping_ = format_.skips && format_.skips(key_.playthrough);
  }
  return !skipping_;
}

void RowParser::add_row(uint64_t number) {
  row_ = number;
  if (!choose_track()) return;
  const auto time = time_at(time_);
  if (!time) return leave_out(time_);
  Sighting sighting{*time, {}};
  for (int axis = 0; axis < 3; ++axis) {
    const size_t column = position_[axis];
    const auto coordinate = number_at(column);
    if (!coordinate && !has_no_value(cells_[column].words)) reject(column, "but must be a number.");
    if (!coordinate || !if_below(*coordinate, kLargestValue)) return leave_out(column);
    sighting.position[axis] = *coordinate + 0.0;
  }
  batch_.rows.sightings.push_back(sighting);
  batch_.rows.values.push_back(value_at(alive_, true) == 0 ? 0 : 1);
  for (const auto column : values_) batch_.rows.values.push_back(value_at(column, !format_.guessed) + 0.0F);
  if (batch_.stretches.empty() || batch_.stretches.back().first != key_) batch_.stretches.emplace_back(key_, 0);
  ++batch_.stretches.back().second;
  if (batch_.rows.sightings.size() == kRowsPerBatch) store_.add(std::exchange(batch_, {}));
}

void RowParser::add_row(const RowReader& row) {
  const size_t width = source_.header.size();
  const auto words = row.cells_under(width);
  // Files joined end to end repeat their header.
  if (std::ranges::equal(words, source_.header)) return;
  for (size_t column = 0; column < width; ++column)
    cells_[column].words = column < words.size() ? std::string_view(words[column]) : "";
  add_row(row.line());
}

IncompleteRows RowParser::finish(char separator) {
  const char mark = marks_.doubtful(separator);
  const std::string& doubtful = mark == '.' ? doubtful_point_ : doubtful_comma_;
  if (mark != '\0' && !doubtful.empty()) fail(Fault::bad_input, doubtful, ", ", kDoubtfulMark);
  store_.add(std::exchange(batch_, {}));
  return incomplete_;
}

}  // namespace playheat
