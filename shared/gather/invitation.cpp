#include "gather/invitation.h"

#include "evaluation/stamp.h"
#include "floor/collision/edits.h"
#include "formats/codec/detail_codec.h"
#include "formats/codec/mesh_codec.h"
#include "level/saved_level.h"

namespace playheat {
namespace {

constexpr Format kInvitationFormat{"PHPT", "playtest", 1, 256'000'000};
/// A level's vertices are snapped as finely, so none moves.
constexpr int kExponent = -10;
/// A mesh each, in this order.
constexpr std::array kSurfaces{Surface::solid, Surface::clip, Surface::door, Surface::sky, Surface::decoration};

/// The names of areas, edits and the like are the designer's own words.
std::vector<Marker> markers_to_show(std::vector<Marker> markers) {
  std::erase_if(markers, [](const Marker& marker) { return marker.kind == MarkerKind::area; });
  for (Marker& marker : markers) {
    const MarkerKind kind = marker.kind;
    if (kind != MarkerKind::item && kind != MarkerKind::key && kind != MarkerKind::lock) marker.name.clear();
  }
  return markers;
}

Mesh mesh_of(const Level& level, Surface surface) {
  Mesh mesh{level.mesh.vertices};
  for (size_t corner = 0; corner < level.mesh.indices.size(); ++corner) {
    if (level.surfaces[corner / 3] == surface) mesh.indices.push_back(level.mesh.indices[corner]);
  }
  return mesh;
}

}  // namespace

Bytes encode_invitation(const Invitation& invitation) {
  const Level& level = invitation.level;
  check_stored(level);
  Bytes description = to_bytes(Invitation{
      invitation.playtest,
      {.name = level.name, .frame = level.frame, .markers = markers_to_show(level.markers), .player = level.player},
      invitation.public_key,
      stamp_of(with_edits(level))});
  RangeCoder coder;
  code_description(coder, description);
  for (const Surface surface : kSurfaces) write_mesh(coder, {mesh_of(level, surface), kExponent});
  return seal(kInvitationFormat, coder.finish_writing());
}

Invitation decode_invitation(std::span<const uint8_t> bytes) {
  const Opened stored = unseal(kInvitationFormat, bytes);
  RangeCoder coder(stored.payload);
  Bytes description;
  code_description(coder, description);
  auto invitation = from_stored<Invitation>({stored.version, description});
  auto& [vertices, indices] = invitation.level.mesh;
  for (const Surface surface : kSurfaces) {
    Mesh part = read_mesh(coder);
    for (uint32_t& index : part.indices) index += static_cast<uint32_t>(vertices.size());
    vertices.insert(vertices.end(), part.vertices.begin(), part.vertices.end());
    indices.insert(indices.end(), part.indices.begin(), part.indices.end());
    invitation.level.surfaces.resize(indices.size() / 3, surface);
  }
  check_stored(invitation.level);
  return invitation;
}

}  // namespace playheat
