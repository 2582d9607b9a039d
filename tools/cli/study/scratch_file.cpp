#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/error.h"
#include "study/disk_files.h"

namespace playheat::cli {
namespace {

class ScratchFile {
 public:
  void append(std::span<const std::byte> bytes) {
    if (!stream_) create();
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_.get()) != bytes.size()) give_up();
  }

  void read(uint64_t offset, std::span<std::byte> bytes) {
    if (std::fflush(stream_.get()) != 0) give_up();
    while (!bytes.empty()) {
      const ssize_t count = pread(fileno(stream_.get()), bytes.data(), bytes.size(), static_cast<off_t>(offset));
      if (count <= 0) give_up();
      bytes = bytes.subspan(static_cast<size_t>(count));
      offset += static_cast<uint64_t>(count);
    }
  }

 private:
  void create() {
    std::string name = (folder_ / "playheat-XXXXXX").string();
    const int descriptor = mkstemp(name.data());
    if (descriptor < 0) give_up();
    unlink(name.c_str());
    stream_.reset(fdopen(descriptor, "wb"));
    if (!stream_) give_up();
  }

  [[noreturn]] void give_up() const {
    fail(Fault::too_large, "the telemetry doesn't fit in memory, and a temporary file in ", folder_.string(),
         " failed: ", lower_case(std::strerror(errno)),
         ". Set TMPDIR to a folder with about 70 bytes free for each row.");
  }

  // Not /tmp, which many systems keep in memory.
  fs::path folder_ = std::getenv("TMPDIR")           ? std::getenv("TMPDIR")
                     : access("/var/tmp", W_OK) == 0 ? "/var/tmp"
                                                     : "/tmp";
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_{nullptr, std::fclose};
};

}  // namespace

Overflow DiskFiles::overflow() const {
  constexpr size_t kHeldBytes = size_t{768} << 20U;
  const auto file = std::make_shared<ScratchFile>();
  return {kHeldBytes, [file](auto bytes) { file->append(bytes); },
          [file](uint64_t offset, auto bytes) { file->read(offset, bytes); }};
}

}  // namespace playheat::cli
