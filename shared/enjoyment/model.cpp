#include "enjoyment/model.h"

#include "base/archive.h"
#include "level/game.h"

namespace playheat {

std::vector<uint8_t> encode_model(const Model& model) { return seal(kModelFormat, to_bytes(model)); }

Model decode_model(std::span<const uint8_t> bytes) {
  auto model = from_stored<Model>(unseal(kModelFormat, bytes));
  const bool additive = model.card.method == Method::additive;
  const bool whole = model.additive.has_value() == additive && model.khan.has_value() != additive &&
                     (additive || model.khan->method == model.card.method);
  if (!whole || !is_valid(model.habits) || !(model.legend_stars > 0 && model.legend_stars < 1e6F)) {
    fail(Fault::damaged, "this model is damaged: its parts do not fit together.");
  }
  additive ? check(*model.additive) : check(*model.khan);
  if (additive) model.additive = in_catalogue_order(*model.additive);
  add_missing_kinds(model.habits);
  try {
    check_player(model.player);
  } catch (const Error& error) {
    fail(Fault::damaged, "this model is damaged: ", error.what());
  }
  return model;
}

}  // namespace playheat
