#include "level/sky_box.h"

namespace playheat {
namespace {

bool is_on_shell(const Triangle& triangle, const Box& whole) {
  // As a share of the way from the middle, which allows for walls that have a thickness.
  constexpr float kSlack = 0.04F;
  Triangle scaled;
  for (int axis = 0; axis < 3; ++axis) {
    for (size_t i = 0; i < 3; ++i) scaled[i][axis] = 2 * (triangle[i] - whole.centre())[axis] / whole.size()[axis];
    if (std::abs(scaled[0][axis] + scaled[1][axis] + scaled[2][axis]) > 3 - 3 * kSlack) return true;
  }
  const bool tangent = std::abs(dot(normalised(area_normal(scaled)), scaled[0])) > 0.85F;
  return tangent && std::ranges::all_of(scaled, [](Vec3 p) { return std::abs(length(p) - 1) < kSlack; });
}

}  // namespace

bool sort_sky_box(SceneSurfaces& sorted, std::span<PartReading> parts, std::span<const Vec3d> spawns) {
  const float gap = 4 * sorted.player_height;
  const auto for_each_solid = [&](auto&& visit) {
    for (uint32_t i = 0; i < sorted.surfaces.size(); ++i) {
      if (const auto triangle = sorted.surfaces[i] == Surface::solid ? sorted.triangle(i) : std::nullopt)
        visit(i, *triangle);
    }
  };
  Box whole;
  for_each_solid([&](uint32_t /*index*/, const Triangle& triangle) { whole.add(bounds(triangle)); });
  const Vec3 size = whole.size();
  const auto is_low = [&](float y) { return y < whole.low.y + gap; };
  if (std::min({size.x, size.y, size.z}) < 3 * gap ||
      std::ranges::any_of(spawns, [&](Vec3d spawn) { return is_low(sorted.frame.to_level(spawn).y); }))
    return false;

  std::vector<bool> shell(sorted.surfaces.size());
  float shell_area = 0, bottom_area = 0, level_area = 0, inside = 0, low = 0;
  for_each_solid([&](uint32_t index, const Triangle& triangle) {
    const Vec3 normal = area_normal(triangle) / 2;
    shell[index] = is_on_shell(triangle, whole);
    if (shell[index]) {
      shell_area += length(normal);
      bottom_area += triangle[0].y < whole.centre().y ? std::abs(normal.y) : 0;
    } else {
      level_area += std::abs(normal.y);
      inside += 1;
      low += is_low(bounds(triangle).low.y) ? 1 : 0;
    }
  });
  // Cliffs may reach down to the bottom of a world that is a cube. In a flatter box, they would be pillars in a hall.
  const float most_low = size.y > 0.7F * std::max(size.x, size.z) ? 0.03F * inside : 0;
  const float plan = size.x * size.z;
  if (bottom_area < 0.6F * plan || shell_area < 1.9F * plan || level_area < 4 * gap * gap || low > most_low)
    return false;

  for (size_t i = 0; i < parts.size(); ++i) {
    const auto first = shell.begin() + sorted.scene.parts[i].first_triangle,
               end = first + sorted.scene.parts[i].triangle_count;
    if (parts[i].stated) std::fill(first, end, false);
    if (first != end && std::find(first, end, false) == end)
      parts[i] = {"sky", "the rest of the level floats inside it"};
  }
  for (size_t i = 0; i < shell.size(); ++i) {
    if (shell[i]) sorted.surfaces[i] = Surface::sky;
  }
  return std::ranges::find(shell, true) != shell.end();
}

}  // namespace playheat
