#pragma once

#include <assimp/types.h>

#include <memory>
#include <span>

#include "base/error.h"
#include "import/scene.h"

namespace playheat::cli {

using Transform = aiMatrix4x4t<double>;

/// Beside those of base/limits.h. web/src/meshes/faults.ts has the same.
inline constexpr uint64_t kMostVertices = 30'000'000;
inline constexpr uint64_t kMostNodes = 1'000'000;
inline constexpr uint64_t kMostNameBytes = 200'000'000;
inline constexpr uint64_t kMostConcaveCorners = 10'000;

[[noreturn]] void fail_damaged(const auto&... cause) {
  fail(Fault::damaged, "the file is damaged: ", cause..., ". Export it again.");
}

[[noreturn]] void fail_cut_off(const auto&... cause) {
  fail(Fault::cut_off, "the file is cut off: ", cause..., ". Copy or export it again.");
}

void check_limit(uint64_t count, uint64_t limit, std::string_view things);

/// Triangles with only the vertices that they use.
struct Shape {
  std::vector<Vec3d> vertices;
  std::vector<uint32_t> indices;
  std::string material;
};
using SharedShape = std::shared_ptr<const Shape>;

struct SceneNode {
  std::vector<std::string> names;  ///< Its own, then its ancestors'.
  std::string extras;
  Transform transform;

  SceneNode child(std::string name, const Transform& local) const;
};

/// Only counts until `finish`, so that a small file that asks for billions of triangles is refused at no cost.
class SceneBuilder {
 public:
  /// Many shapes may pick from one list of `vertices`.
  SharedShape shape(std::span<const Vec3d> vertices, std::span<const uint32_t> corners, std::string material = {});

  /// Parents go before their children. `instances` are relative to the node.
  void add(const SceneNode& node, std::span<const SharedShape> shapes, std::vector<Transform> instances = {{}});

  Scene finish(std::optional<Up> up = {}, std::optional<double> metres_per_unit = {});

  /// Throws if `count` more triangles would be too many.
  void check_room(uint64_t count) const;

 private:
  struct Placed {
    std::vector<SharedShape> shapes;
    std::vector<Transform> transforms;
  };

  std::vector<ScenePart> parts_;
  std::vector<Placed> placed_;
  std::vector<uint32_t> renumbered_;  ///< All zeros between calls.
  uint64_t triangles_ = 0, vertices_ = 0, shaped_triangles_ = 0, name_bytes_ = 0;
};

}  // namespace playheat::cli
