#include "display/heat_surface.h"

#include <bit>

#include "base/parallel.h"
#include "display/floor_shards.h"

namespace playheat {
namespace {

static_assert(HeatSurface::kPerVertex == Blend::kPoints);

/// Every cell with a point, and the empty ones beside the finest, where floor runs on up to a wall.
std::vector<GridCell> cells_to_paint(const FloorPlan& floor, const CellTable& table) {
  std::vector<GridCell> cells;
  CellTable fringe;
  for (uint32_t point = 0; point < floor.size(); ++point) {
    const GridCell cell = grid_cell(floor, point);
    if (table.at(cell).begin != point) continue;
    cells.push_back(cell);
    for (int32_t i = 0; i < 9 && cell.coarseness == 0; ++i) {
      const GridCell other = cell.beside(i % 3 - 1, i / 3 - 1);
      const bool empty = table.at(other).size() == 0 && table.at(other.parent()).size() == 0;
      if (!empty || fringe.at(other).size() > 0) continue;
      fringe.add(other, point);
      cells.push_back(other);
    }
  }
  return cells;
}

class SurfaceBuilder {
 public:
  SurfaceBuilder(const FloorPlan& floor, const FloorBlender& blender, HeatSurface& surface)
      : floor_(floor), blender_(blender), surface_(surface), recent_(1U << kRecentBits, kNoPoint) {}

  void add(const Shard& shard) {
    corners_.clear();
    for (int i = 0; i < shard.outline.size(); ++i) corners_.push_back(vertex_at(shard.outline[i], shard));
    const std::vector<Vec3>& vertices = surface_.mesh.vertices;
    for (size_t i = 2; i < corners_.size(); ++i) {
      uint32_t b = corners_[i - 1], c = corners_[i];
      const float turn = plan_turn(vertices[corners_[0]], vertices[b], vertices[c]);
      if (turn > 0) std::swap(b, c);
      if (turn != 0) surface_.mesh.indices.insert(surface_.mesh.indices.end(), {corners_[0], b, c});
    }
  }

 private:
  static constexpr unsigned kRecentBits = 12;

  /// Cells come in Z-order, so a small table of recent vertices finds nearly all that can be shared.
  uint32_t vertex_at(Vec3 place, const Shard& shard) {
    Blend blend = blender_.at(place, shard.point);
    if (shard.uncut) blend = blender_.at(place, blend.points[0]);
    if (shard.invented) {
      place.y = 0;
      for (size_t i = 0; i < Blend::kPoints; ++i) place.y += blend.weights[i] * floor_.points[blend.points[i]].y;
    }
    const float near = 1e-4F * floor_.spacing;
    const auto coarsely = [&](float coordinate) {
      return std::bit_cast<uint32_t>(std::rint(coordinate / (64 * near)));
    };
    const uint32_t hash = (coarsely(place.x) * 0x9e3779b1U + blend.points[0]) * 0x85ebca6bU ^ coarsely(place.z);
    uint32_t& vertex = recent_[(hash ^ hash >> 15U) * 0xc2b2ae35U >> (32 - kRecentBits)];
    if (vertex != kNoPoint && distance(surface_.mesh.vertices[vertex], place) <= near &&
        std::equal(blend.points.begin(), blend.points.end(), &surface_.points[vertex * Blend::kPoints])) {
      return vertex;
    }
    vertex = static_cast<uint32_t>(surface_.mesh.vertices.size());
    surface_.mesh.vertices.push_back(place);
    surface_.points.insert(surface_.points.end(), blend.points.begin(), blend.points.end());
    surface_.weights.insert(surface_.weights.end(), blend.weights.begin(), blend.weights.end());
    return vertex;
  }

  const FloorPlan& floor_;
  const FloorBlender& blender_;
  HeatSurface& surface_;
  std::vector<uint32_t> recent_, corners_;
};

HeatSurface end_to_end(std::vector<HeatSurface> parts) {
  HeatSurface whole;
  for (HeatSurface& part : parts) {
    const auto first = static_cast<uint32_t>(whole.mesh.vertices.size());
    for (const uint32_t index : part.mesh.indices) whole.mesh.indices.push_back(first + index);
    whole.mesh.vertices.insert(whole.mesh.vertices.end(), part.mesh.vertices.begin(), part.mesh.vertices.end());
    whole.points.insert(whole.points.end(), part.points.begin(), part.points.end());
    whole.weights.insert(whole.weights.end(), part.weights.begin(), part.weights.end());
    part = {};
  }
  return whole;
}

}  // namespace

float HeatSurface::value_at(size_t vertex, const std::vector<float>& values) const {
  return blended(&points[vertex * kPerVertex], &weights[vertex * kPerVertex], values);
}

HeatSurface heat_surface(const Evaluation& evaluation, const RayCaster& caster) {
  const FloorPlan& floor = evaluation.floor;
  CellTable table;
  for (uint32_t point = 0; point < floor.size(); ++point) table.add(grid_cell(floor, point), point);
  const FloorBlender blender(floor);
  const std::vector<GridCell> cells = cells_to_paint(floor, table);

  constexpr size_t kCellsPerTask = 2048;
  std::vector<HeatSurface> parts(cells.size() / kCellsPerTask + 1);
  parallel_ranges(cells.size(), kCellsPerTask, [&](size_t begin, size_t end) {
    ShardCutter cutter(evaluation, caster, table);
    SurfaceBuilder builder(floor, blender, parts[begin / kCellsPerTask]);
    for (size_t i = begin; i < end; ++i) {
      for (const Shard& shard : cutter.cut(cells[i])) builder.add(shard);
    }
  });
  return end_to_end(std::move(parts));
}

}  // namespace playheat
