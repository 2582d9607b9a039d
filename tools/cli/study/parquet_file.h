#pragma once

#include <cstdio>

#include "io/files.h"
#include "study/duck.h"
#include "telemetry/read/row_parser.h"

namespace playheat::cli {

/// Errors don't name the file.
class ParquetFile {
 public:
  enum class Read : uint8_t {
    never,
    as_words,
    as_number,  ///< Where its type allows. A timestamp gives seconds since 1970.
  };

  explicit ParquetFile(const fs::path& file);

  const std::vector<std::string>& columns() const { return columns_; }
  bool is_time(size_t column) const;

  /// Fills a cell for each column that is read, then calls `visit` with the row's number, from 1.
  void for_each_row(std::span<const Read> reads, std::span<Cell> cells,
                    const std::function<void(uint64_t)>& visit) const;

 private:
  std::string expression(size_t column, Read read) const;
  std::string path() const;

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_;
  std::vector<std::string> columns_;
  std::vector<duckdb_type> types_;
};

}  // namespace playheat::cli
