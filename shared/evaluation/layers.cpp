#include "evaluation/layers.h"

#include <numeric>

#include "base/text.h"
#include "table/cells.h"

namespace playheat {

std::string layer_id(std::string_view name) {
  std::string stem;
  for (const char c : folded(name)) {
    const bool plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
    if (plain || (!stem.empty() && !stem.ends_with('_'))) stem += plain ? c : '_';
  }
  return stem;
}

void add_layer(Evaluation& evaluation, Layer layer) {
  const std::string stem = layer_id(layer.id);
  layer.id = stem;
  for (int copy = 2; evaluation.layer(layer.id) != nullptr; ++copy) layer.id = text(stem, '_', copy);
  evaluation.layers.push_back(std::move(layer));
}

std::vector<float> against_average(const FloorPlan& floor, std::vector<float> density) {
  const double average = std::inner_product(floor.areas.begin(), floor.areas.end(), density.begin(), 1e-30) /
                         std::accumulate(floor.areas.begin(), floor.areas.end(), 0.0);
  for (float& value : density) value = static_cast<float>(value / average);
  return density;
}

float legend_end(double value) {
  if (!(value > 0)) return 1;
  const double power = std::pow(10, std::floor(std::log10(value)));
  for (const double leading : {1.0, 1.5, 2.0, 3.0, 5.0}) {
    if (value <= leading * power) return static_cast<float>(leading * power);
  }
  return static_cast<float>(10 * power);
}

}  // namespace playheat
