#pragma once

#include <functional>

#include "import/scene.h"

namespace playheat {

/// What the readers need from the program that they run in: its files and its libraries. Each gives nothing if it
/// fails.
struct Host {
  using Contents = std::optional<std::string>;

  /// A file in the level's folder or below it. `path` is relative, with forward slashes and no "..".
  std::function<Contents(const std::string& path)> beside;
  /// Raw deflate, with no header, to exactly `size` bytes.
  std::function<Contents(std::string_view packed, size_t size)> inflate;
  /// The arguments are those of glTF's extension, and fit together.
  std::function<Contents(std::string_view packed, size_t count, size_t stride, const std::string& mode,
                         const std::string& filter)>
      meshopt;
  std::function<std::optional<Shape>(std::string_view packed, uint32_t position_id)> draco;
  /// Quake 3's, if the level came with any. Only an archive sets it.
  std::function<std::vector<std::string_view>()> shader_scripts;
};

}  // namespace playheat
