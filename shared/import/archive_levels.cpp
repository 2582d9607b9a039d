#include "import/archive_levels.h"

#include <map>
#include <set>

#include "base/error.h"
#include "import/archive.h"
#include "import/read_scene.h"

namespace playheat {
namespace {

struct Entry {
  const Archive::File* file;
  std::string path;  ///< In lower case, after a slash.
  std::string stem;
  bool listed = true;
  std::string label;
};

std::string_view stem_of(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  return path.substr(0, path.rfind('.'));
}

/// Every file in a level's format. Those that only come with a level are not listed, but can still be asked for.
std::vector<Entry> entries_of(const Archive& archive) {
  std::vector<Entry> entries;
  std::set<std::string> compiled;
  bool of_a_game = false;
  for (const Archive::File& file : archive.files()) {
    if (!is_level_file(file.path)) continue;
    Entry& entry = entries.emplace_back(Entry{&file, '/' + lower_case(file.path), lower_case(stem_of(file.path))});
    if (entry.path.ends_with(".bsp")) compiled.insert(entry.stem);
    of_a_game |= entry.path.ends_with(".bsp") || entry.path.ends_with(".map");
  }
  std::map<std::string, int> stems;
  for (Entry& entry : entries) {
    // Quake's boxes of ammunition are .bsp files too.
    const bool by_product = entry.stem.starts_with("b_") || entry.path.find("/autosave/") != std::string::npos;
    const bool level = entry.path.ends_with(".bsp") || (entry.path.ends_with(".map") && !compiled.contains(entry.stem));
    entry.listed = !of_a_game || (level && !by_product);
  }
  const bool none = std::ranges::none_of(entries, &Entry::listed);
  for (Entry& entry : entries) stems[entry.stem] += entry.listed |= none;
  for (Entry& entry : entries) {
    entry.label = entry.listed && stems[entry.stem] == 1 ? stem_of(entry.file->path) : entry.file->path;
  }
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return std::tie(entry.stem, entry.path); });
  return entries;
}

std::vector<std::string> listed_labels(const std::vector<Entry>& entries) {
  std::vector<std::string> labels;
  for (const Entry& entry : entries) {
    if (entry.listed) labels.push_back(entry.label);
  }
  return labels;
}

std::string in_short(std::vector<std::string> labels) {
  constexpr size_t kMostNamed = 60;
  if (labels.size() <= kMostNamed) return joined(labels);
  return text(joined(std::span(labels).first(kMostNamed)), " and ", grouped(labels.size() - kMostNamed), " more");
}

const Entry& chosen(const std::vector<Entry>& entries, std::string_view map) {
  if (entries.empty())
    fail(Fault::bad_input, "the archive holds no level: no .bsp, no .map and no mesh that can be read.");
  std::string wanted = '/' + lower_case(map);
  std::ranges::replace(wanted, '\\', '/');
  // The closest matches count.
  const auto match = [&](const Entry& entry) {
    if (map.empty()) return entry.listed ? 1 : 0;
    if (entry.file->path == map) return 4;
    if (entry.path == wanted) return 3;
    const bool ends = entry.path.ends_with(wanted) || entry.path.substr(0, entry.path.rfind('.')).ends_with(wanted);
    return !ends ? 0 : entry.listed ? 2 : 1;
  };
  const Entry& best = *std::ranges::max_element(entries, {}, match);
  if (match(best) == 0) {
    fail(Fault::bad_input, "the archive has no level called \"", map, "\". It holds ", in_short(listed_labels(entries)),
         '.');
  }
  std::vector<std::string> equals;
  for (const Entry& entry : entries) {
    if (match(entry) == match(best) && (equals.empty() || entry.file->path != best.file->path))
      equals.push_back(entry.label);
  }
  if (equals.size() == 1) return best;
  fail(Fault::bad_input, "the archive holds ", counted(equals.size(), "level"), map.empty() ? "" : " of that name",
       ": ", in_short(equals), ". Pick one with --map.");
}

}  // namespace

std::vector<std::string> levels_in_archive(std::string_view contents, const Host& host) {
  return listed_labels(entries_of(Archive(contents, host)));
}

Scene read_from_archive(std::string_view contents, const Host& host, std::string_view map) {
  Archive archive(contents, host);
  const std::vector<Entry> entries = entries_of(archive);
  const Archive::File& level = *chosen(entries, map).file;
  const auto unpacked = [&](const Archive::File& file) {
    return within(file.path, [&] { return archive.unpack(file); });
  };

  Host inside = host;
  std::map<std::string, const Archive::File*> by_path;
  for (const Archive::File& file : archive.files()) by_path[lower_case(file.path)] = &file;
  inside.beside = [&](const std::string& path) -> Host::Contents {
    const auto found = by_path.find(lower_case(level.path.substr(0, level.path.rfind('/') + 1) + path));
    return found == by_path.end() ? Host::Contents() : std::string(unpacked(*found->second));
  };
  inside.shader_scripts = [&] {
    std::vector<std::string_view> scripts;
    for (const auto& [path, file] : by_path) {
      if (path.ends_with(".shader")) scripts.push_back(unpacked(*file));
    }
    return scripts;
  };
  return within(level.path, [&] { return read_scene(level.path, archive.unpack(level), inside); });
}

}  // namespace playheat
