#include <charconv>

#include "import/polygons.h"
#include "import/readers.h"
#include "import/scene_builder.h"
#include "import/words.h"
#include "table/cells.h"

namespace playheat {
namespace {

/// Whether a last line with no line ending stops part of the way through.
bool looks_cut(std::string_view statement) {
  const std::string_view keyword = take_word(statement);
  if (keyword != "f") return keyword.starts_with('v');
  std::vector<std::string_view> corners;
  while (!corners.emplace_back(take_word(statement)).empty()) continue;
  corners.pop_back();
  const auto form = [](std::string_view corner) {
    return std::pair(std::ranges::count(corner, '/'), corner.back() < '0');
  };
  return corners.size() < 3 || form(corners.front()) != form(corners.back());
}

std::string_view without_comment(std::string_view line) {
  for (size_t hash = line.find('#'); hash != line.npos; hash = line.find('#', hash + 1)) {
    if (hash == 0 || line[hash - 1] == ' ' || line[hash - 1] == '\t') return line.substr(0, hash);
  }
  return line;
}

class ObjReader {
 public:
  void read(std::string_view statement, size_t line) {
    const std::string_view keyword = take_word(statement);
    if (keyword == "v") {
      add_vertex(statement, line);
    } else if (keyword == "f") {
      add_face(statement, line);
    } else if (keyword == "o" || keyword == "g" || keyword == "usemtl") {
      end_part();
      if (keyword == "o") group_.clear();
      (keyword == "o" ? object_ : keyword == "g" ? group_ : material_) = trimmed(statement);
    }
  }

  Scene finish() {
    end_part();
    Scene scene = builder_.finish();
    if (object_.starts_with("entity") &&
        (object_.find("_brush") != object_.npos || object_.find("_patch") != object_.npos)) {
      scene.notices.emplace_back(
          "This OBJ is from TrenchBroom, which leaves out entities: its doors are walls, and it has no spawns, items "
          "or teleporters. Open the .map instead.");
    }
    return scene;
  }

 private:
  void add_vertex(std::string_view values, size_t line) {
    const std::optional<Vec3d> vertex = take_point(values);
    if (!vertex) fail_damaged("the vertex on line ", line, " is not three numbers");
    vertices_.push_back(*vertex);
    check_limit(vertices_.size(), limits::kVertices, "vertices");
  }

  void add_face(std::string_view values, size_t line) {
    const auto count = static_cast<int64_t>(vertices_.size());
    corners_.clear();
    for (std::string_view word = take_word(values); !word.empty(); word = take_word(values)) {
      int64_t index = 0;
      if (std::from_chars(word.data(), word.data() + word.size(), index).ec != std::errc{}) {
        fail_damaged("the face on line ", line, " is not a list of vertex numbers");
      }
      const int64_t corner = index < 0 ? count + index : index - 1;
      if (corner < 0 || corner >= count)
        fail_damaged("the face on line ", line, " uses vertex ", index, ", of only ", count);
      corners_.push_back(static_cast<uint32_t>(corner));
    }
    triangulate(vertices_, corners_, triangles_);
  }

  void end_part() {
    if (triangles_.empty()) return;
    SceneNode node{.names = {group_, object_}};
    std::erase(node.names, "");
    builder_.add(node, {{builder_.shape(vertices_, triangles_), {material_}}});
    triangles_.clear();
  }

  SceneBuilder builder_;
  std::vector<Vec3d> vertices_;
  std::vector<uint32_t> corners_, triangles_;
  std::string object_, group_, material_;
};

}  // namespace

Scene read_obj(std::string_view contents, const Host& /*host*/) {
  const bool ends_mid_line = !contents.ends_with('\n') && !contents.ends_with('\r');
  ObjReader reader;
  std::string continued;
  for (size_t line = 1; !contents.empty(); ++line) {
    std::string_view statement = without_comment(take_line(contents));
    const bool goes_on = statement.ends_with('\\') && !contents.empty();
    if (goes_on || !continued.empty()) statement = continued += statement;
    if (goes_on) {
      continued.back() = ' ';
      continue;
    }
    if (contents.empty() && ends_mid_line && looks_cut(statement)) fail_cut_off("it ends in the middle of line ", line);
    reader.read(statement, line);
    continued.clear();
  }
  return reader.finish();
}

}  // namespace playheat
