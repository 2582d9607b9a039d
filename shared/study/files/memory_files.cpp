#include "study/files/memory_files.h"

#include "base/error.h"

namespace playheat {

std::optional<FileSource::Entry> MemoryFiles::find(const FilePath& place) const {
  if (const auto file = contents.find(place); file != contents.end()) return Entry{place, false, file->second.size()};
  return list(place).empty() ? std::nullopt : std::optional(Entry{place, true});
}

std::vector<FilePath> MemoryFiles::list(const FilePath& folder) const {
  std::vector<FilePath> entries;
  for (auto file = contents.upper_bound(folder); file != contents.end(); ++file) {
    const auto [unmatched, below] = std::ranges::mismatch(folder, file->first);
    if (unmatched != folder.end()) break;
    if (entries.empty() || entries.back().filename() != *below) entries.push_back(folder / *below);
  }
  return entries;
}

FileSource::Stream MemoryFiles::open(const FilePath& file) const {
  if (!contents.contains(file)) fail(Fault::bad_input, "there is no such file.");
  if (contents.at(file).starts_with("\x1F\x8B")) fail(Fault::bad_input, "it is gzipped. Unzip it first.");
  if (contents.at(file).starts_with("PAR1"))
    fail(Fault::bad_input, "it is Parquet, which only the playheat command reads. Export it as CSV or JSON Lines.");
  return [left = contents.at(file)](std::span<char> room) mutable {
    const size_t count = left.copy(room.data(), room.size());
    left.remove_prefix(count);
    return count;
  };
}

}  // namespace playheat
