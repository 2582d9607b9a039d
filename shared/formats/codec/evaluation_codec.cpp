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

/// Everything that lies on the floor. A reader's `evaluation` has only its description.
void code_floor_data(RangeCoder& coder, Evaluation& evaluation, const Precision& precision) {
  evaluation.floor = code_floor(coder, evaluation.floor,
                                exponent_for(evaluation.player.height, precision.position_bits), precision.cell_bits);
  const size_t layers = evaluation.layers.size();
  if (evaluation.floor.size() == 0) fail_damaged("it has no floor");
  if (layers > kMostLayers || uint64_t{layers} * evaluation.floor.size() > kMostValues) {
    fail(Fault::too_large, "this evaluation is too large: it has ", counted(layers, "layer"), " of ",
         counted(evaluation.floor.size(), "point"), ", and the limit is ", kMostLayers, " layers and ",
         grouped(kMostValues), " values.");
  }
  const FloorScan scan(evaluation.floor);
  LayerCoder layer_coder(coder, scan);
  int bits = precision.first_layer_bits;
  for (Layer& layer : evaluation.layers) {
    const int exponent = exponent_for(layer.high - layer.low, std::exchange(bits, precision.layer_bits));
    layer.values = layer_coder.code({layer.values, exponent});
  }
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

Bytes write_payload(const Evaluation& evaluation, const Precision& precision) {
  check_soundness(evaluation);
  RangeCoder coder;
  Evaluation copy = evaluation;
  strip_to_description(copy);
  // Here, since every file and link comes this way.
  if (copy.playtest) copy.playtest = as_sent(std::move(*copy.playtest));
  Bytes description = to_bytes(copy);
  code_description(coder, description);
  write_mesh(coder, evaluation.mesh, exponent_for(evaluation.player.height, precision.position_bits));
  copy = evaluation;
  code_floor_data(coder, copy, precision);
  return coder.finish_writing();
}

Evaluation read_payload(Opened& stored) {
  RangeCoder coder(stored.payload);
  Bytes description;
  code_description(coder, description);
  auto evaluation = from_stored<Evaluation>({stored.version, description});
  strip_to_description(evaluation);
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

}  // namespace playheat
