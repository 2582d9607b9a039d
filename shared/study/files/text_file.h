#pragma once

#include "study/files/file_source.h"
#include "table/table.h"

namespace playheat {

/// A delimited file of any length, read a piece at a time. Errors name the line, but not the file.
class TextFile {
 public:
  TextFile(const FileSource& files, const FilePath& file) : stream_(files.open(file)) { read_more(); }

  /// Enough of it to find the header in.
  std::string_view start() const { return buffer_; }

  /// Call one of these, once.
  std::string whole();
  void for_each_row(const TableLayout& layout, const std::function<void(const RowReader&)>& visit);
  void for_each_line(const std::function<void(std::string_view line, uint64_t number)>& visit);

 private:
  void read_more();
  void check_limits(uint64_t line) const;

  FileSource::Stream stream_;
  std::string buffer_;
  bool ended_ = false;
};

/// A table that fits in memory, in any format, or a folder of its parts. Unless it is one file of delimited text, its
/// rows count as lines from 2. Errors don't name the file.
Table read_table(const FileSource& files, const FilePath& file, const std::vector<std::string>& expected);

}  // namespace playheat
