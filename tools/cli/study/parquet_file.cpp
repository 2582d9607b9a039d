#include <cmath>
#include <cstdio>
#include <set>

#include "base/error.h"
#include "study/arrow_schema.h"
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

/// DuckDB takes these for two bytes of binary.
double half_float(std::string_view bytes) {
  const unsigned bits = static_cast<uint8_t>(bytes[0]) + 256U * static_cast<uint8_t>(bytes[1]);
  const int exponent = static_cast<int>(bits >> 10U & 31U);
  const double size =
      exponent == 31 ? NAN : std::ldexp((bits & 1023U) + (exponent > 0 ? 1024 : 0), std::max(exponent, 1) - 25);
  return bits >> 15U != 0 ? -size : size;
}

/// One column of one chunk: doubles or bytes.
struct ChunkColumn {
  bool numbers;
  void* data;
  uint64_t* validity;

  ChunkColumn(duckdb_data_chunk chunk, size_t column, duckdb_type type)
      : numbers(type == DUCKDB_TYPE_DOUBLE),
        data(duckdb_vector_get_data(duckdb_data_chunk_get_vector(chunk, column))),
        validity(duckdb_vector_get_validity(duckdb_data_chunk_get_vector(chunk, column))) {}

  Cell at(idx_t row) const {
    if (validity && (validity[row / 64] >> (row % 64) & 1U) == 0) return {};
    if (numbers) return {.number = static_cast<const double*>(data)[row]};
    const duckdb_string_t& words = static_cast<const duckdb_string_t*>(data)[row];
    const char* letters = duckdb_string_is_inlined(words) ? words.value.inlined.inlined : words.value.pointer.ptr;
    return {{letters, words.value.inlined.length}};
  }
};

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

class DuckParquet : public RecordFile {
 public:
  explicit DuckParquet(File stream) : stream_(std::move(stream)) {
    DuckQuery header("SELECT * FROM read_parquet(?) LIMIT 0", path());
    for (size_t column = 0; column < header.column_count(); ++column) {
      columns.push_back(header.column_name(column));
      types_.push_back(header.column_type(column));
    }
    if (std::ranges::count(types_, DUCKDB_TYPE_BIGINT) > 0) {
      for (const std::string& schema :
           answers("SELECT from_base64(decode(value)) FROM parquet_kv_metadata(?) WHERE key = 'ARROW:schema'::BLOB"))
        durations_ = duration_units(schema);
    }
    if (std::ranges::count(types_, DUCKDB_TYPE_BLOB) > 0)
      halves_ = answers("SELECT name FROM parquet_schema(?) WHERE type_length::INTEGER = 2");
    for (size_t column = 0; column < columns.size(); ++column)
      is_time.push_back(is_time_type(types_[column]) || is_duration(column));
  }

  void for_each_row(std::span<const ReadAs> reads, std::span<Cell> cells,
                    const std::function<void(uint64_t)>& visit) const override {
    std::vector<size_t> read;
    std::vector<bool> halves;
    std::vector<std::string> expressions;
    for (size_t column = 0; column < columns.size(); ++column) {
      if (reads[column] == ReadAs::nothing) continue;
      read.push_back(column);
      halves.push_back(types_[column] == DUCKDB_TYPE_BLOB && halves_.contains(columns[column]));
      expressions.push_back(expression(column, reads[column]));
    }
    DuckQuery query(text("SELECT ", joined(expressions), " FROM read_parquet(?)"), path());
    std::vector<std::string> spelt(read.size());
    uint64_t number = 0;
    query.for_each_chunk([&](duckdb_data_chunk chunk) {
      std::vector<ChunkColumn> values;
      values.reserve(read.size());
      for (size_t i = 0; i < read.size(); ++i) values.emplace_back(chunk, i, query.column_type(i));
      for (idx_t row = 0, rows = duckdb_data_chunk_get_size(chunk); row < rows; ++row) {
        for (size_t i = 0; i < read.size(); ++i) {
          Cell& cell = cells[read[i]] = values[i].at(row);
          if (cell.number) continue;
          if (halves[i] && cell.words.size() == 2) {
            spelt[i] = number_cell(half_float(cell.words));
            cell.words = spelt[i];
          }
          cell.words = trimmed(cell.words);
        }
        visit(++number);
      }
    });
  }

  std::set<std::string> unreadable() const override {
    return answers(
        "SELECT DISTINCT path_in_schema FROM parquet_metadata(?) WHERE compression = 'BROTLI' OR "
        "(encodings LIKE '%BYTE_STREAM_SPLIT%' AND type NOT IN ('FLOAT', 'DOUBLE'))");
  }

 private:
  /// DuckDB would take brackets in a name for a pattern, and some names for addresses. It gets the open file instead.
  std::string path() const { return text("/dev/fd/", fileno(stream_.get())); }

  std::set<std::string> answers(const std::string& sql) const {
    std::set<std::string> found;
    DuckQuery(sql, path()).for_each_chunk([&](duckdb_data_chunk chunk) {
      const ChunkColumn column(chunk, 0, DUCKDB_TYPE_BLOB);
      for (idx_t row = 0; row < duckdb_data_chunk_get_size(chunk); ++row) found.emplace(column.at(row).words);
    });
    return found;
  }

  bool is_duration(size_t column) const {
    return types_[column] == DUCKDB_TYPE_INTERVAL ||
           (types_[column] == DUCKDB_TYPE_BIGINT && durations_.contains(columns[column]));
  }

  std::string expression(size_t column, ReadAs read) const {
    const std::string position = text('#', column + 1), wanted = read == ReadAs::words ? "::VARCHAR" : "::DOUBLE";
    if (types_[column] == DUCKDB_TYPE_INTERVAL) return text("epoch(", position, ')', wanted);
    if (is_duration(column))
      return text('(', position, " / ", fixed(1 / durations_.at(columns[column]), 1), "::DOUBLE)", wanted);
    if (read != ReadAs::words && is_time[column]) return text("epoch_us(", position, "::TIMESTAMP) / 1e6");
    // Binary is often text that was not declared as such.
    if (types_[column] == DUCKDB_TYPE_BLOB) return text(position);
    return position + (is_number_type(types_[column]) ? wanted : "::VARCHAR");
  }

  File stream_;
  std::vector<duckdb_type> types_;
  std::map<std::string, double> durations_;
  std::set<std::string> halves_;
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
