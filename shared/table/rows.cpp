#include "table/rows.h"

#include <algorithm>
#include <tuple>

#include "base/error.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr size_t kRowsSearched = 50;
constexpr size_t kBytesSearched = 1 << 20;

struct Candidate {
  size_t expected_names = 0;
  size_t filled = 0;
  TableLayout layout;
};

Candidate best_header(std::string_view text, char separator, std::span<const std::string> expected) {
  std::vector<Candidate> rows;
  for (RowReader reader(text, separator); rows.size() < kRowsSearched && reader.next();) {
    Candidate row{
        .layout = {separator, reader.line(), {reader.cells().begin(), reader.cells().end()}, reader.cells().size()}};
    std::vector<std::string> keys;
    for (const std::string_view cell : reader.cells()) {
      if (!cell.empty()) keys.push_back(column_key(cell));
    }
    row.filled = keys.size();
    for (const std::string& name : expected) row.expected_names += std::ranges::count(keys, column_key(name)) > 0;
    rows.push_back(std::move(row));
  }
  if (rows.empty()) return {};
  const Candidate& named = *std::ranges::max_element(rows, {}, &Candidate::expected_names);
  if (named.expected_names > 0) return named;
  const size_t usual = rows[rows.size() / 2].filled;
  return *std::ranges::find_if(rows, [&](const Candidate& row) { return row.filled >= usual; });
}

}  // namespace

RowReader::RowReader(std::string_view text, char separator, uint32_t first_line)
    : left_(text), separator_(separator), next_line_(first_line) {}

bool RowReader::take_line_end() {
  if (!left_.starts_with('\n') && !left_.starts_with('\r')) return false;
  left_.remove_prefix(left_.starts_with("\r\n") ? 2 : 1);
  ++next_line_;
  return true;
}

inline std::string_view RowReader::take_up_to_separator() {
  size_t end = 0;
  while (end < left_.size() && left_[end] != separator_ && left_[end] != '\n' && left_[end] != '\r') ++end;
  const std::string_view words = left_.substr(0, end);
  left_.remove_prefix(end);
  return words;
}

std::string_view RowReader::take_quoted_cell() {
  std::string& cell = unquoted_.emplace_back();
  left_.remove_prefix(1);
  for (unclosed_ = true; unclosed_ && !left_.empty();) {
    if (take_line_end()) {
      cell += '\n';
      continue;
    }
    const bool doubled = left_.starts_with("\"\"");
    unclosed_ = doubled || left_.front() != '"';
    if (unclosed_) cell += left_.front();
    left_.remove_prefix(doubled ? 2 : 1);
  }
  return cell += take_up_to_separator();
}

inline std::string_view RowReader::take_cell() {
  while (left_.starts_with(' ')) left_.remove_prefix(1);
  const std::string_view cell = left_.starts_with('"') ? take_quoted_cell() : take_up_to_separator();
  return cell.empty() || (cell.front() > ' ' && cell.back() > ' ') ? cell : trimmed(cell);
}

bool RowReader::next() {
  while (!left_.empty()) {
    // On any line, since files may be joined end to end.
    if (left_.starts_with("\xEF\xBB\xBF")) left_.remove_prefix(3);
    line_ = next_line_;
    cells_.clear();
    unquoted_.clear();
    for (;; left_.remove_prefix(1)) {
      cells_.push_back(take_cell());
      if (!left_.starts_with(separator_)) break;
    }
    take_line_end();
    if (!std::ranges::all_of(cells_, &std::string_view::empty)) return true;
  }
  return false;
}

std::span<const std::string_view> RowReader::cells_under(size_t columns) const {
  if (unclosed_) fail(Fault::bad_input, "line ", line_, ": a quote is opened and never closed.");
  std::span<const std::string_view> filled = cells_;
  while (filled.back().empty()) filled = filled.first(filled.size() - 1);
  if (filled.size() > columns) {
    fail(Fault::bad_input, "line ", line_, ": there are ", counted(filled.size(), "cell"), " under ",
         counted(columns, "column"), ". Put quotes around any value that contains the separator.");
  }
  return filled;
}

TableLayout find_layout(std::string_view text, std::span<const std::string> expected) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    fail(Fault::bad_input, "the table is saved as UTF-16. Save it as CSV in UTF-8.");
  }
  Candidate best;
  // Commas come last, as they also turn up as decimal marks beside the other separators.
  for (const char separator : {'\t', ';', '|', ','}) {
    Candidate header = best_header(text.substr(0, kBytesSearched), separator, expected);
    const bool splits = header.filled > 1, best_splits = best.filled > 1;
    const bool better = std::tie(header.expected_names, splits) > std::tie(best.expected_names, best_splits);
    if (better || best.filled == 0) best = std::move(header);
  }
  if (best.filled == 0) fail(Fault::bad_input, "the table is empty.");
  while (best.layout.columns.back().empty()) best.layout.columns.pop_back();
  return best.layout;
}

TableLayout numbered_if_headless(TableLayout layout, size_t numbers) {
  const auto is_number = [](const std::string& cell) { return parse_number(cell).has_value(); };
  if (static_cast<size_t>(std::ranges::count_if(layout.columns, is_number)) < numbers) return layout;
  --layout.header_line;
  layout.columns.resize(layout.width);
  for (size_t i = 0; i < layout.width; ++i) layout.columns[i] = std::to_string(i + 1);
  return layout;
}

}  // namespace playheat
