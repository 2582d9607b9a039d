#include "floor/search/ground.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/parallel.h"

namespace playheat {

Ground::Ground(const Obstacles& world, const Level& level, uint8_t max_coarseness)
    : obstacles(world), max_coarseness_(max_coarseness) {
  for (const Marker& marker : level.markers) {
    detail_[tile_of(level.frame.to_level(marker.at)).key()] = true;
    if (is_link(marker.kind)) detail_[tile_of(level.frame.to_level(marker.to)).key()] = true;
  }
}

int32_t Ground::cell_of(float coordinate) const {
  return static_cast<int32_t>(std::clamp(std::floor(coordinate / obstacles.body.spacing), -1e9F, 1e9F));
}

const Ground::Tile* Ground::find(TileId id) const {
  const Tile* likely = slots_[id.slot()];
  if (likely == nullptr || likely->key == id.key()) return likely;
  const auto entry = tiles_.find(id.key());
  return entry == tiles_.end() ? nullptr : &entry->second;
}

bool Ground::has_detail(TileId tile) {
  const auto [entry, is_new] = detail_.try_emplace(tile.key(), false);
  if (!is_new) return entry->second;
  const Vec3 centre = Vec3{static_cast<float>(tile.x) + 0.5F, 0, static_cast<float>(tile.z) + 0.5F} * tile_width();
  const Box surroundings = swept_box(centre, centre, tile_width(), -1e30F, 1e30F);
  NearbyFaces nearby(obstacles);
  nearby.gather(surroundings);
  float lowest_seen = kInfinity;
  for (const Face* face : nearby.faces()) {
    if (face->visible) lowest_seen = std::min(lowest_seen, bounds(face->corners).low.y);
  }
  entry->second = std::ranges::any_of(nearby.faces(), [&](const Face* face) {
    // The sides of a plain's collider are all under the ground.
    const bool buried = lowest_seen < kInfinity && bounds(face->corners).high.y <= lowest_seen && !face->visible;
    return !face->walkable && !buried && !Polygon(face->corners).within_plan_of(surroundings).empty();
  });
  return entry->second;
}

uint8_t Ground::coarseness_of(TileId tile) {
  constexpr std::array<uint8_t, 9> kByTilesToDetail{0, 1, 1, 1, 1, 2, 2, 3, 3};
  for (int32_t ring = 0; ring < std::ssize(kByTilesToDetail) && kByTilesToDetail[ring] < max_coarseness_; ++ring) {
    for (int32_t dx = -ring; dx <= ring; ++dx) {
      for (int32_t dz = -ring; dz <= ring; dz += std::abs(dx) == ring ? 1 : 2 * ring) {
        if (has_detail({tile.x + dx, tile.z + dz})) return kByTilesToDetail[ring];
      }
    }
  }
  return max_coarseness_;
}

void Ground::prepare(std::span<const Vec3> places) {
  // A search often nears only one new tile at a time, so the tasks are rows.
  struct Row {
    Tile* tile;
    Cell first;
    std::vector<Spot> spots;
    std::array<uint32_t, kTileSpan> counts;
  };
  std::vector<Row> rows;
  for (const Vec3 place : places) {
    const TileId middle = tile_of(place);
    if (const Tile* known = find(middle); known != nullptr && known->neighbours_prepared) continue;
    for (int32_t i = 0; i < 9; ++i) {
      const TileId id{middle.x + i % 3 - 1, middle.z + i / 3 - 1};
      const auto [entry, is_new] = tiles_.try_emplace(id.key());
      if (!is_new) continue;
      Tile& tile = entry->second = {.key = id.key(), .coarseness = coarseness_of(id)};
      slots_[id.slot()] = &tile;
      for (int32_t z = 0; z < kTileSpan; z += 1 << tile.coarseness)
        rows.push_back({&tile, {id.x * kTileSpan, id.z * kTileSpan + z, tile.coarseness}});
    }
    tiles_[middle.key()].neighbours_prepared = true;
  }
  parallel_ranges(rows.size(), 2, [&](size_t begin, size_t end) {
    NearbyFaces nearby(obstacles);
    for (Row& row : std::span(rows).subspan(begin, end - begin)) {
      Cell cell = row.first;
      for (int32_t i = 0; i < kTileSpan / cell.span(); ++i, cell.x += cell.span()) {
        find_spots(nearby, cell, row.spots);
        row.counts[i] = static_cast<uint32_t>(row.spots.size());
      }
    }
  });
  for (const Row& row : rows) {
    std::vector<uint32_t>& firsts = row.tile->first_spots;
    const auto before = static_cast<uint32_t>(spots.size());
    if (firsts.empty()) firsts.push_back(before);
    if (firsts.front() == before && !row.spots.empty()) square_kilometres_ += std::pow(tile_width() / 1000.0, 2);
    for (int32_t i = 0; i < kTileSpan / row.first.span(); ++i) firsts.push_back(before + row.counts[i]);
    spots.insert(spots.end(), row.spots.begin(), row.spots.end());
  }
  if (square_kilometres_ > limits::kFloorSquareKilometres) {
    fail(Fault::too_large, "players could walk over more than ", limits::kFloorSquareKilometres,
         " km² of this level. Check its unit, or wall in the part that is played.");
  }
  if (spots.size() > limits::kFloorPoints) {
    fail(Fault::too_large, "this level has more than ", grouped(limits::kFloorPoints), " floor points at ",
         fixed(obstacles.body.spacing, 2), " m apart. Check its unit and the player's size, or evaluate it in parts.");
  }
}

std::ranges::iota_view<uint32_t, uint32_t> Ground::spots_in(int32_t x, int32_t z) const {
  const Tile* found = find({x >> kCoarsest, z >> kCoarsest});
  if (found == nullptr) return std::views::iota(0U, 0U);
  const Tile& tile = *found;
  const int32_t column = (x & (kTileSpan - 1)) >> tile.coarseness, row = (z & (kTileSpan - 1)) >> tile.coarseness;
  const int32_t cell = row * (kTileSpan >> tile.coarseness) + column;
  return std::views::iota(tile.first_spots[cell], tile.first_spots[cell + 1]);
}

void Ground::spots_around(Cell cell, std::vector<uint32_t>& found) const {
  found.clear();
  for (int32_t dx = -1; dx <= cell.span(); ++dx) {
    for (int32_t dz = -1; dz <= cell.span(); dz += dx < 0 || dx == cell.span() ? 1 : cell.span() + 1) {
      for (const uint32_t spot : spots_in(cell.x + dx, cell.z + dz)) {
        if (spots[spot].cell.coarseness == 0 || std::ranges::find(found, spot) == found.end()) found.push_back(spot);
      }
    }
  }
}

std::vector<uint32_t> Ground::spots_near(Vec3 place, float radius) const {
  std::vector<uint32_t> found;
  radius = std::min(radius, tile_width());
  for (int32_t x = cell_of(place.x - radius); x <= cell_of(place.x + radius); ++x) {
    for (int32_t z = cell_of(place.z - radius); z <= cell_of(place.z + radius); ++z) {
      for (const uint32_t spot : spots_in(x, z)) {
        const bool coarse = spots[spot].cell.coarseness > 0;
        if (coarse ? std::ranges::find(found, spot) == found.end() : ground_distance(spots[spot].feet, place) <= radius)
          found.push_back(spot);
      }
    }
  }
  return found;
}

}  // namespace playheat
