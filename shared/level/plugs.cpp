#include "level/plugs.h"

#include <numeric>

#include "level/pieces.h"

namespace playheat {
namespace {

constexpr float kContact = 0.002F;

struct Side {
  Vec3 outward;
  float offset;

  float height_of(Vec3 p) const { return dot(outward, p) - offset; }
};

/// None unless the triangles are those of a convex solid.
std::vector<Side> sides_of(std::span<const Triangle> triangles) {
  Vec3 middle;
  for (const Triangle& t : triangles) middle += (t[0] + t[1] + t[2]) / (3.0F * static_cast<float>(triangles.size()));
  std::vector<Side> sides;
  for (const Triangle& t : triangles) {
    const Vec3 normal = normalised(area_normal(t)), outward = dot(normal, t[0] - middle) < 0 ? -normal : normal;
    const Side side{outward, dot(outward, t[0])};
    if (!is_finite(normal) || std::ranges::any_of(sides, [&](Side known) {
          return dot(known.outward, outward) > 0.9999F && std::abs(known.height_of(t[0])) < kContact;
        }))
      continue;
    for (const Triangle& other : triangles) {
      if (std::ranges::any_of(other, [&](Vec3 p) { return side.height_of(p) > kContact; })) return {};
    }
    sides.push_back(side);
  }
  return sides;
}

/// Whether `others` line three or more of its sides, meeting at their corners, in a band that it passes through.
bool is_lined(std::span<const Side> sides, std::span<const Triangle> others) {
  std::vector<Triangle> lining;
  std::vector<Vec3> normals;
  for (const Triangle& t : others) {
    const auto lies_on = [&](Side side) {
      return std::ranges::all_of(t, [&](Vec3 p) { return side.height_of(p) > -kContact; });
    };
    const auto leaves = [&](Side side) {
      return std::ranges::any_of(t, [&](Vec3 p) { return side.height_of(p) > kContact; });
    };
    const auto side = std::ranges::find_if(sides, lies_on);
    if (side == sides.end() || std::ranges::any_of(sides, leaves)) continue;
    lining.push_back(t);
    normals.push_back(side->outward);
  }
  return std::ranges::any_of(joined_triangles(lining), [&](const std::vector<uint32_t>& band) {
    std::vector<Vec3> faced;
    Vec3 axis;
    for (const uint32_t i : band) {
      if (std::ranges::find(faced, normals[i]) == faced.end()) faced.push_back(normals[i]);
      if (const Vec3 across = cross(faced[0], normals[i]); length(across) > length(axis)) axis = across;
    }
    const auto is_clear_of_band = [&](Side side) {
      return std::abs(dot(side.outward, axis)) < 0.1F * length(axis) ||
             std::ranges::all_of(band, [&](uint32_t i) { return side.height_of(lining[i][0]) < -kContact; });
    };
    return faced.size() >= 3 && std::ranges::all_of(sides, is_clear_of_band);
  });
}

}  // namespace

std::vector<size_t> find_plugs(SceneSurfaces& sorted, std::span<const PartReading> parts) {
  constexpr uint32_t kFewest = 8, kMost = 400;
  // It is only advice, so a heap of nodes in one place isn't worth a long wait.
  int64_t effort = 20'000'000;
  std::vector<size_t> plugs;
  std::vector<uint32_t> own, near;
  for (size_t i = 0; i < parts.size() && parts.size() > 1 && effort > 0; ++i) {
    const ScenePart& part = sorted.scene.parts[i];
    if (parts[i].stated || parts[i].taken_as != "solid" || part.triangle_count < kFewest || part.triangle_count > kMost)
      continue;
    own.resize(part.triangle_count);
    std::iota(own.begin(), own.end(), part.first_triangle);
    const std::vector<Triangle> triangles = sorted.triangles(own);
    const Box box = box_around(triangles).grown(kContact);
    const std::vector<Side> sides = sides_of(triangles);
    if (sides.size() < 5 || std::ranges::max({box.size().x, box.size().z}) < sorted.player_height / 3) continue;
    sorted.solids().overlapping(box, near);
    effort -= static_cast<int64_t>(near.size() * sides.size());
    for (uint32_t& index : near) index = sorted.solid_triangle(index);
    std::erase_if(near, [&](uint32_t index) { return index >= own.front() && index <= own.back(); });
    if (is_lined(sides, sorted.triangles(near))) plugs.push_back(i);
  }
  return plugs;
}

}  // namespace playheat
