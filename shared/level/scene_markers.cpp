#include "level/scene_markers.h"

#include "base/error.h"
#include "base/limits.h"
#include "level/covering_boxes.h"
#include "level/mesh_markers.h"

namespace playheat {
namespace {

/// Whether an object with a marker's name is one, and not a part of the level that is named after one.
bool stands_for_marker(const SceneObject& object, const Box& box, float player_height) {
  if (box.empty() || object.stated || object.meaning.volume) return true;
  const Vec3 size = box.size();
  return !object.meaning.only_empty && std::max({size.x, size.y, size.z}) <= 1.75F * player_height;
}

/// Nothing if its triangles are left out.
std::optional<Surface> surface_of(const Meaning& meaning) {
  if (meaning.volume && meaning.role >= Role::door) return std::nullopt;
  if (meaning.role == Role::clip || meaning.role == Role::proxy) return Surface::clip;
  if (meaning.role == Role::sky) return Surface::sky;
  if (meaning.decoration) return Surface::decoration;
  if (meaning.role >= Role::door && meaning.role <= Role::ladder) return Surface::door;
  return meaning.role == Role::unseen || meaning.role == Role::water ? std::nullopt : std::optional(Surface::solid);
}

class MarkerMaker {
 public:
  MarkerMaker(SceneSurfaces& sorted, Level& level)
      : sorted_(sorted),
        player_height_(sorted.player_height),
        level_(level),
        frame_(sorted.frame),
        given_(level.markers.size()) {}

  void add(const SceneObject& object) {
    const std::optional<MarkerKind> kind = enum_named<MarkerKind>(word_for({object.meaning.role}));
    if (!kind || kind == MarkerKind::door || !is_finite(object.position)) return;
    // A pool that is hidden, or overruled, has given up its triangles.
    if (object.triangles.empty() && object.parts.empty() && !object.to && object.meaning.role < Role::spawn) return;
    const std::vector<Triangle> triangles = sorted_.triangles(object.triangles);
    const Box box = box_around(triangles);
    const Vec3d foot = box.empty() ? object.position : frame_.to_file({box.centre().x, box.low.y, box.centre().z});
    if (!is_link(*kind) && !is_box(*kind)) {
      emit(object, *kind, foot, {});
    } else if (object.to && is_finite(*object.to) && (is_link(*kind) || box.empty())) {
      emit(object, *kind, foot, *object.to);
    } else if (object.meaning.role >= Role::teleporter || (box.empty() && !object.meaning.plural)) {
      endless_.push_back({*kind, foot, {}, object.name});
    } else {
      for (const Piece& piece : separate_pieces(triangles)) add_piece(object, *kind, piece);
    }
  }

  void report_endless_links() {
    std::vector<std::string> names;
    for (const Marker& link : endless_) {
      if (!is_given(link)) names.push_back(link.name);
    }
    if (names.empty()) return;
    const size_t count = names.size();
    names.resize(std::min<size_t>(count, 3));
    level_.notices.push_back(text("Left out ", counted(count, "marker"), " with no far end (", joined(names),
                                  count > names.size() ? ", ..." : "", "). Give each a child node named target."));
  }

 private:
  void add_piece(const SceneObject& object, MarkerKind kind, const Piece& piece) {
    const auto emit_ends = [&](Vec3 at, Vec3 to) { emit(object, kind, frame_.to_file(at), frame_.to_file(to)); };
    if (is_box(kind)) {
      for (const Box& box : covering_boxes(piece, kind == MarkerKind::water ? &sorted_.solids() : nullptr)) {
        emit_ends(box.low, box.high);
      }
    } else if (kind == MarkerKind::ladder) {
      const Ends ends = ladder_ends(piece);
      // One that lies on the ground leads nowhere.
      if (ends.to.y - ends.at.y > std::max(player_height_ / 2, ground_distance(ends.at, ends.to)))
        emit_ends(ends.at, ends.to);
    } else if (const std::optional<Ends> ends = lift_ends(piece.box, sorted_.solids())) {
      emit_ends(ends->at, ends->to);
    } else {
      endless_.push_back({kind, frame_.to_file(piece.box.centre()), {}, object.name});
    }
  }

  bool is_given(const Marker& marker) const {
    const auto same_place = [&](Vec3d a, Vec3d b) {
      // Editors put a marker at the feet or at the middle of the body.
      const Vec3d gap = frame_.upright(a - b);
      return std::hypot(gap.x, gap.z) < player_height_ / 3 && std::abs(gap.y) < player_height_;
    };
    return std::ranges::any_of(std::span(level_.markers).first(given_), [&](const Marker& given) {
      if (given.kind != marker.kind) return false;
      if (is_box(given.kind)) return same_place((given.at + given.to) / 2, (marker.at + marker.to) / 2);
      return same_place(given.at, marker.at);
    });
  }

  void emit(const SceneObject& object, MarkerKind kind, Vec3d at, Vec3d to) {
    if (++made_ > limits::kMarkers) {
      fail(Fault::too_large, "the level has more than the limit of ", grouped(limits::kMarkers), " markers.");
    }
    Marker marker{kind, at, to, object.name, traits_of(kind).has_team ? object.team : ""};
    if (!is_given(marker)) level_.markers.push_back(std::move(marker));
  }

  SceneSurfaces& sorted_;
  float player_height_;
  Level& level_;
  Frame frame_;
  size_t given_;
  size_t made_ = 0;
  std::vector<Marker> endless_;
};

}  // namespace

void sort_objects(SceneSurfaces& sorted, SceneObjects& found) {
  for (SceneObject& object : found.objects) {
    std::optional<Surface> surface = surface_of(object.meaning);
    if (object.meaning.role >= Role::spawn && object.meaning.role <= Role::item) {
      const Box box = box_around(sorted.triangles(object.triangles));
      if (!stands_for_marker(object, box, sorted.player_height)) {
        std::tie(object.meaning.role, object.why) =
            std::pair(Role::structure, "it is too large or too built for a marker");
      } else if (box.size().y > sorted.player_height / 8) {
        // A flat one may be the very floor that it marks.
        surface.reset();
      }
    }
    for (const uint32_t triangle : object.triangles) {
      if (sorted.surfaces[triangle]) sorted.surfaces[triangle] = surface;
    }
    for (const size_t part : object.parts) found.parts[part] = {word_for(object.meaning), object.why, object.stated};
  }
}

void add_scene_markers(std::span<const SceneObject> objects, SceneSurfaces& sorted, Level& level) {
  MarkerMaker maker(sorted, level);
  for (const SceneObject& object : objects) maker.add(object);
  maker.report_endless_links();
}

}  // namespace playheat
