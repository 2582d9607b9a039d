#include "study/files/text_file.h"

#include "base/limits.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr unsigned kPieceBytes = 1U << 20U;

void check_size(std::string_view contents) {
  if (contents.size() > limits::kFileBytes)
    fail(Fault::too_large, "it holds more than the limit of ", grouped(limits::kFileBytes), " bytes.");
}

std::string as_csv(const ParquetFile& parquet) {
  std::vector<Cell> cells;
  cells.reserve(parquet.columns.size());
  for (const std::string& name : parquet.columns) cells.push_back({name});
  std::string csv;
  const auto add_row = [&](uint64_t /*number*/) {
    for (const Cell& cell : cells) csv += text(text_cell(cell.words), ',');
    csv.back() = '\n';
    check_size(csv);
  };
  add_row(0);
  parquet.for_each_row(std::vector(cells.size(), ReadAs::words), cells, add_row);
  return csv;
}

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
    if (buffer_.size() > kPieceBytes) {
      fail(Fault::too_large, "line ", line, ": the row is longer than the limit of ", grouped(kPieceBytes),
           " bytes. A quote may be opened and never closed.");
    }
    if (line > limits::kTelemetryRows)
      fail(Fault::too_large, "it has more than the limit of ", grouped(limits::kTelemetryRows), " lines.");
  }
}

Table read_table(const FileSource& files, const FilePath& file, const std::vector<std::string>& expected) {
  if (const auto entry = files.find(file); !entry || entry->is_folder)
    fail(Fault::bad_input, "this table must be a single file.");
  const auto parquet = files.open_parquet(file);
  return {parquet ? as_csv(*parquet) : TextFile(files, file).whole(), expected};
}

}  // namespace playheat
