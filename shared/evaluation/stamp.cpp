#include "evaluation/stamp.h"

#include "base/random.h"

namespace playheat {
namespace {

/// Rounded, because the builds' sines and cosines may differ in their last bit.
uint64_t hash_of(Vec3d numbers) {
  uint64_t hash = 0;
  for (int axis = 0; axis < 3; ++axis) hash = Random(hash, std::llround(1024 * numbers[axis])).bits();
  return hash;
}

}  // namespace

std::string stamp_of(const Level& level) {
  const auto& [vertices, indices] = level.mesh;
  std::vector<uint64_t> hashes;
  hashes.reserve(vertices.size());
  for (const Vec3 vertex : vertices) hashes.push_back(hash_of({vertex.x, vertex.y, vertex.z}));
  const Frame& frame = level.frame;
  uint64_t sum = hash_of(frame.origin) +
                 3 * hash_of({frame.heading, std::log2(frame.metres_per_unit), frame.up == Up::z ? 1.0 : 0.0});
  for (size_t i = 0; i < level.surfaces.size(); ++i) {
    const uint64_t corners = hashes[indices[3 * i]] + hashes[indices[3 * i + 1]] + hashes[indices[3 * i + 2]];
    sum += Random(corners, static_cast<uint64_t>(level.surfaces[i])).bits();
  }
  return std::to_string(sum);
}

}  // namespace playheat
