// From a level's files to its scene. api/decoders.ts has the other half.
#include "reading.h"

#include "expose.h"
#include "import/read_scene.h"

namespace playheat::js {
namespace {

val view_of_text(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data())));
}

/// Calls a decoder, which fills `size` bytes and says whether it could.
Host::Contents decoded(const val& decoder, std::string_view packed, size_t size, const auto&... settings) {
  std::string bytes(size, '\0');
  return decoder(view_of_text(packed), view_of_text(bytes), settings...).isTrue() ? Host::Contents(std::move(bytes))
                                                                                  : std::nullopt;
}

Scene read_files(const std::vector<NamedFile>& files, std::string_view map, const val& decoders) {
  const auto level = std::ranges::find_if(files, is_level_file, &NamedFile::name);
  if (level == files.end()) fail(Fault::bad_input, "none of these files is a level: ", joined(level_extensions()), '.');
  return within(level->name, [&] { return read_scene(level->name, level->words(), host_of(files, decoders), map); });
}

std::vector<std::string> levels_in_file(const NamedFile& file, const val& decoders) {
  return within(file.name, [&] { return levels_in(file.name, file.words(), host_of({}, decoders)); });
}

}  // namespace

Host host_of(std::span<const NamedFile> files, const val& decoders) {
  return {
      [files](const std::string& path) {
        const auto name_in = [](const std::string& whole) { return whole.substr(whole.rfind('/') + 1); };
        const std::string name = name_in(path);
        auto found = std::ranges::find(files, name, [&](auto& file) { return name_in(file.name); });
        if (found == files.end())
          found =
              std::ranges::find(files, lower_case(name), [&](auto& file) { return lower_case(name_in(file.name)); });
        return found == files.end() ? std::nullopt : Host::Contents(found->words());
      },
      [&](std::string_view packed, size_t size) { return decoded(decoders["inflate"], packed, size); },
      [&](std::string_view packed, size_t count, size_t stride, const std::string& mode, const std::string& filter) {
        return decoded(decoders["meshopt"], packed, count * stride, count, stride, mode, filter);
      },
      [&](std::string_view packed, uint32_t position_id) {
        return argument<std::optional<Shape>>(decoders["draco"](view_of_text(packed), position_id));
      }};
}

EMSCRIPTEN_BINDINGS(reading) {
  expose<&read_files>("readScene", "files, map, decoders");
  expose<&levels_in_file>("levelsIn", "file, decoders");
  expose<&level_extensions>("levelExtensions");
}

}  // namespace playheat::js
