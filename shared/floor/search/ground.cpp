#include "floor/search/ground.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/parallel.h"

namespace playheat {

Ground::Ground(const Obstacles& world, const Level& level, uint8_t coarsest, Earlier earlier)
    : obstacles(world), sizes(world, level, coarsest), earlier_(earlier) {
  if (earlier.ground != nullptr) later_spots_.resize(earlier.ground->spots.size(), kNoPoint);
  // A body in a cell, or one that walks round something from it, reaches this far outside it.
  earlier_.change = earlier.change.grown(world.body.spacing + 3 * world.body.radius);
}

const Ground::Tile* Ground::look_up(TileId id) const {
  const auto entry = tiles_.find(id.key());
  return entry == tiles_.end() ? nullptr : &entry->second;
}

std::vector<Cell> Ground::add_tiles_round(std::span<const Vec3> places) {
  std::vector<Cell> cells;
  for (const Vec3 place : places) {
    const TileId middle = TileId::of(cell_of(obstacles.body, place.x), cell_of(obstacles.body, place.z));
    if (const Tile* known = find(middle); known != nullptr && known->neighbours_prepared) continue;
    for (int32_t i = 0; i < 9; ++i) {
      const TileId id{middle.x + i % 3 - 1, middle.z + i / 3 - 1};
      const auto [entry, is_new] = tiles_.try_emplace(id.key());
      if (!is_new) continue;
      const size_t first = cells.size();
      sizes.add_cells(id, cells);
      const uint8_t finest = std::ranges::min(std::span(cells).subspan(first), {}, &Cell::coarseness).coarseness;
      entry->second = {id.key(), finest, false, std::vector<Stack>(kTileSpan * kTileSpan >> 2 * finest)};
      slots_[slot_of(id)] = &entry->second;
    }
    tiles_[middle.key()].neighbours_prepared = true;
  }
  return cells;
}

bool Ground::can_copy(Cell cell) const {
  return earlier_.ground != nullptr && earlier_.ground->stack_at(cell.x, cell.z).coarseness == cell.coarseness &&
         !earlier_.change.overlaps(column_of(obstacles.body, cell));
}

void Ground::add_stack(Cell cell, std::span<const Spot> found) {
  const TileId id = TileId::of(cell.x, cell.z);
  Tile& tile = slots_[slot_of(id)]->key == id.key() ? *slots_[slot_of(id)] : tiles_[id.key()];
  const auto first = static_cast<uint32_t>(spots.size());
  if (can_copy(cell)) {
    earlier_spots_.resize(first, kNoPoint);
    for (const uint32_t spot : earlier_.ground->spots_in(cell.x, cell.z)) {
      later_spots_[spot] = static_cast<uint32_t>(spots.size());
      earlier_spots_.push_back(spot);
      spots.push_back(earlier_.ground->spots[spot]);
    }
  } else {
    tile.changed.add(column_of(obstacles.body, cell));
    spots.insert(spots.end(), found.begin(), found.end());
  }
  const Stack stack{first, static_cast<uint32_t>(spots.size()) - first, cell.coarseness};
  const int32_t width = kTileSpan >> tile.finest, span = cell.span() >> tile.finest;
  const int32_t column = (cell.x & (kTileSpan - 1)) >> tile.finest, row = (cell.z & (kTileSpan - 1)) >> tile.finest;
  for (int32_t i = 0; i < span; ++i) std::fill_n(&tile.stacks[(row + i) * width + column], span, stack);
  const double kilometres = cell.span() * double{obstacles.body.spacing} / 1000;
  if (stack.count > 0) square_kilometres_ += kilometres * kilometres;
}

void Ground::prepare(std::span<const Vec3> places) {
  const std::vector<Cell> cells = add_tiles_round(places);
  constexpr size_t kChunk = 32;
  std::vector<std::vector<Spot>> found((cells.size() + kChunk - 1) / kChunk);
  std::vector<uint32_t> ends(cells.size());
  parallel_ranges(cells.size(), kChunk, [&](size_t begin, size_t end) {
    SpotFinder finder(obstacles);
    for (size_t i = begin; i < end; ++i) {
      std::vector<Spot>& own = found[i / kChunk];
      if (!can_copy(cells[i])) finder.find(cells[i], own);
      ends[i] = static_cast<uint32_t>(own.size());
    }
  });
  for (size_t i = 0; i < cells.size(); ++i)
    add_stack(cells[i], std::span(found[i / kChunk]).first(ends[i]).subspan(i % kChunk == 0 ? 0 : ends[i - 1]));
  if (square_kilometres_ > limits::kFloorSquareKilometres) {
    fail(Fault::too_large, "players could walk over more than ", limits::kFloorSquareKilometres,
         " km² of this level. Check its unit, or wall in the part that is played.");
  }
  if (spots.size() > limits::kFloorPoints) {
    fail(Fault::too_large, "this level has more than ", grouped(limits::kFloorPoints), " floor points at ",
         fixed(obstacles.body.spacing, 2), " m apart. Check its unit and the player's size, or evaluate it in parts.");
  }
}

bool Ground::is_unchanged_near(Cell cell, float reach) const {
  const Box near = column_of(obstacles.body, cell).grown(reach);
  const TileId first = TileId::of(cell_of(obstacles.body, near.low.x), cell_of(obstacles.body, near.low.z)),
               last = TileId::of(cell_of(obstacles.body, near.high.x), cell_of(obstacles.body, near.high.z));
  for (int32_t x = first.x; x <= last.x; ++x) {
    for (int32_t z = first.z; z <= last.z; ++z) {
      if (const Tile* tile = find({x, z}); tile != nullptr && tile->changed.overlaps(near)) return false;
    }
  }
  return true;
}

void Ground::spots_around(Cell cell, std::vector<uint32_t>& found) const {
  found.clear();
  // A touching cell is at least half as wide.
  const int32_t span = cell.span(), stride = std::max(span / 2, 1);
  for (int32_t dx = -stride; dx <= span; dx += stride) {
    for (int32_t dz = -stride; dz <= span; dz += dx < 0 || dx == span ? stride : span + stride) {
      const Stack stack = stack_at(cell.x + dx, cell.z + dz);
      if (stack.coarseness > 0 && std::ranges::find(found, uint32_t{stack.first}) != found.end()) continue;
      for (uint32_t i = 0; i < stack.count; ++i) found.push_back(stack.first + i);
    }
  }
}

std::vector<uint32_t> Ground::spots_near(Vec3 place, float radius) const {
  std::vector<uint32_t> found;
  radius = std::min(radius, tile_width());
  for (int32_t x = cell_of(obstacles.body, place.x - radius); x <= cell_of(obstacles.body, place.x + radius); ++x) {
    for (int32_t z = cell_of(obstacles.body, place.z - radius); z <= cell_of(obstacles.body, place.z + radius); ++z) {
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
