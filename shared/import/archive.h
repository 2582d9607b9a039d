// The files in a zip or pk3, or in a Quake pak, and in the archives inside those.
#pragma once

#include <deque>

#include "import/host.h"

namespace playheat {

bool is_archive(std::string_view name);

class Archive {
 public:
  struct File {
    std::string path;  ///< With forward slashes, and through any inner archive as if that were a folder.
    std::string_view packed;
    uint64_t size = 0;
    uint16_t method = 0;
    bool encrypted = false;
    std::optional<uint32_t> checksum;
  };

  /// `contents` and `host` must outlive it.
  Archive(std::string_view contents, const Host& host);

  const std::vector<File>& files() const { return files_; }
  /// Valid for as long as the archive is. All that is unpacked counts towards one limit.
  std::string_view unpack(const File& file);

 private:
  void list(std::string_view contents, const std::string& folder, int depth);

  const Host& host_;
  std::vector<File> files_;
  std::deque<std::string> unpacked_;
  uint64_t unpacked_bytes_ = 0, entries_ = 0;
};

}  // namespace playheat
