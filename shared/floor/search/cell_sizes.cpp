#include "floor/search/cell_sizes.h"

namespace playheat {
namespace {

/// By coarseness: how many of the finest cells must lie between a cell and any with detail. Each is at least the one
/// before and its cell's width, which keeps touching cells alike.
constexpr std::array<int32_t, kCoarsest + 1> kMargins{0, 0, 2, 10, 30};

/// The bits from `first` to `last`, as far as they are in a tile.
uint16_t bits_between(int32_t first, int32_t last) {
  if (last < 0 || first >= kTileSpan) return 0;
  return static_cast<uint16_t>((2U << std::min(last, kTileSpan - 1)) - (1U << std::max(first, 0)));
}

}  // namespace

int32_t cell_of(const Body& body, float coordinate) {
  return static_cast<int32_t>(std::clamp(std::floor(coordinate / body.spacing), -1e9F, 1e9F));
}

CellSizes::CellSizes(const Obstacles& obstacles, const Level& level, uint8_t coarsest)
    : obstacles_(obstacles), coarsest_(coarsest) {
  const auto mark = [&](Vec3d at) {
    const Vec3 place = level.frame.to_level(at);
    const int32_t x = cell_of(obstacles.body, place.x), z = cell_of(obstacles.body, place.z);
    marked_[TileId::of(x, z).key()][z & (kTileSpan - 1)] |= 1U << (x & (kTileSpan - 1));
  };
  for (const Marker& marker : level.markers) {
    mark(marker.at);
    if (is_link(marker.kind)) mark(marker.to);
  }
}

CellSizes::Rows CellSizes::steep_cells(TileId tile) const {
  const Body& body = obstacles_.body;
  const int32_t left = tile.x * kTileSpan, top = tile.z * kTileSpan;
  // Where no cell lies between, there must be room for the body.
  const float room = coarsest_ > 0 ? body.radius : 0;
  const auto strip = [&](int32_t first_row, int32_t rows) {
    const Vec3 corner = Vec3{static_cast<float>(left), 0, static_cast<float>(top + first_row)} * body.spacing;
    return swept_box(corner, corner + Vec3{kTileSpan, 0, static_cast<float>(rows)} * body.spacing, room, -1e30F, 1e30F);
  };
  std::vector<uint32_t> found;
  obstacles_.caster.overlapping(strip(0, kTileSpan).grown(body.spacing), found);
  float lowest_seen = kInfinity;
  for (const uint32_t face : found) {
    if (obstacles_.faces[face].visible)
      lowest_seen = std::min(lowest_seen, bounds(obstacles_.faces[face].corners).low.y);
  }
  Rows rows{};
  for (const uint32_t index : found) {
    const Face& face = obstacles_.faces[index];
    if (face.walkable) continue;
    const Box box = bounds(face.corners);
    // The sides of a plain's collider are all under the ground.
    if (!face.visible && lowest_seen < kInfinity && box.high.y <= lowest_seen) continue;
    const auto columns = [&](const Box& part) {
      return bits_between(cell_of(body, part.low.x - room) - left, cell_of(body, part.high.x + room) - left);
    };
    const int32_t first = cell_of(body, box.low.z - room) - top, last = cell_of(body, box.high.z + room) - top;
    const bool is_thin = std::min(box.size().x, box.size().z) < body.spacing;
    for (int32_t row = std::max(first, 0); row <= std::min(last, kTileSpan - 1); ++row) {
      const Box part = is_thin ? box : Polygon(face.corners).within_plan_of(strip(row, 1)).bounds();
      if (!part.empty()) rows[row] |= columns(part);
    }
  }
  return rows;
}

bool CellSizes::has_detail(Cell cell, int32_t margin, bool with_markers) {
  const int32_t left = cell.x - margin, top = cell.z - margin, across = cell.span() + 2 * margin - 1;
  const TileId first = TileId::of(left, top), last = TileId::of(left + across, top + across);
  for (TileId tile = first; tile.z <= last.z; ++tile.z) {
    for (tile.x = first.x; tile.x <= last.x; ++tile.x) {
      const auto [steep, is_new] = steep_.try_emplace(tile.key());
      if (is_new) steep->second = steep_cells(tile);
      const auto marked = with_markers ? marked_.find(tile.key()) : marked_.end();
      const int32_t x = left - tile.x * kTileSpan, z = top - tile.z * kTileSpan;
      uint32_t bits = 0;
      for (int32_t row = std::max(z, 0); row <= std::min(z + across, kTileSpan - 1); ++row)
        bits |= steep->second[row] | (marked == marked_.end() ? 0U : marked->second[row]);
      if ((bits & bits_between(x, x + across)) != 0) return true;
    }
  }
  return false;
}

bool CellSizes::is_built_up(TileId tile) {
  const Cell whole{tile.x * kTileSpan, tile.z * kTileSpan, kCoarsest};
  return has_detail(whole, 0, true) || has_detail(whole, kTileSpan / 2, false);
}

void CellSizes::divide(Cell cell, uint8_t widest, std::vector<Cell>& cells) {
  if (cell.coarseness == 0 ||
      (cell.coarseness <= widest && (coarsest_ == 0 || !has_detail(cell, kMargins[cell.coarseness], true)))) {
    cells.push_back(cell);
    return;
  }
  --cell.coarseness;
  for (int32_t i = 0; i < 4; ++i)
    divide({cell.x + i % 2 * cell.span(), cell.z + i / 2 * cell.span(), cell.coarseness}, widest, cells);
}

void CellSizes::add_cells(TileId tile, std::vector<Cell>& cells) {
  const uint8_t widest = coarsest_ > 0 ? coarsest_ : is_built_up(tile) ? 0 : 1;
  divide({tile.x * kTileSpan, tile.z * kTileSpan, kCoarsest}, widest, cells);
}

}  // namespace playheat
