#include "study/disk_files.h"

#include <glob.h>
#include <zlib.h>

#include <cerrno>
#include <cstring>

#include "base/error.h"
#include "mesh/level_file.h"

namespace playheat::cli {
namespace {

[[noreturn]] void unreadable() { fail(Fault::bad_input, "cannot be read: ", lower_case(std::strerror(errno)), '.'); }

}  // namespace

std::optional<FileSource::Entry> DiskFiles::find(const FilePath& place) const {
  if (!fs::exists(place)) return std::nullopt;
  if (fs::is_directory(place)) return Entry{fs::canonical(place), true};
  if (!fs::is_regular_file(place))
    fail(Fault::bad_input, "cannot read ", place.string(), ": it is a pipe or a device, not a file.");
  protect_input(place);
  return Entry{fs::canonical(place), false, fs::file_size(place)};
}

std::vector<FilePath> DiskFiles::list(const FilePath& folder) const {
  std::error_code error;
  const fs::directory_iterator first(folder, error);
  if (error) fail(Fault::bad_input, "cannot read the folder ", folder.string(), ": ", lower_case(error.message()), '.');
  return {first, fs::directory_iterator()};
}

Level DiskFiles::read_level(const FilePath& file, const Game& game) const { return cli::read_level(file, game); }

FileSource::Stream DiskFiles::open(const FilePath& file) const {
  protect_input(file);
  const std::shared_ptr<gzFile_s> stream(gzopen(file.c_str(), "rb"), gzclose);
  if (!stream) unreadable();
  gzbuffer(stream.get(), 1U << 17U);
  return [stream](std::span<char> room) {
    const int count = gzread(stream.get(), room.data(), room.size());
    int status = Z_OK;
    gzerror(stream.get(), &status);
    if (status == Z_BUF_ERROR) fail(Fault::cut_off, "the gzip file is cut off. Export or copy it again.");
    if (status == Z_ERRNO) unreadable();
    if (count < 0) fail(Fault::damaged, "the gzip file is damaged. Export or copy it again.");
    return static_cast<size_t>(count);
  };
}

std::vector<FilePath> places_matching(std::span<const std::string> patterns) {
  std::vector<FilePath> places;
  for (const std::string& pattern : patterns) {
    if (fs::exists(pattern)) {
      places.emplace_back(pattern);
      continue;
    }
    glob_t found{};
    glob(pattern.c_str(), GLOB_NOCHECK, nullptr, &found);
    places.insert(places.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
  }
  return places;
}

}  // namespace playheat::cli
