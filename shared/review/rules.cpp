#include "review/rules.h"

#include "base/error.h"
#include "base/json.h"
#include "base/lists.h"

namespace playheat {
namespace {

struct Threshold {
  FindingId id;
  std::string_view unit;
  float usual;  ///< In seconds, or in player heights to the power of `dimensions`.
  int dimensions;
};

constexpr auto kThresholds = std::to_array<Threshold>({
    {FindingId::trap, "square_metres", 2, 2},
    {FindingId::spawn_exposed, "metres", 1000, 1},
    {FindingId::unfair, "seconds", 1, 0},
    {FindingId::no_cover, "seconds", 5, 0},
    {FindingId::long_sightline, "metres", 42, 1},
    {FindingId::unused_area, "square_metres", 30, 2},
    {FindingId::sealed_room, "square_metres", 4, 2},
});

const Threshold* threshold_for(FindingId id) {
  const auto* found = std::ranges::find(kThresholds, id, &Threshold::id);
  return found == kThresholds.end() ? nullptr : found;
}

template <NamedEnum E>
E choice_of(const Json& value, std::string_view what) {
  const std::string plain = value.is_string() ? plain_key(value.get<std::string>()) : "";
  std::string advice = text("Use one of ", joined(all_names<E>()), '.');
  for (const std::string& name : all_names<E>()) {
    const size_t edits = edit_distance(plain.substr(0, 50), plain_key(name));
    if (edits == 0) return *enum_named<E>(name);
    if (edits <= name.size() / 4) advice = text("Did you mean ", name, '?');
  }
  fail(Fault::bad_input, "there is no ", what, ' ', excerpt(value), ". ", advice);
}

/// Calls `visit(plain key, value)` for each member that says something, and refuses those that it doesn't take.
void for_each_setting(const Json& object, std::string_view settings, auto&& visit) {
  for (const auto& [key, value] : object.items()) {
    if (!is_comment_key(key) && !value.is_null() && !visit(plain_key(key), value))
      fail(Fault::bad_input, "there is no setting ", excerpt(key), ". It takes ", settings, '.');
  }
}

Rule parse_rule(FindingId id, const Json& value) {
  Rule rule{id};
  if (!value.is_object()) return {id, choice_of<Severity>(value, "severity")};
  const Threshold* threshold = threshold_for(id);
  const std::string_view unit = threshold ? threshold->unit : "";
  for_each_setting(value, threshold ? text("severity and ", unit) : "only severity", [&](std::string key, auto& given) {
    if (key == "severity") return (rule.severity = choice_of<Severity>(given, "severity")).has_value();
    if (key.ends_with("meters")) key.replace(key.size() - 3, 3, "res");
    if (!threshold || (key != plain_key(unit) && key != "threshold")) return false;
    rule.threshold = number_in(given);
    if (rule.threshold.value_or(-1) < 0)
      fail(Fault::bad_input, unit, " must be a number from 0 up, but is ", excerpt(given), '.');
    return true;
  });
  return rule;
}

Dismissal parse_dismissal(const Json& value) {
  const Json *id = member(value, "id"), *reason = member(value, "reason");
  if (!id || !reason || !reason->is_string())
    fail(Fault::bad_input, R"(it needs an id and a reason, as in {"id": "no_cover", "reason": "Meant to be risky"}.)");
  Dismissal dismissal{.id = choice_of<FindingId>(*id, "finding"), .reason = reason->get<std::string>()};
  int axes = 0;
  for_each_setting(value, "id, reason, x, y, z and level", [&](const std::string& key, const Json& given) {
    if (key == "level") dismissal.level = given.is_string() ? given.get<std::string>() : excerpt(given);
    // A finding may be pasted whole from the JSON of `playheat check`.
    if (key != "x" && key != "y" && key != "z")
      return key == "id" || key == "reason" || key == "level" || key == "severity" || key == "message";
    const std::optional<double> number = number_in(given);
    if (!number) fail(Fault::bad_input, key, " must be a number, but is ", excerpt(given), '.');
    if (axes++ == 0) dismissal.at.emplace();
    (*dismissal.at)[key[0] - 'x'] = *number;
    return true;
  });
  if (axes % 3 != 0) fail(Fault::bad_input, "a place needs all of x, y and z.");
  return dismissal;
}

}  // namespace

Rules parse_rules(std::string_view json) {
  Rules rules;
  const Json settings = parse_settings(json);
  for (const auto& entry : settings.items()) {
    const Json& value = entry.value();
    if (is_comment_key(entry.key()) || value.is_null()) continue;
    if (plain_key(entry.key()) != "dismissed") {
      const auto id = choice_of<FindingId>(entry.key(), "finding");
      rules.changed.push_back(within(name_of(id), [&] { return parse_rule(id, value); }));
      continue;
    }
    if (!value.is_array()) fail(Fault::bad_input, "dismissed must be a list, but is ", excerpt(value), '.');
    for (size_t i = 0; i < value.size(); ++i)
      rules.dismissed.push_back(within(text("dismissal ", i + 1), [&] { return parse_dismissal(value[i]); }));
  }
  return rules;
}

std::string format_rules(const Rules& rules) {
  Json json = Json::object();
  for (const Rule& rule : rules.changed) {
    Json& own = json[name_of(rule.id)] = Json::object();
    if (rule.severity) own["severity"] = name_of(*rule.severity);
    if (rule.threshold && threshold_for(rule.id)) own[threshold_for(rule.id)->unit] = *rule.threshold;
  }
  for (const Dismissal& dismissal : rules.dismissed) {
    Json& own = json["dismissed"].emplace_back(Json{{"id", name_of(dismissal.id)}, {"reason", dismissal.reason}});
    if (!dismissal.level.empty()) own["level"] = dismissal.level;
    for (int axis = 0; axis < 3 && dismissal.at; ++axis) own[text("xyz"[axis])] = (*dismissal.at)[axis];
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

float threshold_of(const Rules& rules, FindingId id, const Player& player) {
  for (const Rule& rule : rules.changed) {
    if (rule.id == id && rule.threshold) return static_cast<float>(std::min(*rule.threshold, 1e30));
  }
  const Threshold& threshold = *threshold_for(id);
  return threshold.usual * static_cast<float>(std::pow(player.height, threshold.dimensions));
}

void apply_rules(const Rules& rules, const Level& level, const Player& player, Finding& finding) {
  for (const Rule& rule : rules.changed) {
    if (rule.id == finding.id) finding.severity = rule.severity.value_or(finding.severity);
  }
  for (const Dismissal& dismissal : rules.dismissed) {
    if (dismissal.id == finding.id && (dismissal.level.empty() || dismissal.level == level.name) &&
        (!dismissal.at || distance(level.frame.to_level(*dismissal.at), finding.at) <= kSamePlace * player.height))
      finding.dismissed = dismissal.reason;
  }
}

}  // namespace playheat
