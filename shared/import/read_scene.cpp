#include "import/read_scene.h"

#include "import/archive.h"
#include "import/archive_levels.h"
#include "import/faults.h"
#include "import/readers.h"

namespace playheat {
namespace {

struct LevelFormat {
  std::string_view extension;
  Scene (*read)(std::string_view contents, const Host& host);  ///< None for an archive.
};

Scene read_saved(std::string_view contents, const Host& /*host*/) {
  return {.saved = {contents.begin(), contents.end()}};
}

constexpr auto kLevelFormats = std::to_array<LevelFormat>({
    {".glb", read_gltf},
    {".gltf", read_gltf},
    {".fbx", read_fbx},
    {".obj", read_obj},
    {".stl", read_stl},
    {".ply", read_ply},
    {".map", read_map},
    {".bsp", read_bsp},
    {".level", read_saved},
    {".pk3"},
    {".pak"},
    {".zip"},
});

const LevelFormat* format_of(std::string_view name) {
  const std::string lower = lower_case(name);
  const auto* found =
      std::ranges::find_if(kLevelFormats, [&](auto& format) { return lower.ends_with(format.extension); });
  return found == kLevelFormats.end() ? nullptr : found;
}

void check_contents(std::string_view contents) {
  check_limit(contents.size(), limits::kFileBytes, "bytes");
  if (contents.empty()) fail(Fault::bad_input, "the file is empty.");
  if (contents.starts_with("version https://git-lfs")) {
    fail(Fault::bad_input, R"(this is a Git LFS pointer, not the level. Run "git lfs pull".)");
  }
}

}  // namespace

std::vector<std::string> level_extensions() {
  std::vector<std::string> extensions(kLevelFormats.size());
  std::ranges::transform(kLevelFormats, extensions.begin(), &LevelFormat::extension);
  return extensions;
}

bool is_level_file(std::string_view name) { return format_of(name) != nullptr; }

std::vector<std::string> levels_in(std::string_view name, std::string_view contents, const Host& host) {
  if (!is_archive(name)) return {};
  check_contents(contents);
  return levels_in_archive(contents, host);
}

Scene read_scene(std::string_view name, std::string_view contents, const Host& host, std::string_view map) {
  const LevelFormat* format = format_of(name);
  if (!format) fail(Fault::bad_input, "a level must be one of ", joined(level_extensions()), '.');
  check_contents(contents);
  if (!format->read) return read_from_archive(contents, host, map);
  if (contents.starts_with("\xEF\xBB\xBF")) contents.remove_prefix(3);
  Scene scene = format->read(contents, host);
  name.remove_suffix(format->extension.size());
  scene.name = name.substr(name.rfind('/') + 1);
  return scene;
}

}  // namespace playheat
