#include "level/objects.h"

#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "level/extras.h"

namespace playheat {
namespace {

constexpr size_t kNoObject = ~size_t{0};
constexpr const char* kOverruled = "you said so";

/// A node on the path from the root to the part in hand.
struct OpenNode {
  std::string name;
  Meaning meaning;
  bool stated = false;
  std::string why;
  std::string team;
  std::string side;
  size_t object = kNoObject;
};

bool is_same_node(const ScenePart& a, const ScenePart& b) {
  return a.triangle_count > 0 && b.triangle_count > 0 && a.names == b.names && a.position == b.position &&
         a.extras == b.extras;
}

/// Letters name teams only in the pairs that games use: spawns A to F are just spawns.
void name_teams_by_side(std::span<SceneObject> objects) {
  std::set<std::string> sides;
  for (const SceneObject& object : objects) {
    if (object.meaning.role == Role::spawn) sides.insert(object.team.empty() ? object.side : object.team);
  }
  sides.erase("");
  const bool paired = sides == std::set<std::string>{"a", "b"} || sides == std::set<std::string>{"alpha", "bravo"};
  for (SceneObject& object : objects) {
    if (object.meaning.role == Role::spawn && object.team.empty() &&
        (paired || (object.side == "t" && sides.contains("ct"))))
      object.team = object.side;
  }
}

/// Some engines hide every marker. Among markers that are shown, a hidden one has been switched off.
void drop_hidden_markers(std::span<SceneObject> objects) {
  std::set<Role> shown;
  for (const SceneObject& object : objects) {
    if (!object.hidden) shown.insert(object.meaning.role);
  }
  for (SceneObject& object : objects) {
    if (!object.hidden || object.meaning.role < Role::spawn) continue;
    object.meaning.volume = true;
    if (shown.contains(object.meaning.role))
      std::tie(object.meaning.role, object.why) = std::pair(Role::unseen, "it is hidden");
  }
}

class ObjectFinder {
 public:
  ObjectFinder(const Scene& scene, std::span<const Overrule> overrules)
      : scene_(scene), taken_(scene.indices.size() / 3), readings_(scene.parts.size()) {
    for (const Overrule& overrule : overrules) {
      const Meaning meaning = stated_meaning(overrule.as);
      if (meaning.role == Role::unknown) {
        fail(Fault::bad_input, overrule.node, " can't be taken as \"", overrule.as,
             "\". Use solid, clip, sky, door, water, hazard, ignore or a kind of marker.");
      }
      overrules_[{overrule.node, overrule.material}] = meaning;
      unused_.insert(overrule.node);
    }
    find_wrappers();
  }

