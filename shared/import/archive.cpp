#include "import/archive.h"

#include <utility>

#include "base/envelope.h"
#include "import/bytes.h"

namespace playheat {
namespace {

constexpr uint64_t kMostEntries = 200'000;
/// A download may hold a zip that holds the pk3.
constexpr int kDeepest = 3;
constexpr uint16_t kStored = 0, kDeflated = 8;

using File = Archive::File;

void check_entries(uint64_t count) {
  if (count > kMostEntries)
    fail(Fault::too_large, "the archive has more than the limit of ", grouped(kMostEntries), " files.");
}

std::vector<File> pak_files(std::string_view pak) {
  ByteReader header(pak, 4);
  ByteReader directory(pak, header.next<uint32_t>());
  const uint32_t count = header.next<uint32_t>() / 64;
  check_entries(count);
  std::vector<File> files;
  while (files.size() < count) {
    const std::string_view name = directory.take(56);
    const auto start = directory.next<uint32_t>(), size = directory.next<uint32_t>();
    files.push_back({std::string(name.substr(0, name.find('\0'))), ByteReader(pak, start).take(size), size});
  }
  return files;
}

File zip_file(std::string_view zip, ByteReader& directory) {
  const char* entry = directory.take(46).data();
  if (std::string_view(entry, 4) != "PK\1\2")
    fail_damaged("its list of files is broken at byte ", directory.offset() - 46);
  const auto u16 = [&](size_t offset) { return stored_at<uint16_t>(entry + offset); };
  const auto u32 = [&](size_t offset) { return stored_at<uint32_t>(entry + offset); };
  File file{std::string(directory.take(u16(28))), {}, u32(24), u16(10), (u16(8) & 1U) != 0, u32(16)};
  uint64_t packed_size = u32(20), start = u32(42);
  // Zip64 has the numbers that didn't fit in an extra field.
  for (std::string_view extra = directory.take(u16(30)); extra.size() >= 4;) {
    ByteReader field(extra);
    const auto id = field.next<uint16_t>(), size = field.next<uint16_t>();
    for (uint64_t* number : {&file.size, &packed_size, &start}) {
      if (id == 1 && *number == UINT32_MAX) *number = field.next<uint64_t>();
    }
    extra.remove_prefix(std::min<size_t>(extra.size(), 4 + size));
  }
  directory.take(u16(32));

  ByteReader local(zip, start);
  const char* header = local.take(30).data();
  local.take(stored_at<uint16_t>(header + 26) + stored_at<uint16_t>(header + 28));
  file.packed = local.take(packed_size);
  return file;
}

std::vector<File> zip_files(std::string_view zip) {
  // The last record may be followed by a comment.
  const size_t tail = zip.size() - std::min<size_t>(zip.size(), 22 + UINT16_MAX),
               found = zip.substr(tail).rfind("PK\5\6");
  if (found == std::string_view::npos) {
    if (zip.starts_with("PK")) fail_cut_off("the list of files at the end of the archive is missing");
    fail(Fault::bad_input, "this is neither a zip nor a Quake pak. If it is a 7z or a rar, unpack it first.");
  }
  const size_t end = tail + found;
  uint64_t count = ByteReader(zip, end + 10).next<uint16_t>(), start = ByteReader(zip, end + 16).next<uint32_t>();
  if (end >= 20 && zip.substr(end - 20, 4) == "PK\6\7") {
    ByteReader wide(zip, ByteReader(zip, end - 12).next<uint64_t>());
    count = stored_at<uint64_t>(wide.take(48).data() + 32);
    start = wide.next<uint64_t>();
  }
  check_entries(count);
  std::vector<File> files;
  for (ByteReader directory(zip, start); files.size() < count;) files.push_back(zip_file(zip, directory));
  return files;
}

}  // namespace

bool is_archive(std::string_view name) {
  const std::string lower = lower_case(name);
  return lower.ends_with(".pk3") || lower.ends_with(".pak") || lower.ends_with(".zip");
}

Archive::Archive(std::string_view contents, const Host& host) : host_(host) { list(contents, "", 1); }

void Archive::list(std::string_view contents, const std::string& folder, int depth) {
  if (depth > kDeepest) fail(Fault::too_large, "archives are nested deeper than the limit of ", kDeepest, '.');
  std::vector<File> own = contents.starts_with("PACK") ? pak_files(contents) : zip_files(contents);
  check_entries(entries_ += own.size());
  for (File& file : own) {
    std::ranges::replace(file.path, '\\', '/');
    std::ranges::replace(file.path, '\0', '?');
    // A Mac adds a file of this name beside each real one.
    if (file.path.substr(file.path.rfind('/') + 1).starts_with("._") || folder.size() + file.path.size() > 1024)
      continue;
    const std::string name = std::exchange(file.path, folder + file.path);
    if (is_archive(name)) {
      within(name, [&] { list(unpack(file), file.path + '/', depth + 1); });
    } else {
      files_.push_back(std::move(file));
    }
  }
}

std::string_view Archive::unpack(const File& file) {
  if (file.encrypted) fail(Fault::bad_input, "it needs a password. Unpack the archive first.");
  if (file.method != kStored && file.method != kDeflated) {
    fail(Fault::bad_input, "it is packed by method ", file.method,
         ", and only deflate is read. Unpack the archive first.");
  }
  const uint64_t size = file.method == kStored ? file.packed.size() : file.size;
  if (size > limits::kFileBytes - unpacked_bytes_) {
    fail(Fault::too_large, "the archive unpacks to more than the limit of ", grouped(limits::kFileBytes), " bytes.");
  }
  unpacked_bytes_ += size;
  std::string_view contents = file.packed;
  if (file.method == kDeflated) {
    // Deflate can do no better than this, so a greater claim gets no memory.
    constexpr uint64_t kBestRatio = 1032;
    Host::Contents inflated = size <= kBestRatio * file.packed.size() ? host_.inflate(file.packed, size) : std::nullopt;
    if (!inflated) fail(Fault::damaged, "it is damaged, and can't be unpacked.");
    contents = unpacked_.emplace_back(std::move(*inflated));
  }
  if (file.checksum && *file.checksum != crc32({reinterpret_cast<const uint8_t*>(contents.data()), contents.size()})) {
    fail(Fault::damaged, "it is damaged: its checksum does not match its contents.");
  }
  return contents;
}

}  // namespace playheat
