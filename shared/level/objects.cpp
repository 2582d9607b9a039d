#include "level/objects.h"

#include <map>

#include "base/error.h"
#include "base/json.h"

namespace playheat {
namespace {

constexpr size_t kNoThing = ~size_t{0};

/// What a designer wrote in a node's custom properties.
struct Extras {
  Meaning meaning;
  std::string name;
  std::string team;
  std::string target;
  std::string target_name;
  std::optional<Vec3d> to;
};

std::string text_member(const Json& object, std::string_view key) {
  const Json* value = member(object, key);
  if (!value || !value->is_primitive()) return "";
  return value->is_string() ? value->get<std::string>() : value->dump();
}

std::optional<Vec3d> point_in(const Json* value) {
  if (!value || !value->is_array() || value->size() != 3) return std::nullopt;
  Vec3d point;
  for (int axis = 0; axis < 3; ++axis) point[axis] = number_in((*value)[axis]).value_or(kInfinity);
  return is_finite(point) ? std::optional(point) : std::nullopt;
}

Extras read_extras(const std::string& json) {
  if (json.empty()) return {};
  const Json all = within("a node's extras", [&] { return parse_settings(json); });
  const Json* nested = member(all, "playheat");
  const Json& object = nested && nested->is_object() ? *nested : all;
  Extras extras{.name = text_member(object, "name"),
                .team = text_member(object, "team"),
                .target = text_member(object, "target"),
                .target_name = text_member(object, "targetname"),
                .to = point_in(member(object, "to"))};
  for (const std::string_view key : {"playheat", "marker", "kind", "surface", "classname", "type"}) {
    const std::string value = text_member(object, key);
    extras.meaning = lower_case(value) == "ignore" ? Meaning{Role::unseen} : node_meaning(value);
    // Other tools use "type" for their own ends, and it must not overrule a name.
    if (key == "type" && extras.meaning.role < Role::door) extras.meaning = {};
    if (extras.meaning.role != Role::unknown) break;
  }
  return extras;
}

/// A node on the path from the root to the part in hand.
struct OpenNode {
  std::string name;
  Meaning meaning;
  bool stated = false;
  std::string team;
  size_t thing = kNoThing;
};

class ThingFinder {
 public:
  explicit ThingFinder(const Scene& scene) : scene_(scene), taken_(scene.indices.size() / 3) { find_wrappers(); }

  std::vector<Thing> find() && {
    const ScenePart* previous = nullptr;
    for (const ScenePart& part : scene_.parts) {
      const bool same_node = previous && part.triangle_count > 0 && previous->triangle_count > 0 &&
                             part.names == previous->names && part.position == previous->position &&
                             part.extras == previous->extras;
      if (!same_node) enter(part);
      assign(part);
      previous = &part;
    }
    resolve_targets();
    std::erase_if(things_, [](const Thing& thing) { return thing.meaning.role == Role::unknown; });
    return std::move(things_);
  }

 private:
  /// A node that holds every triangle bears the level's name, and a level may be called Lava.
  void find_wrappers() {
    bool first = true;
    for (const ScenePart& part : scene_.parts) {
      if (part.triangle_count == 0) continue;
      if (std::exchange(first, false)) wrappers_.assign(part.names.rbegin(), part.names.rend());
      const auto differs = std::mismatch(wrappers_.begin(), wrappers_.end(), part.names.rbegin(), part.names.rend());
      wrappers_.erase(differs.first, wrappers_.end());
    }
  }

  /// Levels repeat names many times.
  static Meaning remembered(std::map<std::string, Meaning>& known, const std::string& name,
                            Meaning (*mean)(std::string_view)) {
    const auto [entry, added] = known.try_emplace(name);
    if (added) entry->second = mean(entry->first);
    return entry->second;
  }

  void enter(const ScenePart& part) {
    const size_t depth = part.names.size();
    size_t shared = 0;
    while (shared + 1 < depth && shared < path_.size() && path_[shared].name == part.names[depth - 1 - shared])
      ++shared;
    path_.resize(shared);
    // In an OBJ, an object has no part of its own above its groups.
    while (path_.size() + 1 < depth) open(part.names[depth - 1 - path_.size()], part.position, {});
    open(depth > 0 ? part.names[0] : "", part.position, read_extras(part.extras));
  }

