#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "base/error.h"
#include "study/disk_files.h"

namespace playheat::cli {
namespace {

constexpr size_t kHeldBytes = size_t{768} << 20U;

/// Not /tmp, which many systems keep in memory.
std::string scratch_folder() {
  return std::getenv("TMPDIR") ? std::getenv("TMPDIR") : access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

void require(bool done) {
  if (done) return;
  const std::string cause = lower_case(std::strerror(errno));
  fail(Fault::too_large, "the telemetry doesn't fit in memory, and a temporary file in ", scratch_folder(),
       " failed: ", cause, ". Set TMPDIR to a folder with about 70 bytes free for each row.");
}

void create(std::fstream& file) {
  std::string name = scratch_folder() + "/playheat-XXXXXX";
  const int descriptor = mkstemp(name.data());
  require(descriptor >= 0 && close(descriptor) == 0);
  file.open(name, std::ios::in | std::ios::app | std::ios::binary);
  unlink(name.c_str());
}

}  // namespace

Overflow DiskFiles::overflow() const {
  const auto file = std::make_shared<std::fstream>();
  return {kHeldBytes,
          [file](std::span<const std::byte> bytes) {
            if (!file->is_open()) create(*file);
            require(file->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).good());
          },
          [file](uint64_t offset, std::span<std::byte> bytes) {
            file->seekg(static_cast<std::streamoff>(offset));
            require(file->read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)).good());
          }};
}

}  // namespace playheat::cli
