#include "evaluation/layers.h"

#include "base/text.h"
#include "table/cells.h"

namespace playheat {

void add_layer(Evaluation& evaluation, Layer layer) {
  std::string stem;
  for (const char c : folded(layer.id)) {
    const bool plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0;
    if (plain || (!stem.empty() && !stem.ends_with('_'))) stem += plain ? c : '_';
  }
  layer.id = stem;
  for (int copy = 2; evaluation.layer(layer.id) != nullptr; ++copy) layer.id = text(stem, '_', copy);
  evaluation.layers.push_back(std::move(layer));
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
