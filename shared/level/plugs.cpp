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
  const auto is_capped = [&](Vec3 way) {
    return std::ranges::any_of(sides, [&](Side side) { return dot(side.outward, way) > 0.3F; });
  };
  return std::ranges::all_of(std::array{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}, is_capped) && sides.size() > 4
             ? sides
             : std::vector<Side>{};
}

/// Whether `others` line three or more of its sides, meeting at their corners, in a band that it passes through. A
/// cut through the whole height of a wall lines only two opposite sides, and stays clear of the rest.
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
  const auto is_lined_or_clear = [&](Side side) {
    if (std::abs(dot(side.outward, normals[0])) > 0.999F)
      return std::ranges::find(normals, side.outward) != normals.end();
    return std::ranges::all_of(lining, [&](const Triangle& t) {
      return std::ranges::all_of(t, [&](Vec3 p) { return side.height_of(p) < -kContact; });
    });
  };
  if (std::ranges::any_of(normals, [&](Vec3 normal) { return dot(normal, normals[0]) < -0.999F; }) &&
      std::ranges::all_of(sides, is_lined_or_clear))
    return true;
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

std::vector<size_t> find_plugs(const SceneSurfaces& sorted, std::span<const PartReading> parts) {
  constexpr uint32_t kMostTriangles = 400;
  struct Candidate {
    size_t part;
    Box box;
    std::vector<Side> sides;
    std::vector<Triangle> inside;
  };
  std::vector<Candidate> candidates;
  std::vector<Triangle> diagonals;
  // What has an opening is not convex.
  std::vector<uint32_t> others;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].stated || parts[i].taken_as != "solid") continue;
    std::vector<uint32_t> own(sorted.scene.parts[i].triangle_count);
    std::iota(own.begin(), own.end(), sorted.scene.parts[i].first_triangle);
    const std::vector<Triangle> triangles =
        own.size() <= kMostTriangles ? sorted.triangles(own) : std::vector<Triangle>{};
    const Box box = box_around(triangles).grown(kContact);
    if (std::vector<Side> sides = sides_of(triangles); sides.empty()) {
      others.insert(others.end(), own.begin(), own.end());
    } else if (std::max(box.size().x, box.size().z) > sorted.player_height / 3) {
      candidates.push_back({i, box, std::move(sides)});
      diagonals.push_back({box.low, box.low, box.high});
    }
  }
  if (candidates.empty() || others.empty()) return {};

  const RayCaster boxes(diagonals);
  std::vector<uint32_t> near;
  // It is only advice, so a heap of nodes in one place isn't worth a long wait.
  size_t effort = 0;
  for (size_t i = 0; i < others.size() && effort < 10'000'000; ++i) {
    const std::optional<Triangle> triangle = sorted.triangle(others[i]);
    if (!triangle) continue;
    boxes.overlapping({(*triangle)[0], (*triangle)[0]}, near);
    effort += near.size();
    for (const uint32_t index : near) {
      Candidate& around = candidates[index];
      if (around.box.contains((*triangle)[1]) && around.box.contains((*triangle)[2]))
        around.inside.push_back(*triangle);
    }
  }
  std::vector<size_t> plugs;
  for (const Candidate& candidate : candidates) {
    if (is_lined(candidate.sides, candidate.inside)) plugs.push_back(candidate.part);
  }
  return plugs;
}

}  // namespace playheat
