#include "enjoyment/model.h"

#include "base/archive.h"
#include "level/game.h"

namespace playheat {
namespace {

/// It had one set of habits for every level.
struct ModelOfVersion1 : Model {
  Habits habits;
  PLAYHEAT_FIELDS(card, player, habits, legend_stars, additive, khan)
};

Model read_model(const Opened& stored) {
  if (stored.version > 1) return from_stored<Model>(stored);
  auto model = from_stored<ModelOfVersion1>(stored);
  model.modes = modes_with(model.habits, text("the study ", model.card.study, ", with no regard to modes"));
  return model;
}

}  // namespace

std::vector<uint8_t> encode_model(const Model& model) { return seal(kModelFormat, to_bytes(model)); }

Model decode_model(std::span<const uint8_t> bytes) {
  Model model = read_model(unseal(kModelFormat, bytes));
  const bool additive = model.card.method == Method::additive;
  const bool whole = model.additive.has_value() == additive && model.khan.has_value() != additive &&
                     (additive || model.khan->method == model.card.method);
  if (!whole || !(model.legend_stars > 0 && model.legend_stars < 1e6F)) {
    fail(Fault::damaged, "this model is damaged: its parts do not fit together.");
  }
  additive ? check(*model.additive) : check(*model.khan);
  if (additive) model.additive = in_catalogue_order(*model.additive);
  check_and_complete(model.modes);
  try {
    check_player(model.player);
  } catch (const Error& error) {
    fail(Fault::damaged, "this model is damaged: ", error.what());
  }
  return model;
}

}  // namespace playheat
