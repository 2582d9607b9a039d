#pragma once

#include "study/files/file_source.h"

namespace playheat {

/// Files as plain text. Their paths imply the folders.
class MemoryFiles : public FileSource {
 public:
  std::optional<Entry> find(const FilePath& place) const override;
  std::vector<FilePath> list(const FilePath& folder) const override;
  Level read_level(const FilePath& file, const Game& game) const override { return level_reader(file, game); }
  Stream open(const FilePath& file) const override;

  std::map<FilePath, std::string_view> contents;
  std::function<Level(const FilePath& file, const Game& game)> level_reader;
};

}  // namespace playheat
