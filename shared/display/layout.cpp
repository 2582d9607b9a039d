#include "display/layout.h"

#include <numeric>

#include "base/error.h"
#include "base/statistics.h"
#include "display/floor_cells.h"
#include "routes/built_up.h"

namespace playheat {
namespace {

/// Around `built_up`, and any road or roof above the plain. A crop that gains little is not worth what it hides.
Bounds frame_of(const FloorPlan& floor, std::span<const uint32_t> built_up, Box whole, float player_height) {
  const float plain = floor.points[std::ranges::max_element(floor.areas) - floor.areas.begin()].y;
  Box box;
  for (const uint32_t point : built_up) box.add(floor.points[point]);
  for (size_t point = 0; point < floor.size(); ++point) {
    const Vec3 place = floor.points[point];
    if (floor.coarseness[point] == 0 && std::abs(place.y - plain) > player_height) box.add(place);
  }
  if (4 * box.size().x * box.size().z >= whole.size().x * whole.size().z) return {};
  box = box.grown(3 * player_height);
  return {box.low, box.high};
}

bool has_much_scenery(const Mesh& mesh, Box near_floor) {
  double near = 0, scenery = 0;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    const Triangle t = mesh.triangle(i);
    (near_floor.contains((t[0] + t[1] + t[2]) / 3) ? near : scenery) += length(area_normal(t));
  }
  return scenery > near / 2;
}

/// Looks straight up from the top storey. A lid is a roof that is above all of the floor.
void find_roofs(const Evaluation& evaluation, const RayCaster& caster, Box whole, Layout& layout) {
  const FloorPlan& floor = evaluation.floor;
  const float waist = evaluation.player.height / 2;
  std::vector<double> heights;
  double area = 0, roofed = 0, lidded = 0;
  float lid = kInfinity;
  for (uint32_t point = 0; point < floor.size(); point += 1 + floor.size() / 10'000) {
    heights.push_back(floor.points[point].y);
    if (point + 1 < floor.size() && grid_cell(floor, point) == grid_cell(floor, point + 1)) continue;
    area += floor.areas[point];
    const Vec3 from = raised(floor.points[point], waist);
    const Hit roof = caster.cast(from, {0, 1, 0}, 1e6F);
    if (!roof) continue;
    roofed += floor.areas[point];
    if (from.y + roof.distance <= whole.high.y + waist) continue;
    lidded += floor.areas[point];
    lid = std::min(lid, from.y + roof.distance);
  }
  layout.inside = {whole.low, whole.high};
  layout.inside.low.y = static_cast<float>(quantile(std::move(heights), 0.35));
  layout.inside.high.y = lidded > 0.1 * area ? lid - 0.05F : Bounds{}.high.y;
  layout.enclosed = roofed > 0.6 * area || roofed - lidded > 0.25 * area ||
                    has_much_scenery(evaluation.mesh, whole.grown(6 * evaluation.player.height));
}

}  // namespace

Layout lay_out(const Evaluation& evaluation) {
  const FloorPlan& floor = evaluation.floor;
  if (floor.size() == 0) fail(Fault::no_floor, evaluation.name, " has no floor to draw.");
  const float height = evaluation.player.height;
  const RayCaster caster(evaluation.mesh.triangles());
  const FloorIndex index(floor);
  Layout layout{heat_surface(evaluation, caster), storeys_of(floor, height)};
  for (const Marker& marker : evaluation.markers) {
    const Vec3 at = evaluation.frame.to_level(marker.at);
    layout.marker_points.push_back(is_box(marker.kind) ? kNoPoint
                                                       : index.beneath(at, {height, 10 * height, height / 2}));
  }
  Box whole;
  for (const Vec3 point : floor.points) whole.add(point);
  std::vector<uint32_t> points(floor.size());
  std::iota(points.begin(), points.end(), 0U);
  points = built_up_points(std::move(points), floor, index, caster, layout.marker_points, height);
  layout.framed = frame_of(floor, points, whole, height);
  find_roofs(evaluation, caster, whole, layout);
  return layout;
}

}  // namespace playheat