  void open(const std::string& name, Vec3d position, const Extras& extras) {
    const OpenNode parent = path_.empty() ? OpenNode{} : path_.back();
    const bool wrapper = path_.size() < wrappers_.size() && wrappers_[path_.size()] == name;
    OpenNode node{name, extras.meaning, extras.meaning.role != Role::unknown, extras.team};
    if (!node.stated && !wrapper) node.meaning = remembered(node_meanings_, name, node_meaning);
    for (const std::string& known : {name, extras.target_name}) places_.try_emplace(known, position);
    if (node.team.empty()) node.team = team_in(name);
    if (node.team.empty()) node.team = parent.team;

    Role& role = node.meaning.role;
    const Role above = parent.meaning.role;
    if (role == Role::target) {
      ends_.try_emplace(link_stem(name), position);
      if (parent.thing != kNoThing && !things_[parent.thing].to) things_[parent.thing].to = position;
      role = above >= Role::lift ? Role::unseen : Role::unknown;
    }
    const bool within_unseen = above >= Role::clip && above <= Role::unseen && role < Role::ladder && role != Role::sky;
    const bool inherits = role == Role::unknown || (within_unseen && role <= Role::structure && !node.stated);
    if (role == Role::proxy && above > Role::proxy) role = above >= Role::spawn ? above : Role::unseen;
    if (inherits && above > Role::structure) {
      node.meaning = parent.meaning;
      node.meaning.plural = false;
      node.stated = parent.stated;
    }

    // A node called spawn that holds walls and floors is a part of the level.
    if (role == Role::structure && above >= Role::spawn && above <= Role::item && !parent.stated &&
        parent.thing != kNoThing) {
      things_[parent.thing].meaning.role = Role::unknown;
    }
    // A folder's children are things of their own.
    if ((inherits || role == above) && role < Role::spawn && !parent.meaning.plural) node.thing = parent.thing;
    if (role >= Role::spawn && role == above && parent.thing != kNoThing) adopt(node, parent);
    if (node.thing == kNoThing && role > Role::structure && !(node.meaning.plural && role >= Role::spawn)) {
      node.thing = things_.size();
      things_.push_back(
          {node.meaning, node.stated, extras.name.empty() ? name : extras.name, node.team, position, extras.to});
      if (!extras.target.empty()) wanted_.emplace_back(node.thing, extras.target);
    }
    path_.push_back(std::move(node));
  }

  /// A marker's child is its placeholder. If it has a marker's name of its own, the parent is a folder instead.
  void adopt(OpenNode& node, const OpenNode& parent) {
    Thing& above = things_[parent.thing];
    if (remembered(node_meanings_, node.name, node_meaning).role != node.meaning.role) {
      node.thing = parent.thing;
    } else if (above.triangles.empty()) {
      above.meaning.role = Role::unknown;
    }
  }

  void assign(const ScenePart& part) {
    if (part.triangle_count == 0) return;
    const OpenNode& node = path_.back();
    const Meaning material = node.stated ? Meaning{} : remembered(material_meanings_, part.material, material_meaning);
    const Role own = node.meaning.role;
    const bool tool = material.role >= Role::clip && material.role <= Role::unseen;
    const bool fitting = material.role == Role::door || material.role == Role::ladder;
    const bool by_material =
        tool ? own < Role::ladder && own != Role::unseen
             : material.role > Role::structure && own <= (fitting ? Role::unknown : Role::structure);
    size_t thing = node.thing;
    if (by_material) {
      thing = things_.size();
      things_.push_back({.meaning = material, .name = part.material, .position = part.position});
      if (own == Role::door && material.role != Role::sky) things_.back().meaning.role = Role::unseen;
    } else if (thing == kNoThing) {
      return;
    } else if (tool) {
      things_[thing].meaning.volume = true;
    }
    for (uint32_t triangle = part.first_triangle; triangle < part.first_triangle + part.triangle_count; ++triangle) {
      if (!taken_[triangle]) things_[thing].triangles.push_back(triangle);
      taken_[triangle] = true;
    }
  }

  void resolve_targets() {
    for (const auto& [thing, target] : wanted_) {
      if (const auto place = places_.find(target); place != places_.end()) things_[thing].to = place->second;
    }
    for (Thing& thing : things_) {
      if (thing.to || thing.meaning.role < Role::lift) continue;
      if (const auto end = ends_.find(link_stem(thing.name)); end != ends_.end()) thing.to = end->second;
    }
  }

  const Scene& scene_;
  std::vector<bool> taken_;
  std::vector<std::string> wrappers_;  ///< From the root down.
  std::vector<OpenNode> path_;
  std::vector<Thing> things_;
  std::map<std::string, Meaning> node_meanings_, material_meanings_;
  std::map<std::string, Vec3d> places_;  ///< By node name.
  std::map<std::string, Vec3d> ends_;    ///< By link_stem.
  std::vector<std::pair<size_t, std::string>> wanted_;
};

}  // namespace

std::vector<Thing> find_things(const Scene& scene) { return ThingFinder(scene).find(); }

}  // namespace playheat
