#include "import/quake/brushes.h"

#include <optional>
#include <utility>

namespace playheat::quake {
namespace {

std::optional<FaceKind> kind_of(Contents contents, Look look) {
  const bool blocks = contents == Contents::solid || contents == Contents::clip;
  if (!blocks)
    return contents == Contents::empty && look == Look::opaque ? std::optional(FaceKind::decoration) : std::nullopt;
  if (look == Look::sky) return FaceKind::sky;
  if (look == Look::see_through) return FaceKind::glass;
  return look == Look::opaque || (look == Look::caulk && contents == Contents::solid) ? FaceKind::solid
                                                                                      : FaceKind::clip;
}

/// A side that is not drawn is as opaque as the rest of its brush.
Look look_of_undrawn_sides(std::span<const Texture> sides) {
  for (const Look look : {Look::see_through, Look::opaque, Look::sky, Look::caulk}) {
    if (std::ranges::count(sides, look, &Texture::look) > 0) return look;
  }
  return Look::undrawn;
}

bool is_closed(const Convex& solid) {
  const auto is_within = [](const Polygon& side) { return std::ranges::all_of(side, in_world); };
  return std::ranges::all_of(solid.sides, is_within) &&
         std::ranges::count_if(solid.sides, [](const Polygon& side) { return !side.empty(); }) >= 4;
}

void add_volume(const Brush& brush, const Convex& solid) {
  Volume volume{brush.contents, solid.box(), {}, std::ranges::any_of(brush.textures, &Texture::climbable)};
  const bool liquid = brush.contents == Contents::water || brush.contents == Contents::lava;
  if (brush.entity->is_world() && !liquid && !volume.climbable) return;
  for (size_t i = 0; i < solid.sides.size(); ++i) {
    const Vec3d n = solid.planes[i].normal;
    if (!solid.sides[i].empty() && std::abs(n.x) + std::abs(n.y) + std::abs(n.z) > 1.001) volume.sides = solid.sides;
    if (!volume.sides.empty()) break;
  }
  brush.entity->volumes.push_back(std::move(volume));
}

/// Where to sample one direction of a patch, in spans of three controls, to stay near its curves.
std::vector<double> samples_along(const Patch& patch, size_t count, size_t stride, size_t lines, size_t line_stride) {
  constexpr double kTolerance = 2, kMostSteps = 8;
  std::vector<double> samples{0};
  for (size_t span = 0; 2 * span + 2 < count; ++span) {
    double bulge = 0;
    for (size_t line = 0; line < lines; ++line) {
      const Vec3d* p = &patch.controls[line * line_stride + 2 * span * stride];
      bulge = std::max(bulge, length(p[0] + p[2 * stride] - p[stride] * 2) / 4);
    }
    const int steps = static_cast<int>(std::clamp(std::ceil(std::sqrt(bulge / kTolerance)), 1.0, kMostSteps));
    for (int step = 1; step <= steps; ++step) samples.push_back(static_cast<double>(span) + 1.0 * step / steps);
  }
  return samples;
}

Vec3d point_on(const Patch& patch, double u, double v) {
  const auto span_of = [](double t) { return t > 0 ? std::ceil(t) - 1 : 0; };
  const auto blend = [](Vec3d a, Vec3d b, Vec3d c, double t) {
    return a * ((1 - t) * (1 - t)) + b * (2 * t * (1 - t)) + c * (t * t);
  };
  const auto row = [&](size_t i) {
    const size_t first = (2 * static_cast<size_t>(span_of(v)) + i) * patch.width + 2 * static_cast<size_t>(span_of(u));
    return blend(patch.controls[first], patch.controls[first + 1], patch.controls[first + 2], u - span_of(u));
  };
  return blend(row(0), row(1), row(2), v - span_of(v));
}

}  // namespace

AddedBrushes add_brushes(std::span<const Brush> brushes, Budget& budget) {
  std::vector<size_t> unsound;
  std::vector<Convex> solids(brushes.size());
  std::vector<Union::Solid> opaque;
  for (size_t i = 0; i < brushes.size(); ++i) {
    const Brush& brush = brushes[i];
    Convex solid = convex_of(brush.planes, budget);
    if (!is_closed(solid)) {
      unsound.push_back(i);
    } else if (brush.contents == Contents::origin) {
      brush.entity->origin = widened(solid.box().centre());
    } else {
      add_volume(brush, solid);
      const Look look = look_of_undrawn_sides(brush.textures);
      if (kind_of(brush.contents, look) == FaceKind::solid) opaque.push_back({solid.planes, solid.box()});
      solids[i] = std::move(solid);
    }
  }

  Union burying(std::move(opaque));
  for (size_t i = 0; i < brushes.size(); ++i) {
    const Brush& brush = brushes[i];
    for (size_t k = 0; k < solids[i].sides.size(); ++k) {
      Polygon& side = solids[i].sides[k];
      Look look = brush.textures[k].look;
      if (look >= Look::caulk && brush.contents == Contents::solid) look = look_of_undrawn_sides(brush.textures);
      const std::optional<FaceKind> kind = kind_of(brush.contents, look);
      // Lifted a little, so that a brush beside it hides it, and one that is flush with it does not.
      if (side.empty() || !kind || burying.outside(moved(side, brush.planes[k].normal * 0.1), true, budget).empty())
        continue;
      budget.keep(side.size());
      brush.entity->faces.push_back({std::move(side), *kind, brush.names[k]});
    }
  }
  return {std::move(burying), std::move(unsound)};
}

void add_patch(const Patch& patch, const Texture& texture, Entity& entity, Budget& budget) {
  const std::optional<FaceKind> kind = kind_of(texture.contents, texture.look);
  if (!kind || patch.width < 3 || patch.controls.size() / patch.width < 3 ||
      !std::ranges::all_of(patch.controls, in_world))
    return;
  const size_t height = patch.controls.size() / patch.width;
  const std::vector<double> us = samples_along(patch, patch.width, 1, height, patch.width);
  const std::vector<double> vs = samples_along(patch, height, patch.width, patch.width, 1);
  budget.keep(6 * uint64_t{us.size()} * vs.size());
  std::vector<Vec3d> before, row;
  for (const double v : vs) {
    for (const double u : us) row.push_back(point_on(patch, u, v));
    for (size_t i = 1; i < before.size(); ++i) {
      entity.faces.push_back({{before[i - 1], before[i], row[i - 1]}, *kind, patch.texture});
      entity.faces.push_back({{before[i], row[i], row[i - 1]}, *kind, patch.texture});
    }
    before = std::exchange(row, {});
  }
}

}  // namespace playheat::quake