  SceneObjects find() && {
    const std::vector<ScenePart>& parts = scene_.parts;
    for (size_t first = 0, end = 0; first < parts.size(); first = end) {
      end = first + 1;
      while (end < parts.size() && is_same_node(parts[first], parts[end])) ++end;
      enter(parts[first]);
      const bool hint = std::any_of(&parts[first], parts.data() + end,
                                    [](auto& part) { return lower_case(part.material) == "hint"; });
      for (size_t i = first; i < end; ++i) assign(i, hint);
    }
    resolve_targets();
    drop_hidden_markers(objects_);
    std::erase_if(objects_, [](const SceneObject& object) { return object.meaning.role <= Role::structure; });
    name_teams_by_side(objects_);
    return {std::move(objects_), std::move(readings_), {unused_.begin(), unused_.end()}};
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

  /// A name alone may be a material's.
  std::optional<Meaning> overruled(std::span<const std::string> names, const std::string& material) {
    if (overrules_.empty()) return std::nullopt;
    std::vector<std::pair<std::string, std::string>> keys{{node_path(names), material}};
    if (!names.empty()) keys.emplace_back(names[0], material);
    if (!material.empty()) keys.emplace_back(material, "");
    for (const auto& key : keys) {
      const auto found = overrules_.find(key);
      if (found == overrules_.end()) continue;
      unused_.erase(key.first);
      return found->second;
    }
    return std::nullopt;
  }

  void enter(const ScenePart& part) {
    const size_t depth = part.names.size();
    size_t shared = 0;
    while (shared + 1 < depth && shared < path_.size() && path_[shared].name == part.names[depth - 1 - shared])
      ++shared;
    path_.resize(shared);
    // In an OBJ, an object has no part of its own above its groups.
    while (path_.size() + 1 < depth) open(std::span(part.names).last(path_.size() + 1), part, {});
    open(part.names, part, read_extras(part.extras));
  }

  /// What the node says of itself.
  OpenNode described(std::span<const std::string> names, const Extras& extras) {
    OpenNode node{names.empty() ? "" : names[0], extras.meaning, true, extras.why, extras.team};
    const bool wrapper = path_.size() < wrappers_.size() && wrappers_[path_.size()] == node.name;
    if (const std::optional<Meaning> meaning = overruled(names, "")) {
      std::tie(node.meaning, node.why) = std::pair(*meaning, kOverruled);
    } else if (extras.meaning.role == Role::unknown) {
      node.meaning = wrapper ? Meaning{} : remembered(node_meanings_, node.name, node_meaning);
      node.stated = false;
      node.why = "its name says so";
    }
    if (node.team.empty()) node.team = team_in(node.name);
    node.side = side_in(node.name);
    return node;
  }

  void open(std::span<const std::string> names, const ScenePart& part, const Extras& extras) {
    OpenNode parent = path_.empty() ? OpenNode{} : path_.back();
    OpenNode node = described(names, extras);
    for (const std::string& known : {node.name, extras.target_name}) places_.try_emplace(known, part.position);
    if (node.team.empty()) node.team = parent.team;
    if (node.side.empty()) node.side = parent.side;
    if (extras.teamless) node.team = node.side = "";
    if (!passes_on(parent.meaning, node.name)) {
      // It turns out to be a folder.
      if (parent.object != kNoObject) objects_[parent.object].meaning.plural = true;
      parent = {};
    }

    Role& role = node.meaning.role;
    const Role above = parent.meaning.role;
    SceneObject* const owner = parent.object == kNoObject ? nullptr : &objects_[parent.object];
    // A link's own Start and Exit are its ends.
    const bool in_link = above == Role::lift || above == Role::ladder || above >= Role::teleporter;
    if (in_link && !node.stated && role == Role::spawn && mentions(node.name, " start ")) role = Role::unknown;
    if (in_link && !node.stated && role == Role::exit) role = Role::target;
    if (role == Role::target) {
      ends_.try_emplace(link_stem(node.name), part.position);
      if (owner && !owner->to) owner->to = part.position;
      role = above >= Role::lift ? Role::unseen : Role::unknown;
    }
    // Engines give a volume its shape through a child.
    const bool shapes_owner = node.meaning.shape_only && !node.stated && above >= Role::ladder && owner &&
                              (owner->triangles.empty() || owner->meaning.volume);
    if (shapes_owner) owner->meaning.volume = true;
    const bool within_unseen = above >= Role::clip && above <= Role::unseen;
    const bool inherits =
        shapes_owner || role == Role::unknown || (within_unseen && role == Role::structure && !node.stated);
    if (role == Role::proxy && above > Role::proxy && !node.stated) role = above >= Role::spawn ? above : Role::unseen;
    if (inherits && (above > Role::structure || parent.why == kOverruled)) {
      node.meaning = parent.meaning;
      node.meaning.plural = false;
      node.stated = parent.stated;
      node.why = parent.why.starts_with("its ") ? text("it is inside ", parent.name) : parent.why;
    }

    // A node called spawn that holds walls and floors is a part of the level.
    if (role == Role::structure && above >= Role::spawn && above <= Role::item && !parent.stated && owner)
      owner->meaning.role = Role::unknown;
    // A folder's children are objects of their own.
    if (shapes_owner || (role == above && role < Role::spawn && !parent.meaning.plural && (inherits || !node.stated)))
      node.object = parent.object;
    if (role >= Role::spawn && role == above && owner && !shapes_owner) adopt(node, parent);
    if (node.object == kNoObject && role > Role::structure && !(node.meaning.plural && role >= Role::spawn)) {
      node.object = objects_.size();
      objects_.push_back({node.meaning,
                          node.stated,
                          node.why,
                          extras.name.empty() ? node.name : extras.name,
                          node.team,
                          part.position,
                          extras.to,
                          {},
                          {},
                          node.side,
                          part.presence == Presence::hidden && !node.stated});
      if (!extras.target.empty()) wanted_.emplace_back(node.object, extras.target);
    }
    path_.push_back(std::move(node));
  }

  /// A marker's child is its placeholder. If it has a marker's name of its own, the parent is a folder instead.
  void adopt(OpenNode& node, const OpenNode& parent) {
    SceneObject& above = objects_[parent.object];
    if (remembered(node_meanings_, node.name, node_meaning).role != node.meaning.role) {
      node.object = parent.object;
    } else if (above.triangles.empty()) {
      above.meaning.role = Role::unknown;
    }
  }

  /// Where the part is not what its node is: what it is instead, and why.
  std::optional<std::pair<Meaning, const char*>> own_meaning(const ScenePart& part, const OpenNode& node, bool hint) {
    const auto meaning = part.material.empty() ? std::nullopt : overruled(part.names, part.material);
    if (meaning) return {{*meaning, kOverruled}};
    if (node.stated) return std::nullopt;
    Meaning material = remembered(material_meanings_, part.material, material_meaning);
    const Role own = node.meaning.role;
    // Skip is solid, but for the other sides of a hint.
    if (material.role == Role::clip && (hint || own == Role::door)) material.role = Role::unseen;
    if (material.role >= Role::clip && material.role <= Role::unseen && own >= Role::ladder) {
      if (node.object != kNoObject) objects_[node.object].meaning.volume = true;
      return std::nullopt;
    }
    if (own == Role::unseen) return std::nullopt;
    const bool tool = material.role >= Role::clip && material.role <= Role::unseen && material.scope == Scope::all;
    if (tool) return {{material, "its material says so"}};
    // Clip and volumes are hidden because they aren't meant to be seen, and are there all the same.
    const bool never_seen = own == Role::clip || own == Role::proxy || own >= Role::spawn || node.meaning.volume;
    if (part.presence == Presence::hidden && !never_seen) return {{{Role::unseen}, "it is hidden"}};
    if (own > Role::structure) return std::nullopt;
    if (part.presence == Presence::skinned && !node.meaning.walked_on)
      return {{{Role::unseen}, "it moves with a skeleton, as a character does"}};
    if (material.role <= Role::structure || (node.meaning.walked_on && is_theme(material))) return std::nullopt;
    return {{material, "its material says so"}};
  }

  void assign(size_t index, bool hint) {
    const ScenePart& part = scene_.parts[index];
    const OpenNode& node = path_.back();
    size_t object = node.object;
    readings_[index] = {.why = node.stated ? node.why : "", .stated = node.stated};
    if (const auto own = part.triangle_count > 0 ? own_meaning(part, node, hint) : std::nullopt) {
      const bool stated = own->second == kOverruled;
      object = objects_.size();
      objects_.push_back({own->first, stated, own->second, part.material, "", part.position});
      readings_[index] = {.why = stated ? kOverruled : "", .stated = stated};
    }
    if (object == kNoObject) return;
    objects_[object].parts.push_back(index);
    for (uint32_t triangle = part.first_triangle; triangle < part.first_triangle + part.triangle_count; ++triangle) {
      if (!taken_[triangle]) objects_[object].triangles.push_back(triangle);
      taken_[triangle] = true;
    }
  }

  void resolve_targets() {
    std::set<std::string> targets;
    for (const auto& [object, target] : wanted_) {
      if (const auto place = places_.find(target); place != places_.end()) objects_[object].to = place->second;
      targets.insert(target);
    }
    for (SceneObject& object : objects_) {
      if (object.meaning.role == Role::exit && !object.stated && targets.contains(object.name))
        object.meaning.role = Role::unknown;
      if (object.to || object.meaning.role < Role::lift) continue;
      if (const auto end = ends_.find(link_stem(object.name)); end != ends_.end()) object.to = end->second;
    }
  }

  const Scene& scene_;
  std::vector<bool> taken_;
  std::set<std::string> unused_;
  std::vector<PartReading> readings_;
  std::map<std::pair<std::string, std::string>, Meaning> overrules_;  ///< By node and material.
  std::vector<std::string> wrappers_;                                 ///< From the root down.
  std::vector<OpenNode> path_;
  std::vector<SceneObject> objects_;
  std::map<std::string, Meaning> node_meanings_, material_meanings_;
  std::map<std::string, Vec3d> places_;  ///< By node name.
  std::map<std::string, Vec3d> ends_;    ///< By link_stem.
  std::vector<std::pair<size_t, std::string>> wanted_;
};

}  // namespace

SceneObjects find_objects(const Scene& scene, std::span<const Overrule> overrules) {
  return ObjectFinder(scene, overrules).find();
}

std::string node_path(std::span<const std::string> names) {
  return joined(std::vector(names.rbegin(), names.rend()), "/");
}

}  // namespace playheat
