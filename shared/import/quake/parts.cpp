#include "import/quake/parts.h"

#include <utility>

#include "base/json.h"
#include "import/faults.h"

namespace playheat::quake {
namespace {

/// Editors and games write names in any code page.
std::string dumped(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }
std::string readable(std::string_view name) { return Json::parse(dumped(name.substr(0, 200))).get<std::string>(); }

/// Entities are named by what outlasts an edit of the rest of the map.
std::vector<std::string> names_of(const Entity& entity) {
  std::string name(entity.value("classname"));
  if (entity.is_world()) {
    const bool plain = entity.type == "worldspawn" || entity.type == "func_group";
    name = entity.keys.contains("_tb_name") ? entity.value("_tb_name") : plain ? "worldspawn" : name;
  } else if (const Box box = entity.box(); !box.empty()) {
    name +=
        text(" at ", std::lround(box.centre().x), ' ', std::lround(box.centre().y), ' ', std::lround(box.centre().z));
  }
  std::vector<std::string> names{readable(name)};
  for (const std::string& group : entity.groups) names.push_back(readable(group));
  return names;
}

}  // namespace

std::string because_of_type(const Entity& entity) {
  return text(entity.type.find_first_of("aeiou") == 0 ? "it is an " : "it is a ", entity.type.substr(0, 64));
}

size_t Parts::node_of(const Entity& entity) {
  if (std::exchange(last_entity_, &entity) != &entity)
    last_node_ = nodes_.try_emplace(names_of(entity), nodes_.size()).first;
  return last_node_->second;
}

Parts::Part& Parts::add(const Entity& of, std::string extras) {
  check_limit(parts_.size() + 1, limits::kNodes, "nodes");
  node_of(of);
  for (const std::string& name : last_node_->first) name_bytes_ += name.size() + 32;
  check_limit(name_bytes_ += extras.size(), limits::kNameBytes, "bytes of node names and properties");
  return parts_.emplace_back(Part{{.names = last_node_->first, .extras = std::move(extras)}});
}

void Parts::fill(Part& part, const Polygon& polygon) {
  if (polygon.size() < 3) return;
  check_limit(triangles_ += polygon.size() - 2, limits::kTriangles, "triangles");
  budget_.spend(20 * polygon.size());
  const auto first = static_cast<uint32_t>(part.vertices.size());
  part.vertices.insert(part.vertices.end(), polygon.begin(), polygon.end());
  for (uint32_t i = 2; i < polygon.size(); ++i)
    part.indices.insert(part.indices.end(), {first, first + i - 1, first + i});
}

void Parts::add_polygon(const Entity& of, const Verdict& verdict, std::string_view texture, const Polygon& polygon) {
  // The world is split by texture, so that a wrong guess about one can be overruled.
  if (!of.is_world()) texture = {};
  const auto [number, added] = numbers_.try_emplace({node_of(of), texture, verdict.kind, verdict.why}, parts_.size());
  if (added) {
    const Json extras{{"playheat", verdict.kind}, {"why", verdict.why}};
    ScenePart& part = add(of, dumped(extras)).header;
    if (!texture.empty()) part.names.insert(part.names.begin(), readable(texture.substr(texture.rfind('/') + 1)));
    part.material = readable(texture);
  }
  fill(parts_[number->second], polygon);
}

void Parts::add_marker(const Entity& of, const Marker& marker) {
  Json extras{{"playheat", marker.kind},
              {"why", of.is_world() ? "its brush has that texture" : because_of_type(of)},
              {"name", (marker.name.empty() ? of.value("classname") : marker.name).substr(0, 200)}};
  if (marker.to) extras["to"] = {marker.to->x, marker.to->y, marker.to->z};
  extras["team"] = marker.team.substr(0, 64);
  add(of, dumped(extras)).header.position = marker.at;
}

void Parts::add_volume(const Entity& of, std::string_view kind, std::string_view name, const Volume& volume) {
  Marker marker{kind, widened(volume.box.low), widened(volume.box.high), {}, std::string(name)};
  if (!volume.sides.empty()) marker.to.reset();
  add_marker(of, marker);
  for (const Polygon& side : volume.sides) fill(parts_.back(), side);
}

Scene Parts::finish() {
  Scene scene{.declared_up = Up::z, .declared_metres_per_unit = 0.0254};
  for (Part& part : parts_) {
    part.header.first_triangle = static_cast<uint32_t>(scene.indices.size() / 3);
    part.header.triangle_count = static_cast<uint32_t>(part.indices.size() / 3);
    for (const uint32_t index : part.indices)
      scene.indices.push_back(static_cast<uint32_t>(scene.vertices.size()) + index);
    scene.vertices.insert(scene.vertices.end(), part.vertices.begin(), part.vertices.end());
    scene.parts.push_back(std::move(part.header));
  }
  return scene;
}

}  // namespace playheat::quake
