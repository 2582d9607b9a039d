// Finds a study's tables among whatever else an export or a file manager has left in its folders.
#pragma once

#include "study/files/file_source.h"

namespace playheat {

/// In order, without hidden files and those such as _SUCCESS.
std::vector<FilePath> entries_of(const FileSource& files, const FilePath& folder);

/// The file or folder of that lower-case name, in any letter case, or an empty path.
FilePath entry_named(const FileSource& files, const FilePath& folder, std::string_view name);

/// STEM.csv, STEM.tsv.gz, STEM.parquet or the like, or an empty path. Throws if there are two.
FilePath find_table(const FileSource& files, const FilePath& folder, std::string_view stem);

/// The files among `places`, and the tables at any depth in the folders among them, in order. Other files get a notice.
std::vector<FilePath> list_tables(const FileSource& files, std::span<const FilePath> places,
                                  std::vector<std::string>& notices);

/// The `name=value` folders above a file of a Hive-partitioned table, the nearest first.
std::vector<std::pair<std::string, std::string>> partition_values(const FilePath& file);

}  // namespace playheat
