#include "display/shown_layer.h"

#include "base/error.h"

namespace playheat {

const Layer& shown_layer(const Evaluation& evaluation, std::string_view id) {
  std::vector<std::string> ids;
  for (const Layer& layer : evaluation.layers) {
    if (id.empty() || layer.id == id) return layer;
    ids.push_back(layer.id);
  }
  fail(Fault::bad_input, evaluation.name, " has no layer \"", id, "\". Its layers are ", joined(ids), ".");
}

std::string layer_caption(const Evaluation& evaluation, const Layer& layer) {
  if (layer.scale == Scale::neutral) {
    return "The floor is grey because the model did no better than chance on ratings that it had not seen.";
  }
  const std::string& meaning = evaluation.card.rating_meaning;
  const bool needs_meaning =
      layer.group == LayerGroup::prediction && layer.description.find(meaning) == std::string::npos;
  return needs_meaning ? text(layer.description, " Rating: ", meaning) : layer.description;
}

}  // namespace playheat
