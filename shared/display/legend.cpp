#include "display/legend.h"

#include "base/error.h"

namespace playheat {
namespace {

constexpr int kMostTicks = 7;

std::vector<Tick> round_ticks(const Layer& layer) {
  const double range = layer.high - layer.low, step = round_number(range / (kMostTicks - 1));
  std::vector<Tick> ticks;
  for (int i = 0; i < kMostTicks; ++i) {
    const double value = (std::ceil(layer.low / step - 0.01) + i) * step;
    if (!(value <= layer.high + 0.01 * step)) break;
    const char* sign = value < 0 ? "−" : value > 0 && layer.scale == Scale::diverging ? "+" : "";
    ticks.push_back(
        {static_cast<float>(std::clamp((value - layer.low) / range, 0.0, 1.0)), text(sign, std::abs(value))});
  }
  return ticks;
}

}  // namespace

Legend legend_of(const Layer& layer, const ModelCard& card) {
  Legend legend{.rating = layer.group == LayerGroup::prediction ? card.rating_meaning : "",
                .caption = layer.description};
  if (layer.description.find(legend.rating) == std::string::npos) legend.caption += " Rating: " + legend.rating;
  if (layer.scale == Scale::neutral) {
    legend.ticks = {{0, "No better than chance"}};
    legend.caption = legend.warning =
        "The floor is grey because the model did no better than chance on ratings that it had not seen.";
  } else if (layer.id == "painting") {
    legend.ticks = {{0, "Bad"}, {0.5F, "Unpainted"}, {1, "Good"}};
  } else {
    legend.ticks = round_ticks(layer);
    legend.unit = layer.unit;
  }
  return legend;
}

const Layer& shown_layer(const Evaluation& evaluation, std::string_view id) {
  std::vector<std::string> ids;
  for (const Layer& layer : evaluation.layers) {
    if (id.empty() || layer.id == id) return layer;
    ids.push_back(layer.id);
  }
  fail(Fault::bad_input, evaluation.name, " has no layer \"", id, "\". Its layers are ", joined(ids), ".");
}

double round_number(double value) {
  // The allowance keeps a float's last bit from deciding.
  const double least = 0.999 * value, power = std::pow(10, std::floor(std::log10(least)));
  return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

}  // namespace playheat
