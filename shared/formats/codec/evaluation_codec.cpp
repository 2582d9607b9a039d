#include "formats/codec/evaluation_codec.h"

#include <utility>

#include "formats/codec/detail_codec.h"
#include "formats/codec/floor_codec.h"
#include "formats/codec/layer_codec.h"
#include "formats/codec/mesh_codec.h"
#include "formats/codec/soundness.h"
#include "playtest/privacy.h"

namespace playheat {
namespace {

constexpr uint64_t kMostLayers = 500, kMostValues = 120'000'000;

/// The exponent of the largest power of two that is at most `size` over two to the power `bits`.
int exponent_for(float size, int bits) { return (size > 0 ? std::ilogb(size) : 0) - bits; }

int position_exponent(const Evaluation& evaluation, const Precision& precision) {
  return exponent_for(evaluation.player.height, precision.position_bits);
}

/// Puts `change(rounded values)` in place of each layer's values.
void round_layers(Evaluation& evaluation, const Precision& precision, auto&& change) {
  int bits = precision.first_layer_bits;
  for (Layer& layer : evaluation.layers) {
    const int exponent = exponent_for(layer.high - layer.low, std::exchange(bits, precision.layer_bits));
    layer.values = change(Rounded(layer.values, exponent));
  }
}

/// Everything that lies on the floor. A reader's `evaluation` has only its description.
void code_floor_data(RangeCoder& coder, Evaluation& evaluation, const Precision& precision) {
  evaluation.floor = code_floor(coder, evaluation.floor, position_exponent(evaluation, precision), precision.cell_bits);
  const size_t layers = evaluation.layers.size();
  if (evaluation.floor.size() == 0) fail_damaged("it has no floor");
  if (layers > kMostLayers || uint64_t{layers} * evaluation.floor.size() > kMostValues) {
    fail(Fault::too_large, "this evaluation is too large: it has ", counted(layers, "layer"), " of ",
         counted(evaluation.floor.size(), "point"), ", and the limit is ", kMostLayers, " layers and ",
         grouped(kMostValues), " values.");
  }
  const FloorScan scan(evaluation.floor);
  LayerCoder layer_coder(coder, scan);
  round_layers(evaluation, precision, [&](Rounded values) { return layer_coder.code(std::move(values)); });
  code_reasons(coder, scan, evaluation.reasons.codes);
  code_paths(coder, scan, evaluation.paths);
}

/// Leaves what is stored field by field, so that a record can gain fields without a new version of the format.
void strip_to_description(Evaluation& evaluation) {
  evaluation.mesh = {};
  evaluation.floor = {};
  for (Layer& layer : evaluation.layers) layer.values = {};
  evaluation.reasons.codes = {};
  evaluation.paths = {};
}

}  // namespace

Bytes write_payload(const Evaluation& evaluation, const Precision& precision, size_t room) try {
  check_soundness(evaluation);
  RangeCoder coder(room);
  Evaluation copy = evaluation;
  strip_to_description(copy);
  // Here, since every file and link comes this way.
  if (copy.playtest) copy.playtest = as_sent(std::move(*copy.playtest));
  Bytes description = to_bytes(copy);
  code_description(coder, description);
  RankedMesh mesh(evaluation.mesh, position_exponent(evaluation, precision));
  coder.code_quick(std::max(evaluation.floor.size(), mesh.triangle_count() / 3) > precision.most_points_mixed);
  write_mesh(coder, std::move(mesh));
  copy = evaluation;
  code_floor_data(coder, copy, precision);
  return coder.finish_writing();
} catch (const RangeCoder::OutOfRoom&) {
  return {};
}

Evaluation read_payload(Opened& stored) {
  RangeCoder coder(stored.payload);
  Bytes description;
  code_description(coder, description);
  auto evaluation = from_stored<Evaluation>({stored.version, description});
  strip_to_description(evaluation);
  if (stored.version >= 5) coder.code_quick(false);
  evaluation.mesh = read_mesh(coder);
  code_floor_data(coder, evaluation, {});
  stored.payload = coder.unread();
  check_soundness(evaluation);
  return evaluation;
}

Bytes write_comparison(Comparison comparison) {
  check_soundness(comparison);
  comparison.difference = {};
  comparison.legend = {};
  RangeCoder coder;
  Bytes description = to_bytes(comparison);
  code_description(coder, description);
  return coder.finish_writing();
}

Comparison read_comparison(Opened& stored) {
  RangeCoder coder(stored.payload);
  Bytes description;
  code_description(coder, description);
  stored.payload = coder.unread();
  auto comparison = from_stored<Comparison>({stored.version, description});
  check_soundness(comparison);
  return comparison;
}

Evaluation as_stored(Evaluation evaluation) {
  check_soundness(evaluation);
  const Precision precision;
  const int exponent = position_exponent(evaluation, precision);
  if (evaluation.playtest) evaluation.playtest = as_sent(std::move(*evaluation.playtest));
  evaluation.mesh = RankedMesh(evaluation.mesh, exponent).mesh();
  evaluation.floor = rounded_floor(evaluation.floor, exponent, precision.cell_bits);
  round_layers(evaluation, precision, [](const Rounded& values) { return values.floats(); });
  return evaluation;
}

}  // namespace playheat
