#include "study/files/text_file.h"

#include "base/limits.h"
#include "study/files/json_lines.h"
#include "study/files/table_files.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr unsigned kPieceBytes = 1U << 20U;

void check_size(std::string_view contents) {
  if (contents.size() > limits::kFileBytes)
    fail(Fault::too_large, "it holds more than the limit of ", grouped(limits::kFileBytes), " bytes.");
}

Table delimited_table(std::string_view contents, const std::vector<std::string>& expected) {
  Table table(contents, expected);
  const auto is_expected = [&](const std::string& name) { return table.find(name).has_value(); };
  const auto is_number = [](const std::string& cell) { return parse_number(cell).has_value(); };
  if (std::ranges::any_of(table.columns(), is_number) && std::ranges::none_of(expected, is_expected))
    fail(Fault::bad_input, kNoHeader, '.');
  return table;
}

/// Collects the rows of files that may differ in their columns, as one CSV.
class JoinedParts {
 public:
  void add(const FileSource& files, const FilePath& file, const FilePath& below,
           const std::vector<std::string>& expected) {
    std::vector<Cell> cells;
    std::vector<size_t> places;
    const auto constants = partition_values(below);
    const auto start = [&](std::span<const std::string> header) {
      cells.resize(header.size());
      for (const std::string& name : header) places.push_back(place_of(name));
      for (const auto& [name, value] : constants) {
        cells.push_back({value});
        places.push_back(place_of(name));
      }
    };
    const auto add_row = [&](uint64_t /*number*/) {
      std::vector<std::string> row(columns_.size());
      for (size_t i = 0; i < cells.size(); ++i) row[places[i]] = text_cell(cells[i].words);
      (rows_ += joined(row, "\t")) += '\n';
      check_size(rows_);
    };
    std::unique_ptr<RecordFile> records = files.open_parquet(file);
    if (!records && is_json_lines(TextFile(files, file).start())) records = open_json_lines(files, file);
    if (records) {
      start(records->columns);
      return records->for_each_row(std::vector(cells.size(), ReadAs::words), cells, add_row);
    }
    const Table table = delimited_table(TextFile(files, file).whole(), expected);
    start(table.columns());
    for (size_t row = 0; row < table.size(); ++row) {
      for (size_t column = 0; column < table.columns().size(); ++column) cells[column].words = table.cell(row, column);
      add_row(row);
    }
  }

  std::string csv() const {
    std::vector<std::string> header(columns_.size());
    std::ranges::transform(columns_, header.begin(), text_cell);
    return text(joined(header, "\t"), '\n', rows_);
  }

 private:
  size_t place_of(const std::string& name) {
    if (const auto place = find_column(columns_, name)) return *place;
    columns_.push_back(name);
    return columns_.size() - 1;
  }

  std::vector<std::string> columns_;
  std::string rows_;
};

}  // namespace

void TextFile::read_more() {
  const size_t before = buffer_.size();
  buffer_.resize(before + kPieceBytes);
  const size_t count = stream_(std::span(buffer_).subspan(before));
  buffer_.resize(before + count);
  ended_ = count < kPieceBytes;
}

std::string TextFile::whole() {
  for (; !ended_; read_more()) check_size(buffer_);
  return std::move(buffer_);
}

void TextFile::for_each_row(const TableLayout& layout, const std::function<void(const RowReader&)>& visit) {
  for (uint32_t line = 1;; read_more()) {
    // Whole lines only. A carriage return at the very end may be half of a line end.
    const size_t end =
        ended_ ? buffer_.size() : buffer_.find_last_of("\r\n", buffer_.size() - (buffer_.ends_with('\r') ? 2 : 1)) + 1;
    RowReader row(std::string_view(buffer_).substr(0, end), layout.separator, line);
    size_t read = 0;
    for (bool more = true; more;) {
      more = row.next();
      // A row whose quote is still open is read again with the next piece.
      if (row.unclosed() && !ended_) break;
      if (more && row.line() > layout.header_line) visit(row);
      read = end - row.rest().size();
      line = row.next_line();
    }
    buffer_.erase(0, read);
    if (ended_) return;
    check_limits(line);
  }
}

void TextFile::for_each_line(const std::function<void(std::string_view, uint64_t)>& visit) {
  for (uint64_t line = 1;; read_more()) {
    std::string_view left = buffer_;
    for (size_t end = left.find('\n'); end != std::string_view::npos; end = left.find('\n')) {
      visit(left.substr(0, end), line++);
      left.remove_prefix(end + 1);
    }
    if (ended_) return visit(left, line);
    buffer_.erase(0, buffer_.size() - left.size());
    check_limits(line);
  }
}

void TextFile::check_limits(uint64_t line) const {
  if (buffer_.size() > kPieceBytes) {
    fail(Fault::too_large, "line ", line, ": the row is longer than the limit of ", grouped(kPieceBytes),
         " bytes. A quote may be opened and never closed, or the rows may not be on lines of their own.");
  }
  if (line > limits::kTelemetryRows)
    fail(Fault::too_large, "it has more than the limit of ", grouped(limits::kTelemetryRows), " lines.");
}

Table read_table(const FileSource& files, const FilePath& file, const std::vector<std::string>& expected) {
  JoinedParts parts;
  if (const auto entry = files.find(file); entry && entry->is_folder) {
    for (const FilePath& part : list_tables(files, {&file, 1}).tables) {
      const FilePath below = part.lexically_relative(file);
      within(below.string(), [&] { parts.add(files, part, below, expected); });
    }
  } else if (files.open_parquet(file) || is_json_lines(TextFile(files, file).start())) {
    parts.add(files, file, {}, expected);
  } else {
    return delimited_table(TextFile(files, file).whole(), expected);
  }
  return {parts.csv(), expected};
}

}  // namespace playheat
