#include "level/extras.h"

#include "base/error.h"
#include "base/json.h"

namespace playheat {
namespace {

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

}  // namespace

Extras read_extras(const std::string& json) {
  if (json.empty()) return {};
  const Json all = within("a node's extras", [&] { return parse_settings(json); });
  const Json* nested = member(all, "playheat");
  const Json& object = nested && nested->is_object() ? *nested : all;
  Extras extras{.why = text_member(object, "why"),
                .name = text_member(object, "name"),
                .team = text_member(object, "team"),
                .target = text_member(object, "target"),
                .target_name = text_member(object, "targetname"),
                .to = point_in(member(object, "to"))};
  extras.teamless = extras.team.empty() && member(object, "team");
  for (const std::string_view key : {"playheat", "marker", "kind", "surface", "classname", "type"}) {
    const std::string value = text_member(object, key);
    extras.meaning = stated_meaning(value);
    // Other tools use "type" for their own ends, and it must not overrule a name.
    if (key == "type" && (extras.meaning.role < Role::door || extras.meaning.role == Role::key)) extras.meaning = {};
    if (extras.meaning.role != Role::unknown) break;
  }
  if (!member(object, "why")) extras.why = "its properties say so";
  return extras;
}

}  // namespace playheat
