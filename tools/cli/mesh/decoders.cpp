#include "mesh/decoders.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#define ZLIB_CONST
#include <zlib.h>

namespace playheat::cli {
namespace {

Host::Contents inflated(std::string_view packed, size_t size) {
  std::string bytes(size, '\0');
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_out = static_cast<uInt>(size)};
  const bool whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return whole && stream.avail_out == 0 ? Host::Contents(std::move(bytes)) : std::nullopt;
}

Host::Contents decode_meshopt(std::string_view packed, size_t count, size_t stride, const std::string& mode,
                              const std::string& filter) {
  std::string bytes(count * stride, '\0');
  int (*decode)(void*, size_t, size_t, const uint8_t*, size_t) = meshopt_decodeIndexSequence;
  if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  if (mode == "ATTRIBUTES") decode = meshopt_decodeVertexBuffer;
  if (decode(bytes.data(), count, stride, reinterpret_cast<const uint8_t*>(packed.data()), packed.size()) != 0)
    return std::nullopt;
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

std::optional<Shape> decode_draco(std::string_view packed, uint32_t position_id) {
  draco::DecoderBuffer buffer;
  buffer.Init(packed.data(), packed.size());
  draco::Mesh mesh;
  const bool decoded = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok();
  const draco::PointAttribute* positions = decoded ? mesh.GetAttributeByUniqueId(position_id) : nullptr;
  if (!positions) return std::nullopt;
  Shape shape;
  for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
    std::array<double, 3> p{};
    positions->ConvertValue(positions->mapped_index(point), 3, p.data());
    shape.vertices.push_back({p[0], p[1], p[2]});
  }
  for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
    for (const draco::PointIndex corner : mesh.face(face)) shape.indices.push_back(corner.value());
  }
  return shape;
}

}  // namespace

Host native_host() {
  return {[](const std::string& /*path*/) { return std::nullopt; }, inflated, decode_meshopt, decode_draco};
}

}  // namespace playheat::cli
