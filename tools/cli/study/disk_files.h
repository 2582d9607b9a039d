#pragma once

#include "io/files.h"
#include "study/files/file_source.h"

namespace playheat::cli {

/// No file that it has found or opened can be written afterwards.
class DiskFiles : public FileSource {
 public:
  std::optional<Entry> find(const FilePath& place) const override;
  std::vector<FilePath> list(const FilePath& folder) const override;
  Level read_level(const FilePath& file, const Game& game) const override;
  Stream open(const FilePath& file) const override;
  std::unique_ptr<RecordFile> open_parquet(const FilePath& file) const override;
  FilePath full_path(const FilePath& place) const override { return fs::absolute(place).lexically_normal(); }
  /// Into a file in the system's folder for temporary files, made when it is first needed. Only its owner can read it
  /// and it has no name, so nothing is left behind even if we are killed.
  Overflow overflow() const override;
};

/// Thousands of shards are too many for a command line, so a quoted pattern is ours to expand.
std::vector<FilePath> places_matching(std::span<const std::string> patterns);

}  // namespace playheat::cli
