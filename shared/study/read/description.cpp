#include "study/read/description.h"

#include <set>

#include "base/error.h"
#include "base/json.h"
#include "study/files/text_file.h"
#include "table/cells.h"

namespace playheat {
namespace {

[[noreturn]] void must_be(std::string_view setting, std::string_view what, const Json& value) {
  fail(Fault::bad_input, setting, " must be ", what, ", but is ", excerpt(value), '.');
}

std::string words_of(const Json& object, std::string_view setting) {
  const Json* value = member(object, setting);
  if (value && !value->is_string()) must_be(setting, "text in quotes", *value);
  return value ? std::string(trimmed(value->get<std::string>())) : "";
}

/// A single name stands for a list of one.
std::vector<std::string> names_in(const Json& value, std::string_view setting) {
  std::vector<std::string> names;
  for (const Json& name : value) {
    if (value.is_object() || !name.is_string()) must_be(setting, R"(a list of names, such as ["a", "b"])", value);
    names.emplace_back(trimmed(name.get<std::string>()));
  }
  return names;
}

std::optional<std::vector<std::string>> names_of(const Json& object, std::string_view setting) {
  const Json* value = member(object, setting);
  return value ? std::optional(names_in(*value, setting)) : std::nullopt;
}

RatingDescription rating_of(const Json& object, std::string_view prefix) {
  RatingDescription rating{words_of(object, text(prefix, "meaning")), words_of(object, text(prefix, "label"))};
  rating.order = names_of(object, text(prefix, "order")).value_or(rating.order);
  const std::string setting = text(prefix, "lower_is_better");
  if (const Json* lower = member(object, setting)) {
    rating.lower_is_better = parse_truth(lower->is_string() ? lower->get<std::string>() : lower->dump());
    if (!rating.lower_is_better) must_be(setting, "true or false", *lower);
  }
  return rating;
}

void for_each_member(const Json& object, std::string_view setting, auto&& visit) {
  const Json* members = member(object, setting);
  if (!members) return;
  if (!members->is_object()) must_be(setting, "an object, between { and }", *members);
  for (auto entry = members->begin(); entry != members->end(); ++entry) {
    if (!is_comment_key(entry.key()) && !entry->is_null()) visit(entry.key(), *entry);
  }
}

std::optional<double> time_unit_of(const Json& settings) {
  const std::string unit = lower_case(words_of(settings, "time_unit"));
  if (unit.empty()) return std::nullopt;
  if (unit == "days") return 86'400;
  if (unit == "s" || unit == "seconds") return 1;
  if (unit == "ms" || unit == "milliseconds") return 1e-3;
  if (unit == "us" || unit == "microseconds") return 1e-6;
  if (unit == "ns" || unit == "nanoseconds") return 1e-9;
  must_be("time_unit", R"("s", "ms", "us", "ns" or "days" (for ticks or frames, set tick_rate))", unit);
}

LogFormat log_format_of(const Json& settings) {
  LogFormat log;
  const auto actions = names_of(settings, "actions"), states = names_of(settings, "states");
  log.guessed = !actions && !states;
  log.actions = actions.value_or(log.actions);
  log.states = states.value_or(log.states);
  std::set<std::string> listed;
  for (const auto* list : {&log.actions, &log.states}) {
    for (const std::string& name : *list) {
      if (!listed.insert(column_key(name)).second)
        fail(Fault::bad_input, excerpt(name), " is listed twice under actions and states.");
    }
  }
  for_each_member(settings, "columns", [&](const std::string& ours, const Json& theirs) {
    for (std::string& name : names_in(theirs, text("columns.", ours))) log.names.add(ours, std::move(name));
  });
  log.seconds_per_unit = time_unit_of(settings);
  if (const Json* rate = member(settings, "tick_rate")) {
    if (log.seconds_per_unit) fail(Fault::bad_input, "give time_unit or tick_rate, but not both.");
    log.set_tick_rate(number_in(*rate).value_or(0));
  }
  if (const std::string axes = words_of(settings, "telemetry_axes"); !axes.empty()) log.axes = parse_axes(axes);
  if (const Json* scale = member(settings, "telemetry_scale")) {
    log.scale = number_in(*scale).value_or(0);
    if (log.scale < 1e-9 || log.scale > 1e9) must_be("telemetry_scale", "a positive number", *scale);
  }
  return log;
}

/// Studios keep their own notes in the file, so an unknown setting is only a mistake when it is nearly one of ours.
std::vector<std::string> unknown_settings(const Json& object, std::initializer_list<std::string_view> known) {
  std::vector<std::string> unknown;
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    const std::string key = plain_key(entry.key()).substr(0, 100);
    const auto edits = [&](std::string_view name) { return edit_distance(key, plain_key(name)); };
    const std::string_view closest = std::ranges::min(known, {}, edits);
    if (edits(closest) == 0 || is_comment_key(entry.key())) continue;
    if (6 * edits(closest) <= closest.size())
      fail(Fault::bad_input, "there is no setting ", excerpt(entry.key()), ". Did you mean ", closest, '?');
    unknown.push_back(excerpt(entry.key()));
  }
  return unknown;
}

Description parse_description(std::string_view json) {
  Description description{parse_game(json)};
  const Json settings = parse_settings(json);
  std::vector<std::string> unknown = unknown_settings(settings, {"up",
                                                                 "metres_per_unit",
                                                                 "meters_per_unit",
                                                                 "player",
                                                                 "actions",
                                                                 "states",
                                                                 "columns",
                                                                 "time_unit",
                                                                 "tick_rate",
                                                                 "telemetry_axes",
                                                                 "telemetry_scale",
                                                                 "facts",
                                                                 "rating_meaning",
                                                                 "rating_label",
                                                                 "rating_order",
                                                                 "rating_lower_is_better",
                                                                 "ratings",
                                                                 "mode",
                                                                 "played_by",
                                                                 "take_as",
                                                                 "opinions_from",
                                                                 "feeling_meaning",
                                                                 "feeling_label",
                                                                 "feeling_order",
                                                                 "feeling_neutral",
                                                                 "feeling_lower_is_better"});
  description.log = log_format_of(settings);
  description.played_by = words_of(settings, "played_by");
  description.facts = names_of(settings, "facts");
  description.ratings["rating"] = rating_of(settings, "rating_");
  description.feeling = rating_of(settings, "feeling_");
  if (const Json* neutral = member(settings, "feeling_neutral")) {
    description.feeling_neutral = number_in(*neutral);
    if (!description.feeling_neutral) must_be("feeling_neutral", "a number", *neutral);
  }
  const std::string source = lower_case(words_of(settings, "opinions_from"));
  description.walked = source == "walking";
  if (!description.walked && !source.empty() && source != "playing")
    must_be("opinions_from", R"("playing" or "walking")", source);
  for_each_member(settings, "ratings", [&](const std::string& column, const Json& value) {
    if (!value.is_object() && !value.is_string()) must_be(text("ratings.", column), "a sentence or an object", value);
    const Json rating = value.is_string() ? Json{{"meaning", value}} : value;
    for (std::string& key : unknown_settings(rating, {"meaning", "label", "order", "lower_is_better"}))
      unknown.push_back(std::move(key));
    description.ratings[column_key(column)] = rating_of(rating, "");
  });
  if (!unknown.empty()) description.notices.push_back(text("Ignored in study.json: ", joined(unknown), '.'));
  return description;
}

}  // namespace

bool describes_telemetry(std::string_view json) {
  const Json settings = parse_settings(json);
  return std::ranges::any_of(
      std::array{"actions", "states", "columns", "time_unit", "tick_rate", "telemetry_axes", "telemetry_scale"},
      [&](const char* key) { return member(settings, key) != nullptr; });
}

Description read_description(const FileSource& files, const FilePath& file, std::string_view axes) {
  Description description;
  if (!file.empty())
    description = within(file.string(), [&] { return parse_description(TextFile(files, file).whole()); });
  if (!axes.empty()) description.log.axes = parse_axes(axes);
  return description;
}

}  // namespace playheat
