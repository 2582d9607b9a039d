// Finds a study's tables among whatever else an export or a file manager has left in its folders.
#pragma once

#include <map>

#include "study/files/file_source.h"

namespace playheat {

/// In order, without hidden files and those such as _SUCCESS.
std::vector<FilePath> entries_of(const FileSource& files, const FilePath& folder);

/// The file or folder of that lower-case name, in any letter case, or an empty path.
FilePath entry_named(const FileSource& files, const FilePath& folder, std::string_view name);

/// STEM.csv, STEM.tsv.gz, STEM.parquet or the like, or an empty path. Throws if there are two. Such a name may be that
/// of a folder of parts. A folder called only STEM counts if it is "telemetry", or holds the parts of an export.
FilePath find_table(const FileSource& files, const FilePath& folder, std::string_view stem);

/// In lower case, and without its extensions: "pairs" for Pairs.csv.gz.
std::string table_stem(const FilePath& file);

struct TableList {
  std::vector<FilePath> tables;                              ///< In order.
  std::map<std::string, std::vector<FilePath>> passed_over;  ///< By what they are, such as "empty".

  std::vector<std::string> notices() const;
};

/// The files among `places`, and the tables at any depth in the folders among them.
TableList list_tables(const FileSource& files, std::span<const FilePath> places);

/// The `name=value` folders above a file of a Hive-partitioned table, the nearest first.
std::vector<std::pair<std::string, std::string>> partition_values(const FilePath& file);

}  // namespace playheat
