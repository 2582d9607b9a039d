#include "mesh/level_file.h"

#include "base/error.h"
#include "level/markers_csv.h"
#include "level/understand.h"
#include "mesh/decoders.h"
#include "mesh/isolated.h"

namespace playheat::cli {
namespace {

Scene scene_in(const fs::path& file, std::string_view contents, std::string_view map) {
  Host host = native_host();
  host.beside = [&](const std::string& path) -> Host::Contents {
    const fs::path found = find_entry(file.parent_path(), path);
    return fs::is_regular_file(found) ? Host::Contents(read_text(found)) : std::nullopt;
  };
  const auto read = [&](const Host& with) { return read_scene(file.filename().string(), contents, with, map); };
  // Draco runs only in a process of its own, which few files are worth.
  struct NeedsDraco {};
  Host without_draco = host;
  without_draco.draco = [](std::string_view /*packed*/, uint32_t /*id*/) -> std::optional<Shape> {
    throw NeedsDraco();
  };
  try {
    return read(without_draco);
  } catch (const NeedsDraco&) {
    return read_isolated([&] { return read(host); }, contents.size());
  }
}

std::vector<Marker> markers_in(const fs::path& file) {
  if (file.empty()) return {};
  const std::string csv = read_text(file);
  return within(file.string(), [&] { return parse_markers(csv); });
}

}  // namespace

Level read_level(const fs::path& file, const Game& game, std::string_view map, const fs::path& markers_file) {
  const Scene scene = [&, contents = read_text(file)] {
    return within(file.string(), [&] { return scene_in(file, contents, map); });
  }();
  const std::vector<Marker> markers =
      markers_in(markers_file.empty() ? find_entry(file.parent_path(), scene.name + ".markers.csv") : markers_file);
  try {
    Level level = understand_scene(scene.name, scene, markers, game);
    if (!markers_file.empty()) level.markers = markers;
    return level;
  } catch (const Error& error) {
    const bool unclear = error.fault() == Fault::unclear_units;
    fail(error.fault(), file.string(), ": ", error.what(),
         unclear ? " Use --metres-per-unit, --up, --preset or --game; in a study, study.json." : "");
  }
}

std::vector<std::string> level_files_in(const fs::path& folder) {
  if (!fs::is_directory(folder)) fail(Fault::bad_input, folder.string(), " is not a folder.");
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && is_level_file(entry.path().string()) &&
        !entry.path().filename().string().starts_with('.') && !is_own_glb(entry.path()))
      files.push_back(entry.path().lexically_relative(folder).generic_string());
  }
  if (files.empty()) fail(Fault::bad_input, folder.string(), " has no level files: ", joined(level_extensions()), '.');
  std::ranges::sort(files);
  return files;
}

}  // namespace playheat::cli
