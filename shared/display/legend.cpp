#include "display/legend.h"

#include "base/error.h"
#include "base/statistics.h"

namespace playheat {
namespace {

constexpr int kMostTicks = 7;
constexpr size_t kPointsLookedAt = 10'000;

std::string label_of(double value, const Layer& layer) {
  return text(value < 0 ? "−" : value > 0 && layer.scale == Scale::diverging ? "+" : "", std::abs(value));
}

std::vector<Tick> round_ticks(const Layer& layer) {
  const double range = layer.high - layer.low, step = round_number(range / (kMostTicks - 1));
  std::vector<Tick> ticks;
  for (int i = 0; i < kMostTicks; ++i) {
    const double value = (std::ceil(layer.low / step - 0.01) + i) * step;
    if (!(value <= layer.high + 0.01 * step)) break;
    ticks.push_back({static_cast<float>(std::clamp((value - layer.low) / range, 0.0, 1.0)), label_of(value, layer)});
  }
  return ticks;
}

void add_meanings(Legend& legend, const Layer& layer) {
  float least = layer.low, most = layer.high;
  for (const float value : layer.values) {
    if (std::isfinite(value)) std::tie(least, most) = std::pair(std::min(least, value), std::max(most, value));
  }
  const double step = round_number((double{most} - least) / 200), slack = (layer.high - layer.low) / 100;
  legend.passes_low = least < layer.low - slack;
  legend.passes_high = most > layer.high + slack;
  // Older files have no words.
  std::string low = layer.low_means.empty() ? "Less" : layer.low_means;
  std::string high = layer.high_means.empty() ? "More" : layer.high_means;
  if (legend.passes_low) low += ", down to " + label_of(step * std::round(least / step), layer);
  if (legend.passes_high) high += ", up to " + label_of(step * std::round(most / step), layer);
  legend.meanings = {{0, low}, {1, high}};
  if (!layer.zero_means.empty() && layer.low < 0 && layer.high > 0)
    legend.meanings.insert(legend.meanings.begin() + 1, {-layer.low / (layer.high - layer.low), layer.zero_means});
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
    add_meanings(legend, layer);
  }
  return legend;
}

std::optional<ScaleEnds> fitted_ends(const Layer& layer) {
  if (layer.unit.empty() || layer.scale == Scale::neutral) return std::nullopt;
  std::vector<double> sizes;
  // Most of the floor has none of a thing that happens in a few places.
  for (size_t point = 0; point < layer.values.size(); point += 1 + layer.values.size() / kPointsLookedAt) {
    const float value = layer.values[point];
    if (std::isfinite(value) && value != 0) sizes.push_back(std::abs(value));
  }
  if (sizes.empty()) return std::nullopt;
  const double usual_most = quantile(std::move(sizes), 0.98), step = round_number(usual_most / (kMostTicks - 1));
  const auto high = static_cast<float>(step * std::ceil(usual_most / step));
  return ScaleEnds{layer.low < 0 ? -high : 0, high};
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
