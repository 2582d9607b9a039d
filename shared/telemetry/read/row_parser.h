// What the cells of a telemetry table mean. The page and the command both read through this, from any kind of file.
#pragma once

#include <map>

#include "table/decimal_marks.h"
#include "table/rows.h"
#include "telemetry/read/log_format.h"
#include "telemetry/read/row_store.h"
#include "telemetry/read/words.h"
#include "telemetry/track.h"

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
  extra,   ///< The same, but a column that can't be read can be done without.
};

/// What reading a file has shown.
struct LogFile {
  FileReport report;
  uint64_t incomplete = 0;       ///< Rows that lack a playthrough, a time or a position.
  std::string first_incomplete;  ///< Where, and what it lacks.
  uint64_t spectators = 0, without_health = 0, at_origin = 0;
  Clock clock = Clock::seconds;
  std::optional<double> seconds_per_unit;

  /// A column that is nearly always 0 is one that the game doesn't use.
  bool health_shows_death() const { return 10 * without_health < 9 * report.rows; }
};

struct LogSource {
  std::string name;  ///< Stands in for the playthrough where there is no such column.
  uint32_t number;   ///< Among the files.
  std::vector<std::string> header;
  /// Names and values that hold for every row, such as those of a partition's folders.
  std::vector<std::pair<std::string, std::string>> constants;
  std::string_view row_noun = "line";
};

/// Reads one file's rows into a store.
class RowParser {
 public:
  /// Throws if a column is missing.
  RowParser(const LogFormat& format, LogSource source, RowStore& store, WordLists& words, LogFile& file);

  /// For each of the cells.
  std::vector<ReadAs> reads() const;

  /// Fill the cells that it reads, then call `add_row`.
  std::span<Cell> cells() { return cells_; }
  void add_row(uint64_t number);
  void add_row(const RowReader& row);

  void finish(char separator = ',');

 private:
  struct Extra {
    std::optional<size_t> column;
    std::map<std::string, float, std::less<>> known;  ///< The values of the words met so far.
    bool free_text = false;
  };

  void find_columns();
  bool follow_header(std::span<const std::string_view> row);
  std::optional<double> number_at(size_t column);
  std::optional<double> time_at(size_t column);
  float value_at(std::optional<size_t> column, bool strict);
  float extra_at(size_t extra);
  RowState row_state();
  bool choose_track();
  std::string about(size_t column) const;
  [[noreturn]] void reject(size_t column, std::string_view why) const;
  void leave_out(size_t column);

  const LogFormat& format_;
  LogSource source_;
  RowStore& store_;
  WordLists& words_;
  LogFile& file_;
  std::vector<std::string> names_;  ///< The header, then the constants.
  std::vector<Cell> cells_;
  std::vector<size_t> playthrough_, roles_;
  std::vector<std::optional<size_t>> ids_, values_;
  std::optional<size_t> map_, alive_, dead_, health_, spectator_, event_;
  size_t time_ = 0;
  std::array<size_t, 3> position_{};
  std::vector<Extra> extras_;

  uint64_t row_ = 0;
  TrackKey key_, next_key_;
  bool skipping_ = false;
  RowBatch batch_;
  DecimalMarks marks_;
  std::string doubtful_point_, doubtful_comma_;  ///< The first cell that each would make ambiguous.
};

}  // namespace playheat
