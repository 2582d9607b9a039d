#include "import/bytes.h"
#include "import/polygons.h"
#include "import/readers.h"
#include "import/scene_builder.h"
#include "import/words.h"

namespace playheat {
namespace {

struct Property {
  std::optional<Scalar> length_type;
  Scalar type;
  std::string_view name;
};

struct Element {
  std::string_view name;
  uint32_t count;
  std::vector<Property> properties;
};

Scalar scalar_named(std::string_view name) {
  constexpr std::array kOldNames{"char", "uchar", "short", "ushort", "int", "uint", "float", "double"};
  const auto* const old = std::ranges::find(kOldNames, name);
  if (old != kOldNames.end()) return static_cast<Scalar>(old - kOldNames.begin());
  if (const std::optional<Scalar> type = enum_named<Scalar>(name)) return *type;
  fail_damaged("its header has a property of an unknown type");
}

class PlyReader {
 public:
  explicit PlyReader(std::string_view contents) : rest_(contents) {
    if (!rest_.starts_with("ply")) fail_damaged("it does not start as a PLY file does");
    while (read_header_line(take_line(rest_))) {
      if (rest_.empty()) fail_cut_off("its header has no end");
    }
  }

  Scene read() {
    for (const Element& element : elements_) {
      if (element.name == "vertex") check_limit(element.count, limits::kVertices, "vertices");
      if (element.name == "face") check_limit(element.count, limits::kTriangles, "triangles");
      for (uint32_t row = 0; row < element.count && !element.properties.empty(); ++row) read_row(element);
    }
    SceneBuilder builder;
    builder.add({}, {{builder.shape(vertices_, triangles_)}});
    return builder.finish({}, {}, EditorAxes{Up::z});
  }

 private:
  bool read_header_line(std::string_view line) {
    const std::string_view keyword = take_word(line), first = take_word(line);
    if (keyword == "format")
      std::tie(binary_, big_endian_) = std::pair(first.starts_with("binary"), first.ends_with("big_endian"));
    if (keyword == "element") elements_.push_back({first, whole(coordinate_in(take_word(line)).value_or(0))});
    if (keyword == "property" && !elements_.empty()) {
      Property& property = elements_.back().properties.emplace_back();
      if (first == "list") property.length_type = scalar_named(take_word(line));
      property.type = scalar_named(first == "list" ? take_word(line) : first);
      property.name = take_word(line);
    }
    return keyword != "end_header";
  }

  double next(Scalar type) {
    const std::string_view stored = binary_ ? rest_.substr(0, size_of(type)) : take_word(rest_);
    if (stored.size() < (binary_ ? size_of(type) : 1)) fail_cut_off("it holds less than its header lists");
    if (!binary_) {
      if (const std::optional<double> value = coordinate_in(stored)) return *value;
      fail_damaged("it has a word where a number belongs");
    }
    rest_.remove_prefix(stored.size());
    std::array<char, sizeof(double)> reversed{};
    if (big_endian_) std::ranges::reverse_copy(stored, reversed.begin());
    return with_type(
        type, [&]<class T>(T /*tag*/) -> double { return stored_at<T>(big_endian_ ? reversed.data() : &stored[0]); });
  }

  void read_row(const Element& element) {
    Vec3d point;
    for (const Property& property : element.properties) {
      if (!property.length_type) {
        const double value = next(property.type);
        if (property.name == "x" || property.name == "y" || property.name == "z") point[property.name[0] - 'x'] = value;
        continue;
      }
      corners_.clear();
      for (uint32_t left = whole(next(*property.length_type)); left > 0; --left)
        corners_.push_back(whole(next(property.type)));
      if (element.name == "face" && property.name.starts_with("vertex_ind"))
        triangulate(vertices_, corners_, triangles_);
    }
    if (element.name == "vertex") vertices_.push_back(point);
  }

  std::string_view rest_;
  bool binary_ = false, big_endian_ = false;
  std::vector<Element> elements_;
  std::vector<Vec3d> vertices_;
  std::vector<uint32_t> corners_, triangles_;
};

}  // namespace

Scene read_ply(std::string_view contents, const Host& /*host*/) { return PlyReader(contents).read(); }

}  // namespace playheat
