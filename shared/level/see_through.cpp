#include "level/see_through.h"

#include <map>

#include "level/pieces.h"

namespace playheat {
namespace {

struct Verdict {
  std::optional<Surface> surface;
  std::string_view why;
};

constexpr Verdict kStaysSolid{Surface::solid}, kGlass{Surface::clip, "it is glass"},
    kGrate{Surface::clip, "it is a panel with holes in its texture"},
    kCards{std::nullopt, "it is cards, as grass, leaves and decals are"};

struct PieceShape {
  Box box;
  float level_share = 0;
  float thickness = 0;  ///< From the plane of its largest face.
  bool closed = true;
};

PieceShape shape_of(std::span<const Triangle> triangles) {
  using Corner = std::array<float, 3>;
  PieceShape shape{box_around(triangles)};
  const Triangle largest = std::ranges::max(triangles, {}, [](const Triangle& t) { return length(area_normal(t)); });
  const Vec3 normal = normalised(area_normal(largest));
  std::vector<std::array<Corner, 3>> faces;
  float area = 0;
  for (const Triangle& t : triangles) {
    area += length(area_normal(t));
    shape.level_share += std::abs(area_normal(t).y);
    for (const Vec3 corner : t) shape.thickness = std::max(shape.thickness, std::abs(dot(corner - largest[0], normal)));
    faces.push_back({Corner{t[0].x, t[0].y, t[0].z}, {t[1].x, t[1].y, t[1].z}, {t[2].x, t[2].y, t[2].z}});
    std::ranges::sort(faces.back());
  }
  shape.level_share /= area;
  // A card often has each face twice, to be seen from both sides.
  std::ranges::sort(faces);
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  std::vector<std::pair<Corner, Corner>> edges;
  for (const auto& [a, b, c] : faces) edges.insert(edges.end(), {{a, b}, {b, c}, {a, c}});
  std::ranges::sort(edges);
  for (size_t i = 0; i < edges.size(); i += 2) shape.closed &= i + 1 < edges.size() && edges[i] == edges[i + 1];
  return shape;
}

/// A pane or a grate spans a gap, where a tuft of grass stands free.
bool spans_a_gap(const Triangle& face, const Box& box, SceneSurfaces& sorted) {
  constexpr float kFrame = 0.3F;
  const Vec3 along = normalised(cross(area_normal(face), Vec3{0, 1, 0}));
  const float reach = ground_distance(box.low, box.high) / 2 + kFrame;
  return sorted.solids().cast(box.centre(), along, reach) && sorted.solids().cast(box.centre(), -along, reach);
}

Verdict judge(std::span<const Triangle> piece, Look look, Alpha alpha, SceneSurfaces& sorted) {
  constexpr size_t kMostInOpaqueCard = 12;
  const PieceShape shape = shape_of(piece);
  const bool level = shape.level_share > 0.8F;
  const Verdict panel = alpha == Alpha::see_through ? kGlass : kGrate;
  const bool flat = shape.thickness < (look == Look::plain ? 0.005F : 0.06F);
  if ((shape.closed && !flat) || (level && look == Look::ground_cover))
    return alpha == Alpha::see_through ? kGlass : kStaysSolid;
  // Many formats don't say which textures have holes.
  if (look != Look::plain) return alpha != Alpha::opaque || piece.size() <= kMostInOpaqueCard ? kCards : kStaysSolid;
  const bool small = std::max(shape.box.size().x, shape.box.size().z) < 1.5F * sorted.player_height;
  if (small && !level) return flat && spans_a_gap(piece[0], shape.box, sorted) ? panel : kCards;
  // Exporters blend whatever has a texture with an alpha channel, and that may be a whole room.
  return alpha == Alpha::see_through || shape.level_share < 0.05F ? panel : kStaysSolid;
}

Look look_of_part(const ScenePart& part) {
  Look look = look_of(part.material);
  // A folder's name is believed only of what has holes.
  for (size_t i = 0; i < part.names.size() && look == Look::plain && (i == 0 || part.alpha != Alpha::opaque); ++i) {
    look = look_of(part.names[i]);
    if (i > 0 && look == Look::built) look = Look::plain;
  }
  return look;
}

}  // namespace

void sort_see_through(SceneSurfaces& sorted, std::span<PartReading> parts) {
  const std::vector<ScenePart>& all = sorted.scene.parts;
  const auto settle = [&](uint32_t triangle, size_t part, const Verdict& verdict) {
    sorted.surfaces[triangle] = verdict.surface;
    if (!verdict.why.empty())
      std::tie(parts[part].taken_as, parts[part].why) = std::pair(verdict.surface ? "clip" : "ignore", verdict.why);
  };
  const bool all_blended = std::ranges::none_of(
      all, [](const ScenePart& part) { return part.triangle_count > 0 && part.alpha == Alpha::opaque; });

  // Those that their shape must decide. Panels of a fence may be nodes of their own, so they are gathered by kind.
  struct Undecided {
    std::vector<Triangle> triangles;
    std::vector<std::pair<uint32_t, size_t>> owners;
  };
  std::map<std::pair<Look, Alpha>, Undecided> undecided;
  for (size_t i = 0; i < all.size(); ++i) {
    const bool door = parts[i].taken_as == "door";
    if (parts[i].stated || all[i].triangle_count == 0 || (parts[i].taken_as != "solid" && !door)) continue;
    const Look look = look_of_part(all[i]);
    const Alpha alpha = all_blended && look == Look::plain ? Alpha::opaque : all[i].alpha;
    const bool glass = look == Look::glass || (alpha == Alpha::see_through && (door || look == Look::built));
    const bool grate = look == Look::grate && alpha != Alpha::opaque && !door;
    const bool by_shape = !door && (look >= Look::ground_cover || (look == Look::plain && alpha != Alpha::opaque));
    for (uint32_t n = 0; n < all[i].triangle_count && (glass || grate || by_shape); ++n) {
      const uint32_t index = all[i].first_triangle + n;
      const std::optional<Triangle> triangle = sorted.triangle(index);
      if (!triangle || sorted.surfaces[index] != (door ? Surface::door : Surface::solid)) continue;
      settle(index, i,
             by_shape ? Verdict{}
             : door   ? Verdict{std::nullopt, "it is a glass door"}
             : glass  ? kGlass
                      : kGrate);
      if (!by_shape) continue;
      undecided[{look, alpha}].triangles.push_back(*triangle);
      undecided[{look, alpha}].owners.emplace_back(index, i);
    }
  }
  for (const auto& [kind, group] : undecided) {
    for (const std::vector<uint32_t>& members : joined_triangles(group.triangles)) {
      std::vector<Triangle> piece(members.size());
      std::ranges::transform(members, piece.begin(),
                             [&, &group = group](uint32_t member) { return group.triangles[member]; });
      const Verdict verdict = judge(piece, kind.first, kind.second, sorted);
      for (const uint32_t member : members) settle(group.owners[member].first, group.owners[member].second, verdict);
    }
  }
}

}  // namespace playheat
