#include <cstdio>

#include "base/error.h"
#include "study/disk_files.h"
#include "study/duck.h"
#include "table/cells.h"

namespace playheat::cli {
namespace {

bool is_number_type(duckdb_type type) {
  return (type >= DUCKDB_TYPE_BOOLEAN && type <= DUCKDB_TYPE_DOUBLE) || type == DUCKDB_TYPE_DECIMAL ||
         type == DUCKDB_TYPE_HUGEINT;
}

bool is_time_type(duckdb_type type) {
  return type == DUCKDB_TYPE_TIMESTAMP || type == DUCKDB_TYPE_TIMESTAMP_TZ || type == DUCKDB_TYPE_TIMESTAMP_S ||
         type == DUCKDB_TYPE_TIMESTAMP_MS || type == DUCKDB_TYPE_TIMESTAMP_NS;
}

/// One column of one chunk: doubles or strings.
struct ChunkColumn {
  bool numbers;
  void* data;
  uint64_t* validity;

  Cell at(idx_t row) const {
    if (validity && (validity[row / 64] >> (row % 64) & 1U) == 0) return {};
    if (numbers) return {.number = static_cast<const double*>(data)[row]};
    const duckdb_string_t& words = static_cast<const duckdb_string_t*>(data)[row];
    const char* letters = duckdb_string_is_inlined(words) ? words.value.inlined.inlined : words.value.pointer.ptr;
    return {trimmed({letters, words.value.inlined.length})};
  }
};

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

class DuckParquet : public RecordFile {
 public:
  explicit DuckParquet(File stream) : stream_(std::move(stream)) {
    DuckQuery header("SELECT * FROM read_parquet(?, binary_as_string = true) LIMIT 0", path());
    for (size_t column = 0; column < header.column_count(); ++column) {
      columns.push_back(header.column_name(column));
      seconds_per_unit.push_back(is_time_type(types_.emplace_back(header.column_type(column))) ? std::optional(1.0)
                                                                                               : std::nullopt);
    }
  }

  void for_each_row(std::span<const ReadAs> reads, std::span<Cell> cells,
                    const std::function<void(uint64_t)>& visit) const override {
    std::vector<size_t> read;
    std::vector<std::string> expressions;
    for (size_t column = 0; column < columns.size(); ++column) {
      if (reads[column] == ReadAs::nothing) continue;
      read.push_back(column);
      expressions.push_back(expression(column, reads[column]));
    }
    DuckQuery query(text("SELECT ", joined(expressions), " FROM read_parquet(?, binary_as_string = true)"), path());
    uint64_t number = 0;
    query.for_each_chunk([&](duckdb_data_chunk chunk) {
      std::vector<ChunkColumn> values;
      for (size_t i = 0; i < read.size(); ++i) {
        duckdb_vector vector = duckdb_data_chunk_get_vector(chunk, i);
        values.push_back({query.column_type(i) == DUCKDB_TYPE_DOUBLE, duckdb_vector_get_data(vector),
                          duckdb_vector_get_validity(vector)});
      }
      for (idx_t row = 0, rows = duckdb_data_chunk_get_size(chunk); row < rows; ++row) {
        for (size_t i = 0; i < read.size(); ++i) cells[read[i]] = values[i].at(row);
        visit(++number);
      }
    });
  }

 private:
  /// DuckDB would take brackets in a name for a pattern, and some names for addresses. It gets the open file instead.
  std::string path() const { return text("/dev/fd/", fileno(stream_.get())); }

  std::string expression(size_t column, ReadAs read) const {
    const std::string position = text('#', column + 1);
    if (read != ReadAs::words && is_time_type(types_[column])) return text("epoch_us(", position, "::TIMESTAMP) / 1e6");
    return position + (read != ReadAs::words && is_number_type(types_[column]) ? "::DOUBLE" : "::VARCHAR");
  }

  File stream_;
  std::vector<duckdb_type> types_;
};

}  // namespace

std::unique_ptr<RecordFile> DiskFiles::open_parquet(const FilePath& file) const {
  // By its first bytes, since BigQuery's shards have no extension.
  File stream(std::fopen(file.c_str(), "rb"), std::fclose);
  std::string start(4, ' ');
  if (!stream || std::fread(start.data(), 1, start.size(), stream.get()) == 0 || start != "PAR1") return nullptr;
  return std::make_unique<DuckParquet>(std::move(stream));
}

}  // namespace playheat::cli
