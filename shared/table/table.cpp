#include "table/table.h"

#include <algorithm>

#include "base/limits.h"
#include "table/cells.h"
#include "table/decimal_marks.h"

namespace playheat {

Table::Table(std::string_view text, const std::vector<std::string>& expected)
    : Table(text, find_layout(text, expected)) {}

Table::Table(std::string_view text, TableLayout layout) : columns_(std::move(layout.columns)) {
  if (text.size() > limits::kFileBytes) {
    fail(Fault::too_large, "the table is larger than ", grouped(limits::kFileBytes), " bytes.");
  }
  DecimalMarks marks;
  for (RowReader row(text, layout.separator); row.next();) {
    if (row.line() <= layout.header_line) continue;
    for (const std::string_view cell : row.cells_under(columns_.size())) {
      marks.see(cell);
      add_cell(unguarded(cell));
    }
    end_row(row.line());
  }
  doubtful_mark_ = marks.doubtful(layout.separator);
}

Table Table::with_optional_header(std::string_view text) {
  return {text, numbered_if_headless(find_layout(text, {}), 1)};
}

Table Table::only(std::span<const size_t> rows) const {
  Table part(columns_, doubtful_mark_);
  for (const size_t row : rows) {
    for (size_t column = 0; column < columns_.size(); ++column) part.add_cell(cell(row, column));
    part.end_row(line(row));
  }
  return part;
}

void Table::add_cell(std::string_view cell) {
  cells_ += cell;
  ends_.push_back(static_cast<uint32_t>(cells_.size()));
}

void Table::end_row(uint32_t line) {
  firsts_.push_back(static_cast<uint32_t>(ends_.size() - 1));
  lines_.push_back(line);
}

std::optional<size_t> Table::find(std::string_view name) const { return find_column(columns_, name); }

size_t Table::column(std::string_view name) const { return require_column(columns_, name); }

std::string_view Table::cell(size_t row, size_t column) const {
  const size_t at = firsts_[row] + column;
  return at < firsts_[row + 1] ? std::string_view(cells_).substr(ends_[at], ends_[at + 1] - ends_[at]) : "";
}

double Table::number(size_t row, size_t column) const {
  const std::string_view digits = cell(row, column);
  const auto value = parse_number(digits);
  if (!value) reject(row, column, "but must be a number.");
  if (could_be_thousands(digits, doubtful_mark_)) reject(row, column, kDoubtfulMark);
  return *value;
}

std::optional<double> Table::optional_number(size_t row, size_t column) const {
  return is_missing(cell(row, column)) ? std::nullopt : std::optional(number(row, column));
}

void Table::reject(size_t row, size_t column, std::string_view why) const {
  const std::string& name = columns_[column];
  fail(Fault::bad_input, "line ", line(row), ": ", parse_number(name) ? "column " : "",
       cell_is(name, cell(row, column)), ", ", why);
}

std::string cell_is(std::string_view column, std::string_view cell) {
  return text(column, " is ", cell.empty() ? "empty" : quoted_cell(cell));
}

std::optional<size_t> find_column(std::span<const std::string> columns, std::string_view name) {
  const std::string key = column_key(name);
  std::optional<size_t> found;
  for (size_t i = 0; i < columns.size(); ++i) {
    if (column_key(columns[i]) != key) continue;
    if (found) fail(Fault::bad_input, "two columns are called ", quoted_cell(name), ".");
    found = i;
  }
  return found;
}

size_t require_column(std::span<const std::string> columns, std::string_view name) {
  if (const auto found = find_column(columns, name)) return *found;
  fail(Fault::bad_input, "there is no column ", quoted_cell(name), ". The columns are ", quoted_list(columns), '.');
}

std::string quoted_cell(std::string_view cell) {
  size_t end = std::min<size_t>(cell.size(), 60);
  while (end > 0 && end < cell.size() && (cell[end] & 0xC0) == 0x80) --end;  // Not inside a character.
  std::string shown(cell.substr(0, end));
  // A NUL would end the whole message.
  std::ranges::replace_if(shown, [](char c) { return c == '\0' || c == '\n'; }, '?');
  return text('"', shown, end < cell.size() ? "..." : "", '"');
}

}  // namespace playheat
