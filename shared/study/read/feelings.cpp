#include <unordered_map>

#include "base/lists.h"
#include "study/files/text_file.h"
#include "study/read/ratings.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// Above 0 if liked. Numbers as written are added to `numbers`.
double feeling_at(const Table& table, size_t row, size_t column, const Description& description,
                  std::vector<double>& numbers) {
  const std::string_view cell = table.cell(row, column);
  const std::vector<std::string>& order = description.feeling.order;
  const auto listed = std::ranges::find(order, column_key(plain_id(cell)), column_key);
  if (listed != order.end()) return static_cast<double>(2 * (listed - order.begin()) + 1 - std::ssize(order));
  if (is_missing(cell)) return 0;
  if (order.empty() && parse_number(cell)) {
    const double lead = numbers.emplace_back(table.number(row, column)) - description.feeling_neutral.value_or(0);
    return description.feeling.lower_is_better.value_or(false) ? -lead : lead;
  }
  if (const auto verdict = verdict_in(cell); verdict && order.empty()) return 2 * *verdict - 1;
  table.reject(
      row, column,
      R"(but must be a number, like or dislike. For other words, list them all from worst to best under "feeling_order" in study.json.)");
}

/// Stars, or ones and zeros, would otherwise all be taken for likes.
void check_scale(const std::vector<double>& scale, bool in_logs) {
  if (scale.empty() || scale.front() < 0) return;
  const bool has_zero = scale.front() == 0;
  if (scale.size() - (in_logs && has_zero ? 1 : 0) < 2) return;
  fail(Fault::bad_input, "the feelings run from ", scale.front(), " to ", scale.back(),
       ", so none is a dislike. Give the value that is neither liked nor disliked in study.json, as in ",
       R"("feeling_neutral": )", (scale.front() + scale.back()) / 2, ", or 0 if they are all likes.");
}

/// One player's 2 may be another's 1.
void scale_to_strongest(Study& study) {
  std::map<std::optional<uint32_t>, float> strongest;
  for (const Playthrough& one : study.playthroughs) {
    for (const Feeling& feeling : one.feelings)
      strongest[one.player] = std::max(strongest[one.player], std::abs(feeling.value));
  }
  for (Playthrough& one : study.playthroughs) {
    for (Feeling& feeling : one.feelings) feeling.value /= strongest[one.player];
    one.feelings = distinct(std::move(one.feelings));
  }
}

}  // namespace

void read_feelings(const FileSource& files, const FilePath& file, const Description& description, const Roster& roster,
                   Study& study) {
  const bool in_logs = file.empty();
  const ColumnNames& names = description.log.names;
  std::unordered_map<std::string_view, Playthrough*> by_id;
  for (Playthrough& playthrough : study.playthroughs) by_id.emplace(playthrough.id, &playthrough);
  size_t known = 0, unknown = 0;
  std::string first_unknown;
  std::vector<double> numbers;
  const auto read = [&](const Table& table) {
    const std::vector<std::string>& columns = table.columns();
    const size_t id = names.require(columns, "playthrough"), time = names.require(columns, "time"),
                 feeling = names.require(columns, "feeling");
    const std::optional<size_t> note = names.find(columns, "note");
    for (size_t row = 0; row < table.size(); ++row) {
      const double value = feeling_at(table, row, feeling, description, numbers);
      const std::string name(plain_id(table.cell(row, id)));
      if (value == 0 || roster.set_aside.contains(name)) continue;
      const auto playthrough = by_id.find(name);
      if (playthrough == by_id.end()) {
        if (unknown++ == 0) first_unknown = text("line ", table.line(row), ": ", cell_is(columns[id], name));
        continue;
      }
      const std::optional<double> seconds = study.telemetry.seconds_of(table.cell(row, time));
      if (!seconds) table.reject(row, time, "but must be a time, written as in the telemetry.");
      playthrough->second->feelings.push_back({*seconds, static_cast<float>(std::clamp(value, -1e9, 1e9)),
                                               std::string(note ? unguarded(table.cell(row, *note)) : "")});
      ++known;
    }
    if (known == 0 && unknown > 0 && !in_logs)
      fail(Fault::bad_input, first_unknown, ", which is not a playthrough with telemetry.");
    if (!description.feeling_neutral) check_scale(numbers = distinct(std::move(numbers)), in_logs);
  };
  if (in_logs) {
    for (const TableFile& log : roster.feelings) within(log.file.string(), [&] { read(log.table); });
  } else {
    within(file.string(), [&] { read(read_table(files, file, names.spellings({"playthrough", "time", "feeling"}))); });
  }
  scale_to_strongest(study);
  if (unknown == 0) return;
  study.notices.push_back(text("Left out ", counted(unknown, "marked moment"),
                               " of a playthrough that is unknown or was left out (first, ", first_unknown, ")."));
}

}  // namespace playheat
