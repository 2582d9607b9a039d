// The core opens no files. A host that has a study on disk, or has had one dropped on it, offers it through this.
#pragma once

#include <filesystem>
#include <memory>
#include <set>

#include "level/game.h"
#include "level/level.h"
#include "telemetry/read/row_parser.h"

namespace playheat {

/// Only a name, to take apart and put together. What it leads to is the source's affair.
using FilePath = std::filesystem::path;

/// A table that is not delimited text: Parquet or JSON Lines.
class RecordFile {
 public:
  virtual ~RecordFile() = default;

  /// Fills a cell for each column that is read, then calls `visit` with the row's number, from 1.
  virtual void for_each_row(std::span<const ReadAs> reads, std::span<Cell> cells,
                            const std::function<void(uint64_t)>& visit) const = 0;
  /// The columns that are stored in a way that can't be read.
  virtual std::set<std::string> unreadable() const { return {}; }

  std::vector<std::string> columns;
  std::vector<bool> is_time;  ///< For each column. As a number, a time or a duration gives seconds.
  std::string_view row_noun = "row";
};

/// It is called from several threads at once.
class FileSource {
 public:
  struct Entry {
    FilePath real;  ///< The same by whatever link it is reached.
    bool is_folder = false;
    uint64_t bytes = 0;
  };
  /// Fills the room that it is given, unless the file ends first, and returns the count.
  using Stream = std::function<size_t(std::span<char> room)>;

  virtual ~FileSource() = default;

  /// Throws for what is neither a file nor a folder.
  virtual std::optional<Entry> find(const FilePath& place) const = 0;
  /// In any order.
  virtual std::vector<FilePath> list(const FilePath& folder) const = 0;
  /// With the markers of NAME.markers.csv beside it. Errors name the file.
  virtual Level read_level(const FilePath& file, const Game& game) const = 0;

  /// Unzipped, if it is gzipped. Errors don't name the file.
  virtual Stream open(const FilePath& file) const = 0;
  /// Null if the file is not Parquet. Errors don't name the file.
  virtual std::unique_ptr<RecordFile> open_parquet(const FilePath& /*file*/) const { return nullptr; }

  /// With all the folders above it.
  virtual FilePath full_path(const FilePath& place) const { return place; }
  /// For rows of telemetry.
  virtual Overflow overflow() const { return {}; }
};

}  // namespace playheat
