#include "io/files.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <mutex>
#include <random>
#include <set>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/error.h"
#include "base/json.h"
#include "base/limits.h"
#include "io/unfinished.h"

namespace playheat::cli {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::mutex inputs_lock;
std::set<fs::path> inputs;

bool is_input(const fs::path& file) {
  const std::scoped_lock lock(inputs_lock);
  std::error_code ignored;
  return std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(input, file, ignored); });
}

[[noreturn]] void cannot(std::string_view verb, const fs::path& file, std::string_view why) {
  fail(Fault::bad_input, "cannot ", verb, ' ', file.string(), ": ", lower_case(why), '.');
}

template <class Buffer>
Buffer read_whole(const fs::path& file) {
  std::error_code error;
  const uintmax_t size = fs::file_size(file, error);
  if (error) cannot("read", file, error.message());
  if (size > limits::kFileBytes) {
    fail(Fault::too_large, file.string(), " has ", grouped(size), " bytes, and the limit is ",
         grouped(limits::kFileBytes), '.');
  }
  protect_input(file);
  const File stream(std::fopen(file.c_str(), "rb"));
  Buffer contents(size, 0);
  if (!stream || (size > 0 && std::fread(contents.data(), 1, size, stream.get()) != size))
    cannot("read", file, std::strerror(errno));
  return contents;
}

fs::path own_path() {
#ifdef __APPLE__
  std::string path(PATH_MAX, '\0');
  uint32_t size = PATH_MAX;
  _NSGetExecutablePath(path.data(), &size);
  return fs::canonical(path.c_str());
#else
  return fs::canonical("/proc/self/exe");
#endif
}

}  // namespace

std::vector<uint8_t> read_bytes(const fs::path& file) { return read_whole<std::vector<uint8_t>>(file); }
std::string read_text(const fs::path& file) { return read_whole<std::string>(file); }

void protect_input(const fs::path& file) {
  const std::scoped_lock lock(inputs_lock);
  inputs.insert(file);
}

bool is_own_glb(const fs::path& file) {
  constexpr uint32_t kLongestDescription = 1U << 24U;
  const File stream(extension_of(file) == ".glb" ? std::fopen(file.c_str(), "rb") : nullptr);
  std::array<uint32_t, 5> header{};
  if (!stream || std::fread(header.data(), sizeof(header), 1, stream.get()) != 1 || header[3] > kLongestDescription)
    return false;
  std::string json(header[3], ' ');
  json.resize(std::fread(json.data(), 1, json.size(), stream.get()));
  const Json description = Json::parse(json, nullptr, false);
  const Json::json_pointer generator("/asset/generator");
  return description.contains(generator) && description[generator] == "Playheat";
}

void check_writable(const fs::path& file) {
  const fs::path folder = fs::weakly_canonical(fs::absolute(file)).parent_path();
  if (fs::exists(file) && !fs::is_regular_file(file)) cannot("write", file, "it is a folder or a device, not a file");
  if (fs::exists(file) && is_input(file))
    cannot("write", file, "it is an input of this command, so choose another name");
  if (extension_of(file) == ".glb" && fs::exists(file) && fs::file_size(file) > 0 && !is_own_glb(file))
    cannot("write", file, "it is not one of our exports and may be a level, so choose another name or remove it");
  if (!fs::is_directory(folder)) cannot("write", file, "its folder does not exist");
  if (access(folder.c_str(), W_OK) != 0) cannot("write", file, std::strerror(errno));
}

void write_file(const fs::path& file, std::span<const uint8_t> bytes) {
  check_writable(file);
  const fs::path target = fs::weakly_canonical(fs::absolute(file));
  // Not the process's number: in a container, the next run has that of a killed one, whose draft is still there.
  const fs::path draft = target.parent_path() / text(".playheat-", std::random_device()(), ".part");
  const AllOrNone alone;
  AllOrNone::add(draft, target);
  const File stream(std::fopen(draft.c_str(), "wbx"));
  if (!stream) cannot("write", file, std::strerror(errno));
  // A file that its owner made private stays private.
  if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
  const bool written = (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size()) &&
                       std::fflush(stream.get()) == 0 && fsync(fileno(stream.get())) == 0;
  if (!written) cannot("write", file, std::strerror(errno));
  alone.finish();
}

void write_file(const fs::path& file, std::string_view contents) {
  write_file(file, std::span(reinterpret_cast<const uint8_t*>(contents.data()), contents.size()));
}

fs::path find_entry(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  if (fs::exists(folder / name, ignored)) return folder / name;
  const std::string wanted = lower_case(name);
  std::set<fs::path> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
    if (lower_case(entry.path().filename().string()) == wanted) found.insert(entry.path().filename());
  }
  return found.empty() ? fs::path() : folder / *found.begin();
}

void make_folder(const fs::path& folder) {
  fs::path above;
  for (const fs::path& name : folder) {
    above /= name;
    if (std::error_code ignored; !fs::exists(above, ignored)) AllOrNone::add(above);
  }
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) cannot("make the folder", folder, error.message());
}

std::string extension_of(const fs::path& file) { return lower_case(file.extension().string()); }

fs::path bundled_file(std::string_view path) {
  return own_path().parent_path().parent_path() / "share" / "playheat" / path;
}

}  // namespace playheat::cli
