// The .bsp of Quake (29, and BSP2 and 2PSB with their wider numbers) and of Half-Life (30).
#include "import/quake/hulls.h"
#include "import/quake/textures.h"

namespace playheat::quake {
namespace {

class QuakeFile {
 public:
  QuakeFile(std::string_view file, Budget& budget) : file_(file), budget_(budget) {
    drawn_ = nodes_in(nodes_, [&](int64_t child) { return leaves_.get(-1 - child); });
    hulls_ = nodes_in(clip_nodes_, [](int64_t child) { return static_cast<int32_t>(child); });
  }

  World world() {
    return {game_, entities_in(lump(swapped_ ? 1 : 0, "entities", 1),
                               [&](int64_t model, Entity& entity) { add_model(model, entity); })};
  }

 private:
  Lump lump(size_t number, std::string_view name, size_t record_size) const {
    return {file_, 4 + 8 * number, name, record_size};
  }

  /// One of a run of numbers that the wide formats store in 32 bits.
  int64_t index(const Lump& from, int64_t record, size_t offset, size_t place = 0) const {
    return wide_ ? from.get(record, offset + 4 * place) : from.get<uint16_t>(record, offset + 2 * place);
  }

  std::vector<Node> nodes_in(const Lump& from, const auto& contents_of) const {
    const auto count = static_cast<int64_t>(from.size());
    std::vector<Node> nodes(from.size());
    for (int64_t i = 0; i < count; ++i) {
      nodes[i].plane = planes_.plane(from.get(i));
      for (const size_t side : {0, 1}) {
        int64_t child = index(from, i, 4, side);
        // Large maps use most of the negative numbers for more nodes.
        if (!wide_ && child >= count && child > INT16_MAX) child -= 0x10000;
        if (child >= count) from.refuse("has no record ", child);
        nodes[i].children[side] = child >= 0 ? static_cast<int32_t>(child) : std::min(contents_of(child), kEmptyLeaf);
      }
    }
    return nodes;
  }

  std::string_view texture_of(int64_t face) const {
    if (pictures_.size() == 0) return {};
    const int64_t picture = mappings_.get(index(faces_, face, wide_ ? 12 : 8, 1), 32);
    const int32_t start = picture < pictures_.get(0) ? pictures_.get(4 + 4 * picture) : -1;
    return start < 0 ? "" : pictures_.name(start, 16);
  }

  void add_face(int64_t number, Entity& entity) {
    Face face{.texture = texture_of(number)};
    const Texture texture = textures_.named(face.texture);
    const bool liquid = texture.contents == Contents::water || texture.contents == Contents::lava;
    budget_.spend(10);
    if (liquid && entity.is_world()) return;
    if (texture.look == Look::sky) face.kind = FaceKind::sky;
    if (texture.look == Look::undrawn) face.kind = FaceKind::clip;
    if (texture.look == Look::see_through && !liquid) face.kind = FaceKind::glass;
    const int64_t first = faces_.get(number, wide_ ? 8 : 4);
    // Backwards, since they are stored clockwise.
    for (int64_t i = index(faces_, number, wide_ ? 12 : 8); i-- > 0;) {
      const int64_t edge = face_edges_.get(first + i);
      budget_.keep(1);
      face.corners.push_back(vertices_.point(index(edges_, std::abs(edge), 0, edge < 0)));
    }
    if (face.corners.size() >= 3) entity.faces.push_back(std::move(face));
  }

  void add_model(int64_t model, Entity& entity) {
    for (int64_t i = 0; i < models_.get(model, 60); ++i) add_face(models_.get(model, 56) + i, entity);
    Box bounds;
    for (const size_t offset : {0, 12}) {
      // A compiler leaves a model of nothing but clip with bounds that are inside out.
      const Vec3d corner{models_.get<float>(model, offset), models_.get<float>(model, offset + 4),
                         models_.get<float>(model, offset + 8)};
      if (in_world(corner)) bounds.add(narrowed(corner));
    }
    if (bounds.empty()) return;
    const int32_t root = models_.get(model, 36);
    const Tree drawn{nodes_, drawn_, root < 0 ? kEmptyLeaf : root, bounds.grown(1)};
    if (drawn.root >= static_cast<int64_t>(drawn_.size())) nodes_.refuse("has no record ", drawn.root);
    entity.volumes = volumes_in(drawn, !entity.is_world(), budget_);
    if (entity.volumes.empty() && !entity.is_world()) entity.volumes = {{Contents::solid, bounds}};

    // Half-Life's third hull is that of a crouching player, who fits wherever a standing one does.
    const bool crouching = game_ == Game::half_life;
    const Box body = crouching ? Box{{-16, -16, -18}, {16, 16, 18}} : Box{{-16, -16, -24}, {16, 16, 32}};
    const Tree hull{clip_nodes_, hulls_, models_.get(model, crouching ? 48 : 40), bounds};
    // A map that is compiled in a hurry has no hulls.
    if (hull.root < static_cast<int64_t>(hulls_.size()) && !hulls_.empty() && !entity.type.starts_with("trigger_")) {
      apply_hull(hull, body, drawn, entity.faces, budget_);
    }
  }

  std::string_view file_;
  Budget& budget_;
  Game game_ = file_[0] == 30 ? Game::half_life : Game::quake;
  bool wide_ = file_[0] > 30, float_bounds_ = file_[0] == 'B';
  /// Blue Shift has its first two lumps the other way round.
  bool swapped_ = game_ == Game::half_life && lump(1, "planes", 1).name(0, 2) == "{\n";
  Lump planes_ = lump(swapped_ ? 0 : 1, "planes", 20), pictures_ = lump(2, "textures", 1),
       vertices_ = lump(3, "vertices", 12),
       nodes_ = lump(5, "nodes",
                     float_bounds_ ? 44
                     : wide_       ? 32
                                   : 24),
       mappings_ = lump(6, "texinfo", 40), faces_ = lump(7, "faces", wide_ ? 28 : 20),
       clip_nodes_ = lump(9, "clipnodes", wide_ ? 12 : 8),
       leaves_ = lump(10, "leaves",
                      float_bounds_ ? 44
                      : wide_       ? 32
                                    : 28),
       edges_ = lump(12, "edges", wide_ ? 8 : 4), face_edges_ = lump(13, "surfedges", 4),
       models_ = lump(14, "models", 64);
  Textures textures_{game_};
  std::vector<Node> drawn_, hulls_;
};

}  // namespace

World quake_world(std::string_view file, Budget& budget) { return QuakeFile(file, budget).world(); }

}  // namespace playheat::quake
