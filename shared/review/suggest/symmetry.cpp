#include "level/items.h"
#include "review/suggest/edit.h"

namespace playheat::review {
namespace {

/// One of the eight ways to lay a square on itself, seen from above.
struct Symmetry {
  int way;
  Vec3 centre;
  std::map<size_t, size_t> images;  ///< Of the markers.

  Vec3 operator()(Vec3 place) const {
    Vec3 p = place - centre;
    if ((way & 4) != 0) std::swap(p.x, p.z);
    return centre + Vec3{(way & 1) != 0 ? -p.x : p.x, p.y, (way & 2) != 0 ? -p.z : p.z};
  }
};

std::vector<Symmetry> symmetries_of(const Subject& subject, bool with_items) {
  constexpr size_t kMostMarkers = 2000, kSamples = 2000;
  const Site& site = subject.site;
  const std::vector<Marker>& markers = subject.markers;
  // Markers lie exactly where they were put, whereas the floor's points lie on a grid.
  std::map<size_t, Vec3> places;
  Vec3 sum;
  for (size_t i = 0; i < markers.size(); ++i) {
    const Marker& marker = markers[i];
    if (marker.kind == MarkerKind::area || (marker.kind == MarkerKind::item && !with_items)) continue;
    sum += places[i] = site.level.frame.to_level(is_box(marker.kind) ? (marker.at + marker.to) / 2 : marker.at);
  }
  std::vector<Symmetry> found;
  for (int way = 1; way < 8 && !places.empty() && places.size() <= kMostMarkers; ++way) {
    Symmetry symmetry{way, sum / static_cast<float>(places.size())};
    const auto finds_image = [&](const auto& own) {
      const auto image = std::ranges::find_if(places, [&](const auto& other) {
        const Marker &a = markers[own.first], &b = markers[other.first];
        return a.kind == b.kind && distance(symmetry(own.second), other.second) < 0.4F * subject.height &&
               item_class(a.name) == item_class(b.name);
      });
      return image != places.end() && symmetry.images.emplace(own.first, image->first).second;
    };
    if (!std::ranges::all_of(places, finds_image)) continue;
    const Reach reach{1.2F * site.floor.spacing, site.floor.spacing, site.floor.spacing};
    size_t tried = 0, missed = 0;
    for (size_t point = 0; point < site.floor.size(); point += site.floor.size() / kSamples + 1, ++tried)
      missed += site.index.nearest(symmetry(site.floor.points[point]), reach) == kNoPoint ? 1 : 0;
    if (missed <= tried / 100) found.push_back(std::move(symmetry));
  }
  return found;
}

Box box_of(const Addition& addition) {
  Box box;
  box.add(addition.at);
  box.add(addition.to);
  return box;
}

/// Images that nearly fall on one another become one, which then lies on the mirror.
Addition merged(const Addition& own, std::span<const Addition> images, float near) {
  Addition sum{own.kind, {}, {}, own.name};
  Box both = box_of(own);
  float count = 0;
  for (const Addition& image : images) {
    if (is_box(own.kind)
            ? !box_of(image).grown(-0.01F).overlaps(box_of(own))
            : distance(image.at, own.at) > near || (is_link(own.kind) && distance(image.to, own.to) > near))
      continue;
    both.add(box_of(image));
    sum.at += image.at;
    sum.to += image.to;
    ++count;
  }
  return is_box(own.kind) ? Addition{own.kind, both.low, both.high}
                          : Addition{own.kind, sum.at / count, sum.to / count, own.name};
}

}  // namespace

Edit made_symmetric(const Subject& subject, Edit edit) {
  std::vector<Symmetry> symmetries = symmetries_of(subject, true);
  // A stray item doesn't make the rest any less of a mirror.
  const auto is_item = [&](const auto& move) { return subject.markers[move.first].kind == MarkerKind::item; };
  if (symmetries.empty() && std::ranges::none_of(edit.moved, is_item)) symmetries = symmetries_of(subject, false);
  if (symmetries.empty()) return edit;
  const size_t changes = edit.added.size() + edit.moved.size();
  const auto images_of = [&](const Addition& own) {
    std::vector<Addition> images{own};
    for (const Symmetry& image : symmetries) images.push_back({own.kind, image(own.at), image(own.to), own.name});
    return images;
  };
  std::vector<Addition> added;
  for (const Addition& own : edit.added) {
    for (const Addition& image : images_of(merged(own, images_of(own), subject.height))) {
      const auto is_same = [&](const Addition& other) {
        const Box a = box_of(image), b = box_of(other);
        const bool is_point = !is_box(image.kind) && !is_link(image.kind);
        return image.kind == other.kind &&
               (is_point ? distance(image.at, other.at) : distance(a.low, b.low) + distance(a.high, b.high)) < 0.05F;
      };
      if (std::ranges::none_of(added, is_same)) added.push_back(image);
    }
  }
  edit.added = std::move(added);

  // A marker that is its own image has to stay on the mirror.
  std::map<size_t, Vec3> moved;
  for (auto [marker, place] : edit.moved) {
    if (moved.contains(marker)) continue;
    Vec3 sum = place;
    float count = 1;
    for (const Symmetry& image : symmetries) {
      if (image.images.at(marker) == marker) std::tie(sum, count) = std::pair(sum + image(place), count + 1);
    }
    moved[marker] = sum / count;
    for (const Symmetry& image : symmetries) moved.try_emplace(image.images.at(marker), image(sum / count));
  }
  edit.moved = std::move(moved);
  if (edit.added.size() + edit.moved.size() > changes) edit.summary += ", and the same across the level";
  return edit;
}

}  // namespace playheat::review
