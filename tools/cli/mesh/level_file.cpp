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

std::vector<Marker> markers_beside(const fs::path& level, const std::string& name) {
  const fs::path file = find_entry(level.parent_path(), name + ".markers.csv");
  if (file.empty()) return {};
  const std::string csv = read_text(file);
  return within(file.string(), [&] { return parse_markers(csv); });
}

}  // namespace

Level read_level(const fs::path& file, const Game& game, std::string_view map) {
  const Scene scene = [&, contents = read_text(file)] {
    return within(file.string(), [&] { return scene_in(file, contents, map); });
  }();
  std::vector<Marker> markers = markers_beside(file, scene.name);
  try {
    return understand_scene(scene.name, scene, std::move(markers), game);
  } catch (const Error& error) {
    const bool unclear = error.fault() == Fault::unclear_units;
    fail(error.fault(), file.string(), ": ", error.what(),
         unclear ? " Use --metres-per-unit, --up, --preset or --game; in a study, study.json." : "");
  }
}

}  // namespace playheat::cli
