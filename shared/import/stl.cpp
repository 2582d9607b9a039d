#include <numeric>
#include <utility>

#include "import/bytes.h"
#include "import/readers.h"
#include "import/scene_builder.h"
#include "import/words.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr size_t kStlHeaderBytes = 84, kStlTriangleBytes = 50;

void add_solid(SceneBuilder& builder, std::string_view name, const std::vector<Vec3d>& vertices) {
  std::vector<uint32_t> corners(vertices.size());
  std::iota(corners.begin(), corners.end(), 0);
  builder.add({.names = {std::string(name)}}, {{builder.shape(vertices, corners)}});
}

void read_binary_stl(SceneBuilder& builder, ByteReader triangles, uint32_t count) {
  builder.check_room(count);
  std::vector<Vec3d> vertices;
  vertices.reserve(3 * size_t{count});
  for (uint32_t i = 0; i < count; ++i) {
    triangles.take(sizeof(Vec3));
    for (const Vec3 p : triangles.next<std::array<Vec3, 3>>()) vertices.push_back({p.x, p.y, p.z});
    triangles.take(2);
  }
  add_solid(builder, "", vertices);
}

void read_text_stl(SceneBuilder& builder, std::string_view rest) {
  std::vector<Vec3d> vertices;
  std::optional<std::string_view> solid;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (word == "vertex") {
      const std::optional<Vec3d> vertex = take_point(rest);
      if (!vertex && rest.empty()) break;
      if (!vertex) fail_damaged("vertex ", vertices.size() + 1, " of a solid is not three numbers");
      vertices.push_back(*vertex);
      builder.check_room(vertices.size() / 3);
    } else if (word == "endfacet" && vertices.size() % 3 != 0) {
      fail_damaged("a facet is not three vertices");
    } else if (word.starts_with("endsolid")) {
      take_line(rest);
      add_solid(builder, std::exchange(solid, {}).value_or(""), std::exchange(vertices, {}));
    } else if (!solid && word.starts_with("solid")) {
      const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
      solid = trimmed(line.substr(0, line.find(" facet ")));
      rest.remove_prefix(solid->size());
    }
  }
  if (solid) fail_cut_off(R"(it does not end with "endsolid")");
}

}  // namespace

Scene read_stl(std::string_view contents, const Host& /*host*/) {
  SceneBuilder builder;
  const uint64_t listed = contents.size() < kStlHeaderBytes ? UINT32_MAX : ByteReader(contents, 80).next<uint32_t>();
  if (kStlHeaderBytes + listed * kStlTriangleBytes <= contents.size()) {
    read_binary_stl(builder, ByteReader(contents, kStlHeaderBytes), listed);
  } else if (contents.substr(0, 1000).find('\0') != contents.npos) {
    // Some binary files start with "solid" too, but text has no zeros.
    fail_cut_off("it holds fewer triangles than its header lists");
  } else if (std::string_view rest = contents; take_word(rest).starts_with("solid")) {
    read_text_stl(builder, contents);
  } else {
    fail_damaged("it does not start as an STL file does");
  }
  return builder.finish({}, {}, EditorAxes{Up::z});
}

}  // namespace playheat
