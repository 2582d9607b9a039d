#include "import/quake/map_text.h"

#include "import/bytes.h"
#include "table/cells.h"

namespace playheat::quake {
namespace {

constexpr size_t kMostSides = 4096;

class Parser {
 public:
  explicit Parser(std::string_view source) : rest_(source) {}

  std::vector<MapEntity> entities() {
    std::vector<MapEntity> all;
    for (skip_blanks(); !rest_.empty(); skip_blanks()) {
      check_limit(all.size() + 1, limits::kNodes, "entities");
      expect('{', "to begin an entity");
      MapEntity& next = all.emplace_back();
      while (!take('}')) {
        if (take('{')) {
          shape(next);
        } else {
          if (peek() != '"') refuse("a key in quotes, a brush or }");
          const std::string key = lower_case(word());
          next.entity.keys[key] = word();
        }
      }
      next.entity.type = lower_case(next.entity.value("classname"));
      next.entity.origin = next.entity.vector("origin");
    }
    return all;
  }

 private:
  static bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }

  std::string_view advance(size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skip_blanks() {
    while (!rest_.empty()) {
      const char c = rest_.front();
      if (is_blank(c)) {
        rest_.remove_prefix(1);
        if (c == '\n' || (c == '\r' && !rest_.starts_with('\n'))) ++line_;
      } else if (c == ';' || (c == '/' && rest_.starts_with("//"))) {
        advance(rest_.find_first_of("\r\n"));
      } else if (c == '/' && rest_.starts_with("/*")) {
        line_ += std::ranges::count(advance(rest_.find("*/")), '\n');
        advance(2);
      } else {
        return;
      }
    }
  }

  char peek() {
    skip_blanks();
    if (rest_.empty()) fail_cut_off("it ends at line ", line_, ", inside an entity");
    return rest_.front();
  }

  bool take(char c) { return peek() == c && !advance(1).empty(); }

  [[noreturn]] void refuse(const auto&... wanted) const {
    fail(Fault::damaged, "line ", line_, ": expected ", wanted..., '.');
  }

  void expect(char c, std::string_view purpose) {
    if (!take(c)) refuse(c, ' ', purpose);
  }

  std::string_view word() {
    if (!take('"')) return advance(std::ranges::find_if(rest_, is_blank) - rest_.begin());
    size_t end = rest_.find('"');
    // A backslash escapes a quote, but not the last one of a line: Windows paths end in them.
    while (end != std::string_view::npos && end > 0 && rest_[end - 1] == '\\') {
      const size_t next = rest_.find_first_of("\"\r\n", end + 1);
      if (next == std::string_view::npos || rest_[next] != '"') break;
      end = next;
    }
    if (end == std::string_view::npos) fail_cut_off("the quote at line ", line_, " is never closed");
    line_ += std::ranges::count(rest_.substr(0, end), '\n');
    return advance(end + 1).substr(0, end);
  }

  /// Unlike a word, it may touch a bracket.
  std::string_view figure() {
    peek();
    return advance(std::ranges::find_if(rest_, [](char c) { return is_blank(c) || c == ')'; }) - rest_.begin());
  }

  /// Three numbers in brackets. Any that follow them place a texture.
  Vec3d point() {
    expect('(', "before a point");
    Vec3d p;
    for (int axis = 0; axis < 3; ++axis) {
      const std::optional<double> number = parse_number(figure());
      peek();
      if (!number) refuse("three numbers for a point");
      p[axis] = *number;
    }
    skip_figures();
    return p;
  }

  void skip_figures() {
    while (!take(')')) {
      if (peek() == '(' || peek() == '}') refuse(") after the numbers");
      figure();
    }
  }

  void shape(MapEntity& into) {
    const size_t line = line_;
    if (peek() == '(' || peek() == '}') return brush(into, line, false);
    const std::string_view kind = word();
    peek();
    if (kind != "brushDef" && !kind.starts_with("patchDef")) refuse("a brush, brushDef or patchDef2");
    expect('{', "after its name");
    kind == "brushDef" ? brush(into, line, true) : patch(into);
    expect('}', "to end the brush");
  }

  void brush(MapEntity& into, size_t line, bool primitive) {
    MapBrush& brush = into.brushes.emplace_back(MapBrush{line});
    brush.sides.reserve(6);
    while (!take('}')) {
      const Vec3d a = point(), b = point(), c = point(), normal = normalised(cross(a - b, c - b));
      if (primitive) {
        expect('(', "before the texture's matrix");
        point(), point();
        expect(')', "after the texture's matrix");
      }
      MapSide side{{normal, dot(normal, b)}, word()};
      side.flags = flags(primitive);
      // Compilers pass over a side whose points are in line.
      if (std::isfinite(side.plane.offset)) brush.sides.push_back(side);
      if (brush.sides.size() > kMostSides) {
        fail(Fault::too_large, "line ", line_, ": a brush has more than the limit of ", grouped(kMostSides), " sides.");
      }
    }
  }

  /// The rest of a side places its texture, in one of three ways, and may end in Quake 2's flags.
  Flags flags(bool primitive) {
    const size_t placing = primitive ? 0 : peek() == '[' ? 15 : 5;
    std::array<uint32_t, 2> bits{};
    for (size_t i = 0; peek() != '(' && peek() != '}'; ++i) {
      if (peek() == '{' || peek() == '"') refuse("another side, or } to end the brush");
      const std::string_view number = word();
      if (i >= placing && i < placing + 2) bits[i - placing] = whole(std::max(parse_number(number).value_or(0), 0.0));
    }
    return {bits[0], bits[1]};
  }

  void patch(MapEntity& into) {
    Patch patch{.texture = word()};
    const Vec3d size = point();
    expect('(', "before the patch's points");
    std::vector<Vec3d> by_column;
    for (; !take(')'); ++patch.width) {
      expect('(', "before a column of the patch");
      while (!take(')')) by_column.push_back(point());
    }
    const size_t height = whole(size.y);
    if (patch.width != whole(size.x) || by_column.size() != uint64_t{patch.width} * height) {
      refuse(size.x, " by ", size.y, " points in the patch that ends here");
    }
    for (size_t i = 0; i < by_column.size(); ++i) {
      patch.controls.push_back(by_column[i % patch.width * height + i / patch.width]);
    }
    into.patches.push_back(std::move(patch));
    // Some editors give a patch keys of its own.
    while (!take('}')) word();
  }

  std::string_view rest_;
  size_t line_ = 1;
};

}  // namespace

std::vector<MapEntity> parse_entities(std::string_view source) { return Parser(source).entities(); }

}  // namespace playheat::quake
