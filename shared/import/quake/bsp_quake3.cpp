// A Quake 3 .bsp keeps its brushes, for collision, beside the surfaces that are drawn.
#include "import/quake/brushes.h"
#include "import/quake/lumps.h"

namespace playheat::quake {
namespace {

class Quake3File {
 public:
  Quake3File(std::string_view file, const Host& host, Budget& budget) : file_(file), budget_(budget) {
    const Textures textures(Game::quake3, host);
    for (int64_t i = 0; i < static_cast<int64_t>(shaders_.size()); ++i) {
      textures_.push_back(
          textures.compiled(shaders_.name(i, 64), {shaders_.get<uint32_t>(i, 68), shaders_.get<uint32_t>(i, 64)}));
    }
  }

  std::vector<Entity> entities() {
    return entities_in(lump(0, "entities", 1), [&](int64_t model, Entity& entity) {
      std::vector<Brush> brushes;
      const int64_t first = models_.get(model, 32), count = models_.get(model, 36);
      while (std::ssize(brushes) < count) brushes.push_back(brush(first + std::ssize(brushes), entity));
      const Union walls = add_brushes(brushes, budget_).opaque;
      std::erase_if(entity.faces, [](const Face& face) { return face.kind == FaceKind::decoration; });
      add_surfaces(models_.get(model, 24), models_.get(model, 28), walls, entity);
    });
  }

 private:
  Lump lump(size_t number, std::string_view name, size_t record_size) const {
    return {file_, 8 + 8 * number, name, record_size};
  }

  std::pair<std::string_view, Texture> shader(int64_t number) const {
    std::string_view name = shaders_.name(number, 64);
    if (name.starts_with("textures/")) name.remove_prefix(9);
    return {name, textures_[number]};
  }

  Brush brush(int64_t number, Entity& entity) {
    Brush brush{&entity, shader(brushes_.get(number, 8)).second.contents};
    budget_.keep(4);
    for (int64_t i = 0; i < brushes_.get(number, 4); ++i) {
      const int64_t side = brushes_.get(number) + i;
      const auto [name, texture] = shader(sides_.get(side, 4));
      budget_.keep(1);
      brush.planes.push_back(planes_.plane(sides_.get(side)));
      brush.names.push_back(name);
      brush.textures.push_back(texture);
    }
    return brush;
  }

  /// Patches are solid by themselves. Other surfaces matter only where they are on no brush, as models are.
  void add_surfaces(int64_t first, int64_t count, const Union& walls, Entity& entity) {
    constexpr int32_t kPatch = 2;

    for (int64_t surface = first; surface < first + count; ++surface) {
      budget_.spend(10);
      const auto [name, texture] = shader(surfaces_.get(surface));
      const int64_t first_vertex = surfaces_.get(surface, 12), first_index = surfaces_.get(surface, 20);
      if (surfaces_.get(surface, 8) == kPatch) {
        Patch patch{name, surfaces_.get<uint32_t>(surface, 96)};
        for (int64_t i = 0; i < surfaces_.get(surface, 16); ++i)
          patch.controls.push_back(vertices_.point(first_vertex + i));
        budget_.spend(10 * patch.controls.size());
        add_patch(patch, texture, entity, budget_);
      } else if (texture.look == Look::opaque && texture.contents != Contents::water &&
                 texture.contents != Contents::lava) {
        const auto corner = [&](int64_t i) { return vertices_.point(first_vertex + indices_.get(first_index + i)); };
        for (int64_t i = 0; i + 2 < surfaces_.get(surface, 24); i += 3) {
          Polygon triangle{corner(i), corner(i + 2), corner(i + 1)};
          budget_.keep(3);
          const Vec3d normal = normalised(area_normal(triangle)), middle = middle_of(triangle);
          if (!is_finite(normal) || walls.contains(middle - normal * 0.5, budget_)) continue;
          entity.faces.push_back({std::move(triangle), FaceKind::decoration, name});
        }
      }
    }
  }

  std::string_view file_;
  Budget& budget_;
  Lump shaders_ = lump(1, "shaders", 72), planes_ = lump(2, "planes", 16), models_ = lump(7, "models", 40),
       brushes_ = lump(8, "brushes", 12), sides_ = lump(9, "brush sides", 8), vertices_ = lump(10, "vertices", 44),
       indices_ = lump(11, "indices", 4), surfaces_ = lump(13, "surfaces", 104);
  std::vector<Texture> textures_;
};

}  // namespace

World quake3_world(std::string_view file, const Host& host, Budget& budget) {
  return {Game::quake3, Quake3File(file, host, budget).entities()};
}

}  // namespace playheat::quake
