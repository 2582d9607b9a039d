// What the cells of a telemetry table mean. The page and the command both read through this, from text or Parquet.
#pragma once

#include "table/decimal_marks.h"
#include "table/rows.h"
#include "telemetry/read/log_format.h"
#include "telemetry/read/row_store.h"

namespace playheat {

/// A reader that has a number gives it, and otherwise gives text.
struct Cell {
  std::string_view words;
  std::optional<double> number;
};

enum class ReadAs : uint8_t {
  nothing,
  words,
  number,  ///< Where the column's type allows.
};

/// Rows that lack a playthrough, a time or a position.
struct IncompleteRows {
  uint64_t count = 0;
  std::string first;  ///< Where, and what it lacks.
};

struct LogSource {
  std::string name;  ///< Stands in for the playthrough where there is no such column.
  std::vector<std::string> header;
  /// Names and values that hold for every row, such as those of a partition's folders.
  std::vector<std::pair<std::string, std::string>> constants;
  std::string_view row_noun = "line";
};

/// Reads one file's rows into a store.
class RowParser {
 public:
  /// Throws if a column is missing.
  RowParser(const LogFormat& format, LogSource source, RowStore& store);

  /// For each of the cells.
  std::vector<ReadAs> reads() const;

  /// Fill the cells that it reads, then call `add_row`.
  std::span<Cell> cells() { return cells_; }
  void add_row(uint64_t number);
  void add_row(const RowReader& row);

  IncompleteRows finish(char separator = ',');

 private:
  std::optional<double> number_at(size_t column);
  std::optional<double> time_at(size_t column);
  float value_at(std::optional<size_t> column, bool strict);
  bool choose_track();
  std::string about(size_t column) const;
  [[noreturn]] void reject(size_t column, std::string_view why) const;
  void leave_out(size_t column);

  const LogFormat& format_;
  LogSource source_;
  RowStore& store_;
  std::vector<std::string> names_;  ///< The header, then the constants.
  std::vector<Cell> cells_;
  std::optional<size_t> playthrough_, map_, alive_;
  size_t time_;
  std::array<size_t, 3> position_{};
  std::vector<std::optional<size_t>> values_;

  uint64_t row_ = 0;
  TrackKey key_;
  bool skipping_ = false;
  RowBatch batch_;
  IncompleteRows incomplete_;
  DecimalMarks marks_;
  std::string doubtful_point_, doubtful_comma_;  ///< The first cell that each would make ambiguous.
};

}  // namespace playheat
