#include "formats/heat_csv.h"

#include "base/text.h"
#include "table/cells.h"

namespace playheat {

std::string heat_csv(const Evaluation& evaluation) {
  const FloorPlan& floor = evaluation.floor;
  // Enough to place a point within a thousandth of a cell, whatever the unit.
  const int decimals = static_cast<int>(
      std::clamp(std::ceil(std::log10(1000 * evaluation.frame.metres_per_unit / floor.spacing)), 0.0, 15.0));

  std::string csv = "x,y,z,area";
  for (const Layer& layer : evaluation.layers) csv += ',' + text_cell(layer.id);
  csv += '\n';
  for (size_t point = 0; point < floor.size(); ++point) {
    const Vec3d at = evaluation.frame.to_file(floor.points[point]);
    for (int axis = 0; axis < 3; ++axis) csv += fixed(at[axis], decimals) + ',';
    csv += shortest(floor.areas[point]);
    for (const Layer& layer : evaluation.layers) {
      csv += ',';
      if (std::isfinite(layer.values[point])) csv += shortest(layer.values[point]);
    }
    csv += '\n';
  }
  return csv;
}

}  // namespace playheat
