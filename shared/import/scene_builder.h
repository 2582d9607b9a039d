#pragma once

#include <Eigen/Geometry>
#include <memory>
#include <span>

#include "import/faults.h"
#include "import/scene.h"

namespace playheat {

using Transform = Eigen::Affine3d;
using SharedShape = std::shared_ptr<const Shape>;

/// A material with less opacity than this is see-through.
inline constexpr double kNearlyOpaque = 0.9;

struct Material {
  std::string name;
  Alpha alpha = Alpha::opaque;
};

/// One material's share of a node.
struct Primitive {
  SharedShape shape;
  Material material;
};

struct SceneNode {
  std::vector<std::string> names;  ///< Its own, then its ancestors'.
  std::string extras;
  Transform transform = Transform::Identity();
  Presence presence = Presence::shown;

  SceneNode child(std::string name, const Transform& local = Transform::Identity()) const;
};

/// Only counts until `finish`, so that a small file that asks for billions of triangles is refused at no cost.
class SceneBuilder {
 public:
  /// Keeps only the vertices that are used, so many shapes may pick from one list.
  SharedShape shape(std::span<const Vec3d> vertices, std::span<const uint32_t> corners);

  /// Parents go before their children. `instances` are relative to the node.
  void add(const SceneNode& node, const std::vector<Primitive>& primitives,
           std::vector<Transform> instances = {Transform::Identity()});

  Scene finish(std::optional<Up> up = {}, std::optional<double> metres_per_unit = {},
               std::optional<EditorAxes> editor = {});

  /// Throws if `count` more triangles would be too many.
  void check_room(uint64_t count) const;

 private:
  struct Placed {
    std::vector<Primitive> primitives;
    std::vector<Transform> transforms;
  };

  std::vector<ScenePart> parts_;
  std::vector<Placed> placed_;
  std::vector<uint32_t> renumbered_;  ///< All zeros between calls.
  uint64_t triangles_ = 0, vertices_ = 0, shaped_triangles_ = 0, name_bytes_ = 0;
};

}  // namespace playheat
