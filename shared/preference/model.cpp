#include "preference/model.h"

#include "base/envelope.h"
#include "base/parallel.h"

namespace playheat::preference {
namespace {

constexpr Format kModelFormat{"PHPM", "preference model", 1, 64'000'000};

}  // namespace

Bytes encode_model(const Model& model) { return seal(kModelFormat, to_bytes(model)); }

Model decode_model(std::span<const uint8_t> bytes) {
  auto model = from_stored<Model>(unseal(kModelFormat, bytes));
  check_card(model.card);
  if (!model.scorer.is_sound() || (model.legend && model.legend->symbols.size() != model.legend->tiles.size())) {
    fail(Fault::damaged, "this preference model is damaged: its parts don't fit together.");
  }
  return model;
}

void check_card(const Card& card) {
  for (const HeldOutAccuracy& result : card.held_out) {
    if (result.low >= 0 && result.low <= result.accuracy && result.accuracy <= result.high && result.high <= 1)
      continue;
    fail(Fault::damaged, "the data is damaged: an accuracy is out of range.");
  }
}

const Legend& legend_of(const Model& model) {
  if (!model.legend)
    fail(Fault::bad_input, "this model was trained on a table of objects, so it can't rank tile levels.");
  return *model.legend;
}

std::vector<double> score_items(const Model& model, const Items& items) {
  if (items.are_levels) {
    legend_of(model);
  } else if (model.legend) {
    fail(Fault::bad_input, "this model was trained on tile levels, so it can't rank a table of objects.");
  }
  const Items arranged = arranged_for(model.scorer.features, items);
  std::vector<double> scores(items.list.size());
  parallel_for(scores.size(), [&](size_t i) { scores[i] = model.scorer.score(arranged.list[i]); });
  return scores;
}

}  // namespace playheat::preference
