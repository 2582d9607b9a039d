#pragma once

#include "evaluation/evaluation.h"

namespace playheat {

/// The layer with that id, or the first if `id` is empty. Throws, listing the layers, if there is none.
const Layer& shown_layer(const Evaluation& evaluation, std::string_view id);

/// What a reader must know to take the layer's colours rightly, in sentences. It says why a neutral one is grey.
std::string layer_caption(const Evaluation& evaluation, const Layer& layer);

}  // namespace playheat
