#include "formats/evaluation_file.h"

#include <utility>

#include "formats/codec/evaluation_codec.h"
#include "formats/codec/range_coder.h"
#include "formats/simplify.h"

namespace playheat {
namespace {

/// 200,000 characters, less some hundreds for the page's address and the notices.
constexpr size_t kLinkBytes = 149'200;
constexpr int kMostThinnings = 6;

constexpr std::array<Precision, 5> kLinkPrecisions{
    {{8, 6, 10, 10}, {7, 4, 9, 8}, {7, 4, 9, 7}, {7, 4, 9, 6}, {7, 3, 8, 5}}};

/// What the mesh adds to a payload, or `most` if that is less.
size_t mesh_bytes(const Evaluation& evaluation, const Mesh& mesh, const Precision& precision, size_t most = 1U << 30U) {
  Evaluation bare{.floor = {evaluation.floor.spacing, {{}}, {1}, {0}}, .layers = {{.values = {0}}}};
  bare.player = evaluation.player;
  const size_t without = write_payload(bare, precision).size();
  bare.mesh = mesh;
  const size_t with = write_payload(bare, precision, without + most).size();
  return with == 0 ? most : with - without;
}

struct Fit {
  Precision precision;
  size_t bytes;
};

/// Values take about a bit each at best, so with more there is no need to try.
bool floor_might_fit(const Evaluation& evaluation, size_t room) {
  return evaluation.floor.size() * evaluation.layers.size() / 12 <= room;
}

/// The finest precision at which `evaluation` fits in `room`, thinning its floor if none will do.
Fit fit_floor(Evaluation& evaluation, size_t room) {
  for (int thinnings = 0;; ++thinnings) {
    std::optional<Fit> fit;
    for (size_t low = 0, high = floor_might_fit(evaluation, room) ? kLinkPrecisions.size() : 0; low < high;) {
      // Under two bits a value, the coarsest is the one to ask first.
      const bool crowded = !fit && evaluation.floor.size() * evaluation.layers.size() > 4 * room;
      const size_t middle = crowded ? high - 1 : (low + high) / 2,
                   bytes = write_payload(evaluation, kLinkPrecisions[middle], room).size();
      if (bytes > 0) fit = {kLinkPrecisions[middle], bytes};
      bytes > 0 ? high = middle : low = middle + 1;
    }
    if (fit) return *fit;
    // On a small floor it is markers or notes that are too large, and the link will have to be a longer one.
    if (thinnings == kMostThinnings || evaluation.floor.size() < 1000) return {kLinkPrecisions.back(), room};
    thin_floor(evaluation);
  }
}

/// Keeps the first tracks, up to about a fifth of the room. Gives the number that went.
size_t fit_tracks(Evaluation& evaluation, size_t room) {
  constexpr size_t kBytesPerRow = 5;
  if (!evaluation.playtest) return 0;
  size_t lost = 0;
  for (PlayGroup& group : evaluation.playtest->groups) {
    size_t rows = 0;
    lost += std::erase_if(group.tracks, [&](const ShownTrack& track) {
      rows += track.times.size();
      return rows * kBytesPerRow * evaluation.playtest->groups.size() > room / 5;
    });
  }
  return lost;
}

Bytes payload_to_fit(Evaluation evaluation, size_t room) {
  if (floor_might_fit(evaluation, room) && evaluation.mesh.triangle_count() / 2 <= room) {
    if (Bytes payload = write_payload(evaluation, {}, room); !payload.empty()) return payload;
  }
  // This makes the link the same whether or not the evaluation has been saved.
  Evaluation light = as_stored(std::move(evaluation));
  const size_t lost_tracks = fit_tracks(light, room);
  Mesh mesh = std::exchange(light.mesh, {});
  const size_t triangles = mesh.triangle_count(), points = light.floor.size();
  if (triangles > 2 * room) mesh = simplified(std::move(mesh), 2 * room);
  // The mesh gives way once it takes half the room, and the values before that.
  const size_t mesh_share = mesh_bytes(light, mesh, kLinkPrecisions[0], room / 2);
  const Fit fit = fit_floor(light, room - mesh_share);
  const Precision precision = fit.precision;
  const size_t mesh_room = std::max(room - std::min(room, fit.bytes), mesh_share);
  for (size_t size = 0; (size = mesh_bytes(light, mesh, precision)) > mesh_room;) {
    const auto goal = static_cast<size_t>(uint64_t{mesh.triangle_count()} * mesh_room / size * 15 / 16);
    mesh = simplified(std::move(mesh), goal);
  }

  std::vector<std::string> losses;
  if (mesh.triangle_count() < triangles) {
    losses.push_back(text("the level's ", grouped(triangles), " triangles were simplified to ",
                          grouped(mesh.triangle_count()), " for display"));
  }
  if (light.floor.size() < points) {
    losses.push_back(text(grouped(light.floor.size()), " of the floor's ", grouped(points), " points were kept"));
  }
  if (precision.layer_bits < 7) {
    losses.push_back(text("layers were rounded to within 1/", 2 << precision.layer_bits, " of their legends"));
  }
  if (lost_tracks > 0) losses.push_back(text("the last ", counted(lost_tracks, "track"), " had to be left out"));
  if (!losses.empty()) {
    light.notices.push_back(
        text("To fit in a link, ", joined(losses, "; "), ". The results come from the full level."));
  }
  light.mesh = std::move(mesh);
  return write_payload(light, precision);
}

}  // namespace

Evaluation with_difference(const EvaluationFile& file) {
  Evaluation evaluation = file.evaluation;
  if (!file.comparison) return evaluation;
  const Layer& difference = file.comparison->difference;
  std::erase_if(evaluation.layers, [&](const Layer& layer) { return layer.id == difference.id; });
  evaluation.layers.push_back(difference);
  return evaluation;
}

Bytes encode_file(const EvaluationFile& file, bool for_link) {
  if (file.comparison && !file.earlier) fail(Fault::bad_input, "a comparison needs its earlier version.");
  size_t room = for_link ? kLinkBytes : std::numeric_limits<size_t>::max();
  const Bytes findings = file.comparison ? write_comparison(*file.comparison) : Bytes();
  room -= std::min(findings.size(), room / 2);
  const Bytes earlier = file.earlier ? payload_to_fit(*file.earlier, room / 2) : Bytes();
  Bytes payload = payload_to_fit(with_difference(file), room - std::min(earlier.size(), room / 2));
  for (const Bytes* part : {&earlier, &findings}) payload.insert(payload.end(), part->begin(), part->end());
  return seal(kEvaluationFormat, payload);
}

EvaluationFile decode_file(std::span<const uint8_t> bytes) {
  Opened stored = unseal(kEvaluationFormat, bytes);
  EvaluationFile file{read_payload(stored)};
  if (!stored.payload.empty()) file.earlier = read_payload(stored);
  if (stored.payload.empty()) return file;
  Comparison& comparison = file.comparison.emplace(read_comparison(stored));
  if (!stored.payload.empty()) fail_damaged("there are bytes after its end");
  comparison.difference = std::move(file.evaluation.layers.back());
  file.evaluation.layers.pop_back();
  if (file.evaluation.layer(comparison.layer) == nullptr) fail_damaged("it lacks the layer that was compared");
  comparison.legend = legend_of(comparison.difference, file.evaluation.card);
  return file;
}

Bytes encode_evaluation(const Evaluation& evaluation) { return seal(kEvaluationFormat, write_payload(evaluation, {})); }

Bytes encode_to_fit(const Evaluation& evaluation, size_t room) {
  return seal(kEvaluationFormat, payload_to_fit(evaluation, room));
}

Bytes encode_for_link(const Evaluation& evaluation) { return encode_to_fit(evaluation, kLinkBytes); }

Evaluation decode_evaluation(std::span<const uint8_t> bytes) { return with_difference(decode_file(bytes)); }

}  // namespace playheat
